#pragma once

#include "games/breakout/world.hpp"

namespace pentaglow::breakout {

/// The world less what a person cannot see: the random generator, enemies' timers, and where
/// Wraiths are. With nothing else left to hit, they are guessed to be over the newest lance.
World as_seen(World world);

} // namespace pentaglow::breakout

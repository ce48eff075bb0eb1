#pragma once

#include "games/breakout/events.hpp"

namespace pentaglow::breakout {

/// For one enemy's death. Each death that drops nothing makes the next more likely to.
void roll_drop(World& world, Vec2 position, Events& events);

void move_pickups(World& world, Events& events);

} // namespace pentaglow::breakout

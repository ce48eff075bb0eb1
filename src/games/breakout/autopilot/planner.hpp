#pragma once

#include "games/breakout/autopilot/pilot.hpp"

namespace pentaglow::breakout {

/// Weighs the best return of the most urgent ball against the harm of flying there. It gives a ball
/// up when every way to it costs more.
Plan make_plan(const World& world, const Pilot& pilot);

} // namespace pentaglow::breakout

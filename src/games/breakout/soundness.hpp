#pragma once

// What a save must pass besides its hash, which anyone can forge.

#include "games/breakout/autopilot/pilot.hpp"
#include "games/breakout/world.hpp"

namespace pentaglow::breakout {

/// Reports, through the node that the state was read from, each value that play could not reach and
/// that the step, the autopilot or the client would trip over.
void check_state(const State& state, const Levels& levels, const JsonNode& node);

void check_pilot(const Pilot& pilot, const JsonNode& node);

} // namespace pentaglow::breakout

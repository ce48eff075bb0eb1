// Spectre: a Wraith's opposite, seen but never hit (see `is_solid`). Only time kills it.

#include "games/breakout/enemies/fleet.hpp"

#include <algorithm>

namespace pentaglow::breakout {

void run_spectre(World& world, Enemy& spectre, Events& events) {
    spectre.health = std::max(0, spectre.health - tuning::spectre_decay_per_tick);
    run_wraith(world, spectre, events);
}

} // namespace pentaglow::breakout

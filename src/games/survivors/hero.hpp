#pragma once

#include "games/survivors/engine.hpp"

namespace pentaglow::survivors {

/// Takes any two numbers.
void steer(Hero& hero, double x, double y);

/// Works out `stats` and `max_health` from the options and the passives held.
void refresh_stats(Engine& engine);

/// Returns what was gained: nothing past the maximum, and nothing for a hero at 0.
double heal(Engine& engine, double health);

/// The hero walks and recovers, and grace runs down.
void move_hero(Engine& engine);

/// Outside grace, the strongest enemy that touches the hero hurts them.
void suffer_contact(Engine& engine);

} // namespace pentaglow::survivors

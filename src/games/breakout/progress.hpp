#pragma once

// The course of a game: kills, score, and the way from one level to the next.

#include "games/breakout/events.hpp"

namespace pentaglow::breakout {

void enter(World& world, Phase phase, Events& events);

/// Lays out level number `world.level`, with every ball held.
void set_up_level(World& world);

/// Each scores and rolls a drop. The last takes all hostile shots with it.
void remove_dead_enemies(World& world, Events& events);

void check_for_end(World& world, Events& events);

/// Scores every enemy, with no drops, and ends the level.
void skip_level(World& world, Events& events);

} // namespace pentaglow::breakout

#pragma once

// What all enemies share. Scouts and Sentries are no more than this and their row of the tuning
// table; every other kind has a file beside this one.

#include "games/breakout/events.hpp"

namespace pentaglow::breakout {

void add_enemy(World& world, const Placement& placement);

/// Each enemy moves, then acts.
void run_enemies(World& world, Events& events);

/// For a blow that came from `source`. A dead enemy stays in place until the tick's end.
void hurt_enemy(Enemy& enemy, Health damage, Vec2 source, Events& events);

void run_soldier(World& world, Enemy& soldier, Events& events);
void run_gunner(World& world, Enemy& gunner, Events& events);
void run_wraith(World& world, Enemy& wraith, Events& events);
void run_spectre(World& world, Enemy& spectre, Events& events);
void run_missile_launcher(World& world, Enemy& launcher, Events& events);
void run_doppelganger(World& world, Enemy& doppelganger, Events& events);

} // namespace pentaglow::breakout

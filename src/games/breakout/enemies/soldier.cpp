// Soldier: single heavy lasers at uneven intervals.

#include "games/breakout/enemies/fleet.hpp"
#include "games/breakout/enemies/shots.hpp"

namespace pentaglow::breakout {

void run_soldier(World& world, Enemy& soldier, Events& events) {
    fire_lances(world, soldier, tuning::soldier_reload_ticks, events);
}

} // namespace pentaglow::breakout

// Wraith: solid but never drawn (see `is_visible`). Its lasers give it away.

#include "games/breakout/enemies/fleet.hpp"
#include "games/breakout/enemies/shots.hpp"

namespace pentaglow::breakout {

void run_wraith(World& world, Enemy& wraith, Events& events) {
    fire_lances(world, wraith, tuning::wraith_reload_ticks, events);
}

} // namespace pentaglow::breakout

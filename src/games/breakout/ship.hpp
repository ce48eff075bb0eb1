#pragma once

#include "games/breakout/events.hpp"

namespace pentaglow::breakout {

void move_ship(Ship& ship, Vec2 pointer);

/// The shield's drain, the paddle's rest and the magnet.
void run_ship_timers(Ship& ship);

/// For a touch of the paddle. Returns what the shield gained, or nothing if it is too soon.
std::optional<Health> charge_shield(Ship& ship);

/// The shield takes it first, unless it is the cost of a lost ball.
void hurt_ship(World& world, Health damage, Harm cause, Vec2 position, Events& events);

} // namespace pentaglow::breakout

#include "games/pentagon/game.hpp"
#include "games/pentagon/tick.hpp"

namespace pentaglow::pentagon {
namespace {

constexpr float least_grid_cell = 48;

Grid grid_of_walls(const Arena& arena) {
    Grid grid(arena.size, least_grid_cell);
    for (const Box& wall : arena.walls) {
        grid.add(wall.centre, upright_half(wall));
    }
    return grid;
}

void take_inputs(Tick& tick, const Frame& frame) {
    for (Player& player : tick.world.players) {
        const Input input = in_range(frame.inputs[player.id]);
        tick.orders[player.id] = {
            .fire = player.input.ticks.back().fire,
            .shield = input.shield_presses != player.input.shield_presses,
            .cast = input.cast_presses != player.input.cast_presses,
        };
        player.input = input;
    }
}

/// Moves the orders on to tick `index` of the frame. Presses belong to the first.
void read_orders(Tick& tick, std::size_t index) {
    for (const Player& player : tick.world.players) {
        const TickInput input = player.input.ticks[index];
        Orders& orders = tick.orders[player.id];
        orders = {.move = input.move,
                  .fire = input.fire,
                  .click = input.fire && !orders.fire,
                  .shield = orders.shield && index == 0,
                  .cast = orders.cast && index == 0};
    }
}

void play_tick(Tick& tick) {
    World& world = tick.world;
    if (world.now == 0) {
        tick.events.emplace_back(MatchStarted{});
    }
    expire_effects(world);
    respawn_players(tick);
    rebuild_turrets(tick);
    renew_heal_units(world);
    renew_damage_zones(world);
    move_pentagons(tick);
    // Before any damage, so that a shield raised on this tick still saves its owner.
    raise_shields(tick);
    cast_abilities(tick);
    fire_guns(tick);
    fire_turrets(tick);
    fly_bullets(tick);
    pulse_hazards(tick);
    land_hits(tick);
    pulse_healing_zones(tick);
    collect_pickups(tick);
    // Before flags are taken, so that a theft on this tick cannot spoil a capture.
    score_captures(tick);
    take_flags(tick);
    pulse_radar(world);
}

} // namespace

void Rules::step(World& world, const Frame& frame, Events& events) {
    if (world.outcome != Outcome::Unfinished) {
        return;
    }
    Tick tick{world, events, grid_of_walls(world.arena)};
    for (std::size_t i = 0; i < std::min(frame.commands.size(), max_commands); ++i) {
        obey(tick, frame.commands[i], frame);
    }
    take_inputs(tick, frame);
    for (std::size_t i = 0; i < ticks_per_frame && world.outcome == Outcome::Unfinished; ++i) {
        read_orders(tick, i);
        if (world.now >= 0) {
            play_tick(tick);
        }
        ++world.now;
        judge_match(tick);
    }
}

} // namespace pentaglow::pentagon

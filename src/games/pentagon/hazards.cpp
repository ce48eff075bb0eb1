#include "games/pentagon/arena.hpp"
#include "games/pentagon/tick.hpp"

namespace pentaglow::pentagon {
namespace {

bool is_free_to_spawn(const World& world, Vec2 place, std::optional<float> wall_gap) {
    const auto crowds = [&](const Player& player) {
        return player.alive() &&
               distance(player.position, place) <= tuning::spawning.from_pentagons;
    };
    const auto covers = [&](const Box& wall) { return distance(wall, place) <= *wall_gap; };
    return std::ranges::none_of(world.players, crowds) &&
           (!wall_gap || std::ranges::none_of(world.arena.walls, covers));
}

bool reaches_outside(const Player& player, float side) {
    return std::ranges::any_of(outline_of(player), [&](Vec2 corner) {
        return std::max(std::abs(corner.x), std::abs(corner.y)) > side / 2;
    });
}

template <class IsInside>
void hurt_all(Tick& tick, Cause cause, int damage_hp, IsInside is_inside) {
    for (const Player& player : tick.world.players) {
        if (player.alive() && is_inside(player)) {
            tick.player_hits.push_back({player.id, nobody, cause, damage_hp});
        }
    }
}

} // namespace

std::optional<float> clear_side(const World& world, Ticks time) {
    if (world.mode != Mode::Standard || world.players.size() <= 2) {
        return std::nullopt;
    }
    const double to_lose = world.arena.size.x - tuning::arena.duel_side;
    const double closing_seconds = std::max<double>(
        tuning::mist.least_closing_seconds, tuning::mist.closing_seconds_per_unit * to_lose);
    const Ticks last_shrink = std::max(0, time - time % tuning::mist.shrink_period);
    const double progress = std::min(1., last_shrink / (closing_seconds * ticks_per_second));
    return static_cast<float>(world.arena.size.x - to_lose * progress * progress);
}

std::optional<float> clear_side(const World& world) {
    return clear_side(world, world.now);
}

std::optional<Vec2> spawn_point(World& world, float reach_x, std::optional<float> wall_gap) {
    const std::optional<float> side = clear_side(world);
    const Vec2 area = side ? Vec2{*side, *side} : world.arena.size;
    const Vec2 half{std::min(reach_x, area.x / 2 - tuning::spawning.from_edge),
                    area.y / 2 - tuning::spawning.from_edge};
    for (int tries = 0; tries < tuning::spawning.tries; ++tries) {
        const Vec2 place = random_point(world.rng, half);
        if (is_free_to_spawn(world, place, wall_gap)) {
            return place;
        }
    }
    return std::nullopt;
}

void renew_damage_zones(World& world) {
    const auto& rule = tuning::damage_zone;
    for (DamageZone& zone : world.damage_zones) {
        const int growths = (world.now - zone.born_at) / rule.growth_period;
        zone.radius = rule.first_radius + rule.growth * growths;
    }
    std::erase_if(world.damage_zones,
                  [&](const DamageZone& zone) { return zone.radius >= rule.vanishing_radius; });

    if (world.now >= rule.first && (world.now - rule.first) % rule.period == 0) {
        const float reach_x = world.mode == Mode::CaptureTheFlag ? tuning::ctf.damage_zone_spread_x
                                                                 : world.arena.size.x;
        if (const std::optional<Vec2> place = spawn_point(world, reach_x, std::nullopt)) {
            world.damage_zones.push_back({world.now, *place});
        }
    }
}

void pulse_hazards(Tick& tick) {
    const World& world = tick.world;
    for (const DamageZone& zone : world.damage_zones) {
        if (pulses(world, zone.born_at)) {
            hurt_all(tick, Cause::DamageZone, tuning::damage_zone.pulse_hp,
                     [&](const Player& player) {
                         return touches(player, Circle{zone.position, zone.radius});
                     });
        }
    }
    const std::optional<float> side = pulses(world, 0) ? clear_side(world) : std::nullopt;
    if (side && *side < world.arena.size.x) {
        hurt_all(tick, Cause::Mist, tuning::mist.pulse_hp,
                 [&](const Player& player) { return reaches_outside(player, *side); });
    }
}

} // namespace pentaglow::pentagon

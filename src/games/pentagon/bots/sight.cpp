#include "games/pentagon/bots/sight.hpp"

#include "games/pentagon/queries.hpp"

namespace pentaglow::pentagon {
namespace {

bool in_view(const Sight& sight, Vec2 position, float radius) {
    const Vec2 offset = position - sight.self.position;
    return std::abs(offset.x) <= tuning::view_size.x / 2 + radius &&
           std::abs(offset.y) <= tuning::view_size.y / 2 + radius;
}

bool is_ready(std::optional<Refusal> refusal) {
    return !refusal || refusal == Refusal::InWall || refusal == Refusal::InBarrier ||
           refusal == Refusal::OnEnemy;
}

void read_hud(Sight& sight, const World& world, const Player& viewer) {
    for (const OwnedAbility& owned : viewer.owned()) {
        const std::size_t slot = sight.dials.size();
        sight.dials.push_back({owned.ability, is_ready(cast_refusal(world, viewer, slot, {}))});
    }
    sight.shield_ready = !shield_refusal(world, viewer);
    sight.shield_left = shield_left(world, viewer);
    for (const Player& player : world.players) {
        if (player.team == viewer.team && player.status != Status::Left) {
            sight.rank_in_team += player.id < viewer.id ? 1 : 0;
        }
    }
}

void read_minimap(Sight& sight, const World& world, const Player& viewer) {
    const auto flag_of = [&](TeamId team) {
        return SeenFlag{flag_position(world, team), world.teams[team].flag_carrier};
    };
    sight.arena = &world.arena;
    sight.clear_side = clear_side(world);
    sight.blips = minimap_blips(world, viewer);
    if (world.mode == Mode::CaptureTheFlag) {
        sight.own_flag = flag_of(viewer.team);
        sight.enemy_flag = flag_of(other_team(viewer.team));
    }
}

void see_pentagons(Sight& sight, const World& world) {
    for (const Player& player : world.players) {
        if (!player.alive() || player.id == sight.self.id ||
            !in_view(sight, player.position, tuning::body.radius)) {
            continue;
        }
        const bool enemy = player.team != sight.self.team;
        (enemy ? sight.enemies : sight.allies)
            .push_back({player.id, player.position, player.velocity, player.health_hp,
                        shield_left(world, player), carries_flag(world, player)});
        if (enemy && player.launcher && in_view(sight, player.launcher->position, 0)) {
            sight.enemy_lasers.push_back(
                laser_triangle(player.position, player.launcher->position));
        }
    }
}

void see_guns(Sight& sight, const World& world) {
    for (const Bullet& bullet : world.bullets) {
        if (bullet.team != sight.self.team && in_view(sight, bullet.position, radius_of(bullet))) {
            const bool smash = bullet.kind == BulletKind::Smash;
            const float speed = speed_of(bullet);
            sight.enemy_bullets.push_back({bullet.id.key(), bullet.position,
                                           bullet.direction * speed, radius_of(bullet),
                                           smash ? sight.self.health_hp / 2 : damage_of(bullet),
                                           static_cast<Ticks>(bullet.flown / speed), smash});
        }
    }
    for (const Turret& turret : world.turrets) {
        if (turret.team != sight.self.team &&
            in_view(sight, turret.position, tuning::gun_turret.radius)) {
            sight.enemy_turrets.push_back(turret.position);
        }
    }
}

void see_casts(Sight& sight, const World& world) {
    const TeamId team = sight.self.team;
    for (const Barrier& barrier : world.barriers) {
        if (in_view(sight, barrier.box.centre, barrier.box.half.x)) {
            (barrier.team == team ? sight.own_barriers : sight.enemy_barriers)
                .push_back(barrier.box);
        }
    }
    for (const Amplifier& amplifier : world.amplifiers) {
        if (amplifier.team == team && in_view(sight, amplifier.box.centre, 0)) {
            sight.own_amplifiers.push_back(amplifier.box);
        }
    }
    for (const HealingZone& zone : world.healing_zones) {
        if (zone.team == team && in_view(sight, zone.position, tuning::healing_zone.radius)) {
            sight.own_healing_zones.push_back(zone.position);
        }
    }
}

void see_ground(Sight& sight, const World& world) {
    for (const DamageZone& zone : world.damage_zones) {
        if (in_view(sight, zone.position, zone.radius)) {
            sight.damage_zones.push_back({zone.position, zone.radius});
        }
    }
    for (const HealUnit& unit : world.heal_units) {
        if (in_view(sight, unit.position, tuning::heal_unit.radius)) {
            sight.heal_units.push_back(unit.position);
        }
    }
    for (const Token& token : world.tokens) {
        if (in_view(sight, token.position, tuning::token.radius)) {
            sight.tokens.push_back(token.position);
        }
    }
}

} // namespace

Sight sight_of(const World& world, const Player& viewer) {
    Sight sight{.now = world.now, .mode = world.mode, .self = viewer};
    read_hud(sight, world, viewer);
    read_minimap(sight, world, viewer);
    see_pentagons(sight, world);
    see_guns(sight, world);
    see_casts(sight, world);
    see_ground(sight, world);
    return sight;
}

} // namespace pentaglow::pentagon

#include "games/pentagon/abilities/abilities.hpp"

namespace pentaglow::pentagon {
namespace {

std::optional<Refusal> refuse_laser(const World& world, const Cast& cast) {
    const std::optional<Launcher>& launcher = cast.caster.launcher;
    if (!launcher) {
        return refuse_outside_arena(world, cast);
    }
    if (world.now < launcher->placed_at + tuning::laser.warm_up) {
        return Refusal::LauncherWarmingUp;
    }
    if (distance(cast.caster.position, launcher->position) < tuning::laser.least_length) {
        return Refusal::OnLauncher;
    }
    return std::nullopt;
}

void fire_laser(Tick& tick, const Player& caster, Vec2 launcher, ShotId id) {
    const Triangle triangle = laser_triangle(caster.position, launcher);
    const auto hit = [&](std::size_t target) {
        return Hit{target, caster.id, Cause::Laser, tuning::laser.damage_hp,
                   normalized(launcher - caster.position)};
    };
    for (const Player& player : tick.world.players) {
        if (player.alive() && player.team != caster.team && touches(player, triangle)) {
            tick.player_hits.push_back(hit(player.id));
        }
    }
    for (std::size_t i = 0; i < tick.world.turrets.size(); ++i) {
        const Turret& turret = tick.world.turrets[i];
        if (turret.team != caster.team &&
            touches(Circle{turret.position, tuning::gun_turret.radius}, triangle)) {
            tick.turret_hits.push_back(hit(i));
        }
    }
    tick.events.emplace_back(LaserFired{id, caster.team, triangle});
}

void cast_laser(Tick& tick, const Cast& cast, ShotId id) {
    std::optional<Launcher>& launcher = tick.world.players[id.owner].launcher;
    if (launcher) {
        fire_laser(tick, cast.caster, launcher->position, id);
        launcher.reset();
    } else {
        launcher = Launcher{cast.cursor, tick.world.now};
    }
}

Footprint laser_footprint(const Cast& cast) {
    if (const std::optional<Triangle> triangle = laser_triangle(cast.caster)) {
        return *triangle;
    }
    constexpr float half = tuning::laser.launcher_side / 2;
    return Box{cast.cursor, {half, half}};
}

} // namespace

Triangle laser_triangle(Vec2 caster, Vec2 launcher) {
    const Vec2 across = perpendicular(normalized(launcher - caster)) * (tuning::laser.base / 2);
    return {caster, launcher - across, launcher + across};
}

std::optional<Triangle> laser_triangle(const Player& player) {
    if (!player.launcher) {
        return std::nullopt;
    }
    return laser_triangle(player.position, player.launcher->position);
}

constinit const AbilityRules laser_rules{
    .info = {"Laser",
             "Place a launcher, then cast again to burn every enemy between you and it, through "
             "walls.",
             tuning::laser.cooldown},
    .cast = cast_laser,
    .refusal = refuse_laser,
    .footprint = laser_footprint,
};

} // namespace pentaglow::pentagon

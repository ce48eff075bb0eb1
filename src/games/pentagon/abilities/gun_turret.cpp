#include "games/pentagon/abilities/abilities.hpp"

namespace pentaglow::pentagon {
namespace {

std::optional<Refusal> refuse_gun_turret(const World& world, const Cast& cast) {
    const auto standing = std::ranges::count(world.turrets, cast.caster.id,
                                             [](const Turret& turret) { return turret.id.owner; });
    if (standing >= tuning::gun_turret.most_per_match / std::ssize(world.players)) {
        return Refusal::TooManyTurrets;
    }
    return std::nullopt;
}

void cast_gun_turret(Tick& tick, const Cast& cast, ShotId id) {
    // The count skips 0 when it wraps round, as that stands for the pentagon itself.
    std::uint16_t& built = tick.world.players[id.owner].turrets;
    built = built % UINT16_MAX + 1;
    tick.world.turrets.push_back({.id = {id.owner, built},
                                  .team = cast.caster.team,
                                  .position = cast.caster.position,
                                  .barrel = direction(cast.aim),
                                  .next_shot_at = tick.world.now + tuning::gun_turret.shot_gap});
}

Footprint turret_footprint(const Cast& cast) {
    return Circle{cast.caster.position, tuning::gun_turret.radius};
}

const Player* turret_target(const World& world, const Turret& turret) {
    const Player* nearest = nullptr;
    float least = square(tuning::gun_turret.range);
    for (const Player& player : world.players) {
        const float away = distance_squared(turret.position, player.position);
        if ((nearest != nullptr ? away < least : away <= least) && player.alive() &&
            player.team != turret.team) {
            nearest = &player;
            least = away;
        }
    }
    return nearest;
}

} // namespace

void fire_turrets(Tick& tick) {
    for (Turret& turret : tick.world.turrets) {
        if (tick.world.now < turret.next_shot_at) {
            continue;
        }
        if (const Player* target = turret_target(tick.world, turret)) {
            turret.barrel = normalized(target->position - turret.position);
            turret.next_shot_at = tick.world.now + tuning::gun_turret.shot_gap;
            launch(tick, {.id = {turret.id.owner, turret.id.turret, ++turret.shots},
                          .team = turret.team,
                          .position = turret.position,
                          .direction = turret.barrel});
        }
    }
}

void rebuild_turrets(Tick& tick) {
    World& world = tick.world;
    const auto due = [&](const Ruin& ruin) { return ruin.rebuilt_at <= world.now; };
    for (const Ruin& ruin : world.ruins) {
        if (due(ruin)) {
            Turret& turret = world.turrets.emplace_back(ruin.turret);
            turret.health_hp = tuning::gun_turret.health_hp;
            turret.next_shot_at = world.now + tuning::gun_turret.shot_gap;
            tick.events.emplace_back(TurretRebuilt{turret.id, turret.team, turret.position});
        }
    }
    std::erase_if(world.ruins, due);
}

constinit const AbilityRules gun_turret_rules{
    .info = {"Gun Turret",
             "Leave a turret where you stand. It fires at the nearest enemy until it is destroyed.",
             tuning::gun_turret.cooldown},
    .cast = cast_gun_turret,
    .refusal = refuse_gun_turret,
    .footprint = turret_footprint,
};

} // namespace pentaglow::pentagon

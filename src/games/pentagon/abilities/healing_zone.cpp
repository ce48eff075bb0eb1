#include "games/pentagon/abilities/abilities.hpp"

namespace pentaglow::pentagon {
namespace {

void cast_healing_zone(Tick& tick, const Cast& cast, ShotId id) {
    tick.world.healing_zones.push_back({.id = id,
                                        .team = cast.caster.team,
                                        .position = cast.cursor,
                                        .ends_at = tick.world.now + tuning::healing_zone.duration});
}

Footprint healing_footprint(const Cast& cast) {
    return Circle{cast.cursor, tuning::healing_zone.radius};
}

void heal_allies_in(Tick& tick, HealingZone& zone) {
    std::vector<Player*> patients;
    for (Player& player : tick.world.players) {
        if (player.alive() && player.team == zone.team &&
            player.health_hp < tuning::body.health_hp &&
            touches(player, Circle{zone.position, tuning::healing_zone.radius})) {
            patients.push_back(&player);
        }
    }
    std::ranges::sort(patients, {}, [](const Player* player) {
        return std::pair(player->health_hp, player->id);
    });
    for (Player* patient : patients) {
        if (zone.left_hp > 0) {
            zone.left_hp -=
                heal(tick, *patient, std::min(zone.left_hp, tuning::healing_zone.pulse_hp), false);
        }
    }
}

} // namespace

void pulse_healing_zones(Tick& tick) {
    for (HealingZone& zone : tick.world.healing_zones) {
        if (pulses(tick.world, zone.ends_at - tuning::healing_zone.duration)) {
            heal_allies_in(tick, zone);
        }
    }
    std::erase_if(tick.world.healing_zones,
                  [](const HealingZone& zone) { return zone.left_hp == 0; });
}

constinit const AbilityRules healing_zone_rules{
    .info = {"Healing Zone",
             "A pool at the cursor that heals you and your allies, 40 health in all.",
             tuning::healing_zone.cooldown},
    .cast = cast_healing_zone,
    .refusal = refuse_outside_arena,
    .footprint = healing_footprint,
};

} // namespace pentaglow::pentagon

#include "games/pentagon/tick.hpp"

namespace pentaglow::pentagon {
namespace {

void hurt_player(Tick& tick, const Hit& hit) {
    World& world = tick.world;
    Player& victim = world.players[hit.target];
    if (!victim.alive()) {
        return;
    }
    const bool shielded = shield_left(world, victim) > 0;
    const int damage_hp = hit.cause == Cause::SmashBullet ? victim.health_hp / 2 : hit.damage_hp;
    const int lost_hp = shielded ? 0 : std::min(damage_hp, victim.health_hp);

    victim.health_hp -= lost_hp;
    if (hit.direction != Vec2{}) {
        victim.last_blow = Blow{world.now, -hit.direction};
    }
    if (hit.attacker != nobody) {
        world.players[hit.attacker].statistics.damage_dealt_hp += lost_hp;
    }
    tick.events.emplace_back(Damaged{hit.attacker, victim.id, hit.cause, lost_hp, shielded,
                                     victim.position, hit.direction});
    if (victim.health_hp == 0) {
        kill(tick, victim, hit.attacker, hit.cause);
    }
}

void hurt_turret(Tick& tick, const Hit& hit) {
    Turret& turret = tick.world.turrets[hit.target];
    if (turret.health_hp == 0) {
        return;
    }
    const int lost_hp = std::min(hit.damage_hp, turret.health_hp);
    turret.health_hp -= lost_hp;
    const bool destroyed = turret.health_hp == 0;
    tick.events.emplace_back(
        TurretDamaged{hit.attacker, turret.id, turret.team, lost_hp, destroyed, turret.position});
    if (destroyed && turret.id.owner == nobody) {
        tick.world.ruins.push_back({turret, tick.world.now + tuning::ctf.turret_rebuild});
    }
}

} // namespace

void land_hits(Tick& tick) {
    // Smash goes first, as it takes a share of what is left.
    for (const bool smash : {true, false}) {
        for (const Hit& hit : tick.player_hits) {
            if ((hit.cause == Cause::SmashBullet) == smash) {
                hurt_player(tick, hit);
            }
        }
    }
    for (const Hit& hit : tick.turret_hits) {
        hurt_turret(tick, hit);
    }
    std::erase_if(tick.world.turrets, [](const Turret& turret) { return turret.health_hp == 0; });
    tick.player_hits.clear();
    tick.turret_hits.clear();
}

int heal(Tick& tick, Player& player, int most_hp, bool by_unit) {
    const int gained_hp = std::min(most_hp, tuning::body.health_hp - player.health_hp);
    player.health_hp += gained_hp;
    tick.events.emplace_back(Healed{player.id, gained_hp, by_unit, player.position});
    return gained_hp;
}

} // namespace pentaglow::pentagon

#include "games/pentagon/tick.hpp"

namespace pentaglow::pentagon {

void launch(Tick& tick, Bullet bullet) {
    for (const Glue& glue : tick.world.glues) {
        apply_glue(glue, bullet);
    }
    tick.world.bullets.push_back(bullet);
    tick.events.emplace_back(
        BulletFired{bullet.id, bullet.team, bullet.kind, bullet.position, bullet.direction});
}

void shoot(Tick& tick, const Player& player, ShotId id, BulletKind kind, Vec2 direction) {
    const Vec2 muzzle = player.position + aim_vector(player.input.aim) * tuning::body.radius;
    launch(
        tick,
        {.id = id, .team = player.team, .kind = kind, .position = muzzle, .direction = direction});
}

void fire_guns(Tick& tick) {
    for (Player& player : tick.world.players) {
        if (!player.alive()) {
            continue;
        }
        const Orders& orders = tick.orders[player.id];
        player.click_waiting |= orders.click;
        if ((orders.fire || player.click_waiting) && tick.world.now >= player.next_shot_at) {
            player.click_waiting = false;
            player.next_shot_at = tick.world.now + tuning::body.shot_gap;
            shoot(tick, player, next_shot_id(player), BulletKind::Normal,
                  aim_vector(player.input.aim));
        }
    }
}

} // namespace pentaglow::pentagon

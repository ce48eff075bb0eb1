#include "games/breakout/enemies/fleet.hpp"

#include "games/breakout/shapes.hpp"
#include "games/breakout/timers.hpp"

namespace pentaglow::breakout {
namespace {

void wind_turn_timer(Enemy& enemy, Rng& rng) {
    const Range ticks = tuning_of(enemy.kind).turn_ticks;
    enemy.turn_in = ticks.most > 0 ? rng.between(ticks.least, ticks.most) : 0;
}

void turn_round(Enemy& enemy, Rng& rng) {
    const EnemyTuning& kind = tuning_of(enemy.kind);
    enemy.direction = -enemy.direction;
    wind_turn_timer(enemy, rng);
    // A level may place a mover lower than the fleet ever drops, and there it stays.
    const float lowest = std::max(enemy.position.y, tuning::fleet.lowest_bottom - kind.size.y);
    enemy.position.y = std::min(enemy.position.y + kind.step_down, lowest);
}

void patrol(Enemy& enemy, Rng& rng) {
    if (enemy.direction == 0) {
        return;
    }
    const EnemyTuning& kind = tuning_of(enemy.kind);
    const float left = kind.size.x / 2;
    const float right = tuning::field.x - left;
    enemy.position.x = std::clamp(enemy.position.x + kind.speed * enemy.direction, left, right);
    const bool at_wall = enemy.position.x == (enemy.direction < 0 ? left : right);
    if (count_down(enemy.turn_in) || at_wall) {
        turn_round(enemy, rng);
    }
}

} // namespace

void add_enemy(World& world, const Placement& placement) {
    const EnemyTuning& kind = tuning_of(placement.kind);
    Enemy enemy{
        .id = new_id(world),
        .kind = placement.kind,
        .position = {static_cast<float>(placement.x), static_cast<float>(placement.y)},
        .health = kind.health,
        .fire_in = kind.first_shot,
    };
    if (enemy.kind == EnemyKind::Doppelganger) {
        enemy.position = mirror_image_of(world.ship.position);
    } else if (kind.speed > 0 && !placement.still) {
        enemy.direction = enemy.kind == EnemyKind::Gunner || world.rng.chance(0.5) ? 1 : -1;
        wind_turn_timer(enemy, world.rng);
    }
    world.enemies.push_back(enemy);
}

void run_enemies(World& world, Events& events) {
    for (Enemy& enemy : world.enemies) {
        patrol(enemy, world.rng);
        switch (enemy.kind) {
        case EnemyKind::Scout:
        case EnemyKind::Sentry: break;
        case EnemyKind::Soldier: run_soldier(world, enemy, events); break;
        case EnemyKind::Gunner: run_gunner(world, enemy, events); break;
        case EnemyKind::Wraith: run_wraith(world, enemy, events); break;
        case EnemyKind::Spectre: run_spectre(world, enemy, events); break;
        case EnemyKind::MissileLauncher: run_missile_launcher(world, enemy, events); break;
        case EnemyKind::Doppelganger: run_doppelganger(world, enemy, events); break;
        }
    }
}

void hurt_enemy(Enemy& enemy, Health damage, Vec2 source, Events& events) {
    enemy.health = std::max(0, enemy.health - damage);
    const Contact contact = exit_from(hitbox_of(enemy), source);
    events.emplace_back(EnemyHit{enemy.id, enemy.kind, contact.position, contact.normal, damage});
}

} // namespace pentaglow::breakout

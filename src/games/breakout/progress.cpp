#include "games/breakout/progress.hpp"

#include "games/breakout/balls.hpp"
#include "games/breakout/enemies/fleet.hpp"
#include "games/breakout/enemies/shots.hpp"
#include "games/breakout/pickups.hpp"
#include "games/breakout/shapes.hpp"

namespace pentaglow::breakout {
namespace {

void score_kill(World& world, const Enemy& enemy, Events& events) {
    const int score = tuning_of(enemy.kind).score;
    world.score += score;
    events.emplace_back(EnemyKilled{enemy.id, enemy.kind, hitbox_of(enemy).centre, score});
}

void end_level(World& world, Events& events) {
    const int bonus = tuning::bonus_per_level_number * world.level;
    world.score += bonus;
    events.emplace_back(LevelCleared{world.level, bonus});
    if (world.level == level_count(world)) {
        enter(world, Phase::Victory, events);
        return;
    }
    ++world.level;
    set_up_level(world);
    enter(world, Phase::LevelCard, events);
}

} // namespace

void enter(World& world, Phase phase, Events& events) {
    events.emplace_back(PhaseChanged{world.phase, phase});
    world.phase = phase;
}

void set_up_level(World& world) {
    world.ship = {.hull = world.ship.hull, .magnet_left = world.ship.magnet_left};
    hold_all_balls(world);
    for (const Placement& placement : current_level(world).enemies) {
        add_enemy(world, placement);
    }
}

void remove_dead_enemies(World& world, Events& events) {
    const auto is_dead = [](const Enemy& enemy) { return enemy.health <= 0; };
    for (const Enemy& enemy : world.enemies) {
        if (!is_dead(enemy)) {
            continue;
        }
        score_kill(world, enemy, events);
        roll_drop(world, hitbox_of(enemy).centre, events);
        if (enemy.kind == EnemyKind::Doppelganger) {
            std::erase_if(world.dark_balls, [](const DarkBall& ball) { return ball.throw_in > 0; });
        }
    }
    std::erase_if(world.enemies, is_dead);
    if (world.enemies.empty()) {
        remove_shots(world);
    }
}

void check_for_end(World& world, Events& events) {
    if (world.ship.hull == 0) {
        enter(world, Phase::GameOver, events);
    } else if (world.enemies.empty() && world.pickups.empty()) {
        end_level(world, events);
    }
}

void skip_level(World& world, Events& events) {
    for (const Enemy& enemy : world.enemies) {
        score_kill(world, enemy, events);
    }
    world.enemies.clear();
    world.pickups.clear();
    remove_shots(world);
    end_level(world, events);
}

} // namespace pentaglow::breakout

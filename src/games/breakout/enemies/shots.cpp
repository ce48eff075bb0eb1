#include "games/breakout/enemies/shots.hpp"

#include "games/breakout/shapes.hpp"
#include "games/breakout/ship.hpp"
#include "games/breakout/timers.hpp"

namespace pentaglow::breakout {
namespace {

void move_lasers(World& world, Events& events) {
    const Ellipse hull = hull_at(world.ship.position);
    for (Laser& laser : world.lasers) {
        const LaserTuning& kind = tuning_of(laser.kind);
        laser.position.y += kind.speed;
        if (const Box box = hitbox_of(laser); overlaps(box, hull)) {
            hurt_ship(world, kind.damage, Harm::Laser, nearest_in(box, hull.centre), events);
        }
    }
    std::erase_if(world.lasers, [&](const Laser& laser) {
        return laser.position.y > tuning::field.y || overlaps(hitbox_of(laser), hull);
    });
}

} // namespace

void fire_lances(World& world, Enemy& enemy, Range reload_ticks, Events& events) {
    if (count_down(enemy.fire_in)) {
        enemy.fire_in = world.rng.between(reload_ticks.least, reload_ticks.most);
        world.lasers.push_back({new_id(world), LaserKind::Lance, muzzle_of(enemy)});
        events.emplace_back(ShotFired{enemy.id, enemy.kind, muzzle_of(enemy)});
    }
}

void run_shot_timers(World& world) {
    for (Missile& missile : world.missiles) {
        ++missile.age;
    }
    for (DarkBall& ball : world.dark_balls) {
        count_down(ball.harmless_for);
    }
}

void move_shots(World& world, Events& events) {
    move_lasers(world, events);
    move_missiles(world, events);
    move_dark_balls(world, events);
}

void remove_shots(World& world) {
    world.lasers.clear();
    world.missiles.clear();
    world.dark_balls.clear();
}

} // namespace pentaglow::breakout

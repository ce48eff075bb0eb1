#include "client/scenes/breakout/feedback.hpp"

#include "client/render/motion.hpp"
#include "client/scenes/breakout/looks.hpp"
#include "games/breakout/shapes.hpp"

#include <fmt/core.h>

namespace pentaglow::client::breakout_scene {
namespace {

constexpr float longest_jolt_seconds = 1;
constexpr float wreck_seconds = 0.9f;
constexpr Colour smoke_colour = faded(rgb(0x8C6C98), 0.4f);
constexpr Vec2 label_rise{0, -70};
// Keeps a floating label whole on the screen.
constexpr Rect label_area{110, 90, stage.width - 220, stage.height - 170};

} // namespace

void Feedback::react(const breakout::World& world, const breakout::Events& events) {
    flare = 0;
    for (const breakout::Event& event : events) {
        std::visit([&](const auto& happened) { this->on(world, happened); }, event);
    }
    if (world.phase == breakout::Phase::Play) {
        extend_trails(world);
        shed_smoke(world);
    } else if (world.phase != breakout::Phase::Paused) {
        trails_.clear();
    }
}

void Feedback::advance(float seconds) {
    effects.advance(seconds);
    burn_wreck(seconds);
    for (Jolt* jolt : {&paddle_hit, &shield_hit, &hull_hit, &big_blow, &wreck_}) {
        jolt->age += seconds;
    }
    for (Jolts* jolts : {&hits_, &shots_}) {
        for (auto& [id, jolt] : *jolts) {
            jolt.age += seconds;
        }
        std::erase_if(*jolts,
                      [](const auto& entry) { return entry.second.age > longest_jolt_seconds; });
    }
}

const Feedback::Trail* Feedback::trail_of(breakout::Id ball) const {
    const auto found = trails_.find(ball);
    return found != trails_.end() ? &found->second : nullptr;
}

Jolt Feedback::find(const Jolts& jolts, breakout::Id id) {
    const auto found = jolts.find(id);
    return found != jolts.end() ? found->second : Jolt{};
}

void Feedback::on(const breakout::World& world, const breakout::PhaseChanged& change) {
    if (change.to == breakout::Phase::GameOver) {
        const breakout::Ellipse hull = breakout::hull_at(world.ship.position);
        explode(ship_figure(), {hull.centre, {hull.semi_axes.x, hull.semi_axes.x}}, ship_colour);
        effects.ring(hull.centre, 560, palette::white, 1.1f);
        wreck_ = {hull.centre, 0};
        effects.shake(1);
    }
}

void Feedback::on(const breakout::World&, const breakout::BallLaunched& launch) {
    effects.ring(launch.position, 70, ball_colour, 0.3f);
    effects.sparks({launch.position, ball_colour, 10, 520, {0, -1}});
    paddle_hit = {{}, 0};
}

void Feedback::on(const breakout::World&, const breakout::WallBounce& bounce) {
    const Colour colour = bounce.dark ? palette::danger : ball_colour;
    const Vec2 wall = bounce.position - bounce.normal * breakout::tuning::ball.radius;
    effects.flash(wall, 130, faded(colour, 0.55f), 0.3f);
    for (const float side : {-1.f, 1.f}) {
        effects.sparks({wall,
                        colour,
                        4,
                        620,
                        perpendicular(bounce.normal) * side + bounce.normal * 0.25f,
                        {0.03f}});
    }
}

void Feedback::on(const breakout::World& world, const breakout::PaddleHit& hit) {
    const Colour colour = hit.caught ? magnet_colour : ship_colour;
    const Vec2 touch = hit.position + Vec2{0, breakout::tuning::ball.radius};
    paddle_hit = {hit.position - world.ship.position, 0};
    effects.flash(touch, 120, faded(colour, 0.6f));
    effects.sparks({touch, colour, 12, 480, {0, -1}, {0.24f}});
    flare = std::max(flare, 0.35f);
}

void Feedback::on(const breakout::World&, const breakout::BallLost& loss) {
    const Vec2 edge{loss.position.x, stage.height};
    effects.flash(edge, 230, faded(palette::danger, 0.5f), 0.5f);
    effects.sparks({edge, ball_colour, 22, 900, {0, -1}, {0.1f}, 0.7f, 3});
}

void Feedback::on(const breakout::World&, const breakout::ShotFired& shot) {
    shots_[shot.enemy] = {{}, 0};
    const bool light = shot.kind == breakout::EnemyKind::Gunner;
    effects.flash(shot.muzzle, light ? 36 : 76, faded(palette::danger, 0.7f), light ? 0.1f : 0.25f);
    if (!light) {
        effects.sparks({shot.muzzle, palette::danger, 6, 360, {0, 1}});
    }
}

void Feedback::on(const breakout::World&, const breakout::EnemyHit& hit) {
    effects.flash(hit.position, 90, faded(palette::white, 0.7f), 0.14f);
    effects.sparks({hit.position, look_of(hit.kind).colour, 14, 620, hit.normal, {0.2f}, 0.45f, 3});
    hits_[hit.enemy] = {-hit.normal, 0};
    effects.shake(0.12f);
}

void Feedback::on(const breakout::World& world, const breakout::EnemyKilled& kill) {
    const EnemyLook& look = look_of(kill.kind);
    const Pose pose = pose_of(kill.kind, kill.centre);
    explode(look.whole, pose, look.colour);
    effects.label(fmt::format("+{}", kill.score), label_area.nearest(kill.centre), label_rise,
                  palette::reward, kill.score > 1000 ? 60 : 32);
    if (kill.kind == breakout::EnemyKind::Doppelganger) {
        effects.ring(kill.centre, 700, look.colour, 1.1f);
        wreck_ = {kill.centre, 0};
    }
    if (kill.kind == breakout::EnemyKind::Doppelganger || world.enemies.empty()) {
        big_blow.age = 0;
    }
}

void Feedback::on(const breakout::World&, const breakout::MissileExploded& blast) {
    const float reach = breakout::tuning::missile.blast_radius;
    for (const Vec2 way : regular_polygon(7)) {
        puff(blast.position + way * 70, way * 200, 56, 0.9f);
    }
    effects.flash(blast.position, reach * 1.5f, faded(fire_colour, 0.32f), 0.5f);
    effects.flash(blast.position, reach * 0.7f, palette::reward, 0.3f);
    effects.flash(blast.position, reach * 0.6f, palette::white, 0.16f);
    effects.sparks({.position = blast.position,
                    .colour = palette::reward,
                    .count = 30,
                    .speed = 1500,
                    .life = 0.3f,
                    .size = 4});
    effects.ring(blast.position, reach, palette::white, 0.35f);
    effects.ring(blast.position, reach, palette::danger, 0.7f);
    effects.sparks({.position = blast.position,
                    .colour = fire_colour,
                    .count = 44,
                    .speed = 820,
                    .life = 0.7f,
                    .size = 3});
    effects.shake(0.7f);
    flare = 1;
}

void Feedback::on(const breakout::World& world, const breakout::ShipHit& hit) {
    const Vec2 centre = breakout::hull_at(world.ship.position).centre;
    const Colour colour = hit.hull_lost > 0 ? palette::danger : shield_colour;
    if (hit.cause != breakout::Harm::LastBallLost) {
        effects.sparks({hit.position, colour, 9, 520, hit.position - centre, {0.2f}});
    }
    if (hit.shield_lost > 0) {
        shield_hit = {hit.position - centre, 0};
        effects.shake(hit.shield_lost / 6000.f);
    }
    if (hit.hull_lost > 0) {
        hull_hit.age = 0;
        effects.shake(0.4f + hit.hull_lost / 4000.f);
        effects.number(0, -std::ceil(hit.hull_lost / 100.f), centre - Vec2{0, 110}, label_rise,
                       colour, 44);
    }
    if (hit.hull_lost >= breakout::hp(20)) {
        big_blow.age = 0;
    }
}

void Feedback::on(const breakout::World&, const breakout::PickupDropped& drop) {
    effects.ring(drop.position, 70, look_of(drop.kind).colour, 0.6f);
}

void Feedback::on(const breakout::World& world, const breakout::PickupTaken& pickup) {
    const PickupLook& look = look_of(pickup.kind);
    const Vec2 centre = breakout::hull_at(world.ship.position).centre;
    effects.ring(centre, 230, look.colour, 0.55f);
    effects.flash(pickup.position, 150, faded(look.colour, 0.7f), 0.35f);
    effects.label(std::string(look.name), centre - Vec2{0, 140}, label_rise, look.colour, 34);
    for (int i = 0; pickup.kind == breakout::PickupKind::HealthPack && i < 9; ++i) {
        effects.add({.kind = Particle::Kind::Plus,
                     .position = centre + Vec2{(i - 4) * 28.f, 0},
                     .velocity = {0, -effects.rng().uniform(120, 380)},
                     .colour = look.colour,
                     .size = 9,
                     .life = 0.9f});
    }
}

// The larger the ship, the larger the bang.
void Feedback::explode(const Figure& figure, const Pose& pose, Colour colour) {
    const float size = pose.half_size.x;
    effects.flash(pose.centre, size * 4.5f, faded(colour, 0.6f), 0.45f);
    effects.flash(pose.centre, size * 1.8f, palette::white, 0.16f);
    effects.ring(pose.centre, size * 3, colour, 0.55f);
    effects.shatter(figure, pose, blend(colour, palette::white, 0.3f), 200 + size * 2.5f);
    effects.shatter(figure, {pose.centre, pose.half_size * 0.45f, pose.turn}, colour,
                    380 + size * 3);
    effects.sparks({.position = pose.centre,
                    .colour = colour,
                    .count = static_cast<int>(size),
                    .speed = 560 + size * 5,
                    .life = 0.8f,
                    .size = 3});
    effects.shake(size / 130);
    flare = std::max(flare, saturate(size / 70));
}

// A large ship goes on bursting for a while.
void Feedback::burn_wreck(float seconds) {
    constexpr float bursts_per_second = 9;
    if (wreck_.age + seconds > wreck_seconds ||
        std::floor((wreck_.age + seconds) * bursts_per_second) ==
            std::floor(wreck_.age * bursts_per_second)) {
        return;
    }
    const Vec2 way = direction({effects.rng().unit()});
    const Vec2 at = wreck_.at + Vec2{way.x * 150, way.y * 70};
    effects.flash(at, 110, faded(fire_colour, 0.7f), 0.3f);
    effects.ring(at, 110, palette::reward);
    effects.sparks({.position = at, .colour = fire_colour, .count = 26, .speed = 700, .size = 3});
    effects.shake(0.5f);
}

void Feedback::puff(Vec2 at, Vec2 velocity, float size, float life) {
    const Vec2 swirl = direction({effects.rng().unit()}) * 24;
    effects.add({.kind = Particle::Kind::Smoke,
                 .position = at,
                 .velocity = velocity + swirl,
                 .colour = smoke_colour,
                 .size = size,
                 .life = life,
                 .drag = 1.5f});
}

void Feedback::extend_trails(const breakout::World& world) {
    std::map<breakout::Id, Trail> live;
    const auto extend = [&](breakout::Id id, Vec2 position) {
        auto old = trails_.extract(id);
        Trail& trail = old ? live.insert(std::move(old)).position->second : live[id];
        trail.push_front(position);
        trail.resize(std::min(trail.size(), trail_ticks));
    };
    for (const breakout::Ball& ball : world.balls) {
        extend(ball.id, ball.position);
    }
    for (const breakout::DarkBall& ball : world.dark_balls) {
        if (ball.throw_in == 0) {
            extend(ball.id, ball.position);
        }
    }
    trails_ = std::move(live);
}

void Feedback::shed_smoke(const breakout::World& world) {
    const auto every = [&](std::uint32_t ticks, breakout::Id id) {
        return (static_cast<std::uint32_t>(world.ticks) + id * 7) % ticks == 0;
    };
    for (const breakout::Missile& missile : world.missiles) {
        if (every(5, missile.id)) {
            puff(missile.position - missile.heading * 52, missile.heading * -60, 34, 1.2f);
        }
    }
    for (const breakout::Ball& ball : world.balls) {
        if (every(4, ball.id)) {
            const Vec2 aside = direction({effects.rng().unit()}) * 18;
            effects.sparks(
                {ball.position + aside, ship_colour, 1, 130, -ball.velocity, {0.2f}, 0.7f, 3});
        }
    }
    for (const breakout::Enemy& enemy : world.enemies) {
        const bool burns = looks_damaged(enemy) && is_visible(enemy.kind) && is_solid(enemy.kind);
        if (burns && every(24, enemy.id)) {
            const breakout::Ellipse body = hitbox_of(enemy);
            effects.sparks({body.centre + Vec2{body.semi_axes.x * 0.6f, -8},
                            fire_colour,
                            2,
                            220,
                            {1, -1},
                            {0.2f}});
        }
    }
    if (world.ship.hull <= breakout::hp(30) && every(9, 0)) {
        const Vec2 wound = breakout::hull_at(world.ship.position).centre + Vec2{70, -6};
        puff(wound, {0, 70}, 36, 0.8f);
        effects.sparks({wound, fire_colour, 1, 300});
    }
}

} // namespace pentaglow::client::breakout_scene

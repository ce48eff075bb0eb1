#include "client/scenes/pentagon/presenter.hpp"

#include "client/render/motion.hpp"
#include "client/scenes/pentagon/arena.hpp"
#include "client/scenes/pentagon/hud.hpp"
#include "client/scenes/pentagon/standings.hpp"

namespace pentaglow::client::pentagon_scene {
namespace {

// Further than anyone walks in a frame: a teleport or a respawn, which is not drawn as a slide.
constexpr float jump_distance = 10;
constexpr float hurried_speed = 8;

} // namespace

PentagonPresenter::PentagonPresenter(const World& world, Driver driver)
    : own_(driver == Driver::Person ? std::optional<pentagon::PlayerId>(0) : std::nullopt) {
    for (const pentagon::Player& player : world.players) {
        bodies_.push_back({.was_at = player.position});
        bodies_.back().trail.fill(player.position);
    }
}

void PentagonPresenter::listen(const UserInput& input, const World& world) {
    controls_.listen(input, world.players[*own_]);
    hurrying_ = input.held(Key::Space);
    if (is_out(world) && camera_.subject() != own_ &&
        (input.pressed(Key::MouseLeft) || input.pressed(Key::MouseRight))) {
        camera_.cycle(world, input.pressed(Key::MouseLeft) ? 1 : -1);
    }
}

pentagon::Frame PentagonPresenter::next_frame(const World& world, pentagon::Pilot& pilot) {
    pilot.drives_people = false;
    pentagon::Frame frame = Rules::autopilot(pilot, world);
    frame.inputs[*own_] = controls_.take(world.players[*own_].input);
    return frame;
}

void PentagonPresenter::before_step(const World& world) {
    for (const pentagon::Player& player : world.players) {
        Body& body = bodies_[player.id];
        body.was_at = player.position;
        body.was_aiming = pentagon::aim_angle(player.input.aim);
        std::ranges::rotate(body.trail, body.trail.end() - 1);
        body.trail.front() = player.position;
    }
}

void PentagonPresenter::after_step(const World& world, const pentagon::Events& events) {
    for (const pentagon::Player& player : world.players) {
        if (Body& body = bodies_[player.id];
            distance(body.was_at, player.position) > jump_distance) {
            body.was_at = player.position;
            body.trail.fill(player.position);
        }
    }
    camera_.after_step(world, events);
    const Sight seen = sight(world, 1);
    for (const pentagon::Event& event : events) {
        feedback_.react(seen, event);
        news_.react(seen, event);
        if (const auto* hit = std::get_if<pentagon::Damaged>(&event);
            hit != nullptr && hit->lost_hp > 0) {
            bodies_[hit->victim].flash = 1;
            hurt_ = hit->victim == camera_.subject() ? 1 : hurt_;
        }
        if (const auto* shot = std::get_if<pentagon::BulletFired>(&event);
            shot != nullptr && shot->id.turret == 0) {
            bodies_[shot->id.owner].recoil = 1;
        }
    }
}

void PentagonPresenter::animate(const World& world, float seconds) {
    seconds_ += seconds;
    hurt_ = std::max(0.f, hurt_ - seconds * 2.5f);
    for (const pentagon::Player& player : world.players) {
        Body& body = bodies_[player.id];
        const float health =
            static_cast<float>(player.health_hp) / pentagon::tuning::body.health_hp;
        body.flash = std::max(0.f, body.flash - seconds / 0.12f);
        body.recoil = std::max(0.f, body.recoil - seconds / 0.12f);
        body.health = std::max(health, approach(body.health, health, 0.2f, seconds));
    }
    camera_.advance(world, seconds);
    feedback_.advance(seconds);
    news_.advance(seconds);
}

void PentagonPresenter::draw_world(const Canvas& lit, const World& world, Moment moment) const {
    const Sight seen = sight(world, moment.blend);
    const Vec2 shake = feedback_.effects().shake_offset() / arena_scale;
    const Canvas canvas = lit.camera(arena_area, seen.camera + shake, arena_scale, true);

    lit.box(Rect{0, 0, stage.width, status_height}, solid(palette::night));
    feedback_.floor().draw(canvas, world.arena.size);
    draw_mist(canvas, seen);
    draw_zones(canvas, seen);
    draw_structures(canvas, seen);
    draw_pickups(canvas, seen);
    if (seen.is_playing()) {
        draw_cast_preview(canvas, seen, controls_.selected());
    }
    feedback_.draw(canvas);
    draw_fighters(canvas, seen);
    draw_bullets(canvas, seen);
    if (moment.hitboxes) {
        draw_hitboxes(canvas, seen);
    }
    draw_edge_glow(lit, arena_area, faded(palette::danger, 0.2f * hurt_));
}

void PentagonPresenter::draw_hud(const Screen& screen, const World& world, Moment moment) const {
    const Sight seen = sight(world, moment.blend);
    const Canvas& canvas = screen.flat;
    draw_markers(canvas, seen);
    feedback_.effects().draw_labels(canvas.camera(arena_area, seen.camera, arena_scale, true));
    draw_status_bar(canvas, seen);
    draw_minimap(canvas, seen);
    if (seen.viewer.alive()) {
        draw_dials(canvas, seen,
                   seen.is_playing() ? std::optional(controls_.selected()) : std::nullopt);
    }
    draw_countdown(canvas, seen);
    news_.draw(canvas, seen);
    if (own_) {
        draw_hints(canvas.with_opacity(seen.seconds_until(0) + 2), pentagon_cabinet().controls,
                   {stage.centre().x, 780});
    }
    if (is_out(world) && world.outcome == Outcome::Unfinished) {
        draw_spectator_note(canvas, seen);
    }
    if (screen.input.held(Key::Tab)) {
        draw_table(canvas, standings(world, own_), 300);
    }
    if (seen.is_playing()) {
        draw_crosshair(canvas, seen, controls_.selected());
    }
}

Stance PentagonPresenter::stance(const World& world) const {
    const bool hurries = is_out(world) && hurrying_ && world.outcome == Outcome::Unfinished;
    return {.captures_pointer = own_.has_value(),
            .speed = hurries ? hurried_speed : 1,
            .phase = world.now < 0   ? "Get ready"
                     : is_out(world) ? "Watching"
                                     : ""};
}

Results PentagonPresenter::results(const World& world) const {
    return standings(world, own_);
}

Counts PentagonPresenter::counts(const World& world) const {
    return {{"bullets", world.bullets.size()},
            {"turrets", world.turrets.size()},
            {"zones", world.damage_zones.size() + world.healing_zones.size()},
            {"particles", feedback_.effects().particle_count()}};
}

Sight PentagonPresenter::sight(const World& world, float blend) const {
    Sight seen{.world = world,
               .bodies = bodies_,
               .viewer = world.players[camera_.subject()],
               .own = own_,
               .cursor = controls_.cursor(),
               .blend = blend,
               .seconds = seconds_};
    seen.camera = seen.place(seen.viewer) + camera_.lag();
    return seen;
}

} // namespace pentaglow::client::pentagon_scene

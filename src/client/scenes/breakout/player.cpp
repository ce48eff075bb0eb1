// What is on the player's side: ship, paddle, shield, balls and capsules.

#include "client/render/motion.hpp"
#include "client/scenes/breakout/field.hpp"
#include "client/scenes/breakout/looks.hpp"
#include "games/breakout/shapes.hpp"

namespace pentaglow::client::breakout_scene {
namespace {

constexpr float ball_radius = breakout::tuning::ball.radius;
constexpr float paddle_thickness = 9;
constexpr std::size_t paddle_points = 33;
constexpr std::size_t trail_stride = 4;
constexpr Ticks magnet_warning = 3 * breakout::tuning::ticks_per_second;

// The surface that a ball's rim meets, dented by the last bounce.
std::array<Vec2, paddle_points> paddle_curve(const Glimpse& seen) {
    const Jolt hit = seen.feedback.paddle_hit;
    const float dent = 15 * square(hit.left(0.45f)) * wave(0.15f + hit.age * 6);
    std::array<Vec2, paddle_points> curve;
    for (std::size_t i = 0; i < curve.size(); ++i) {
        // Closer together toward the tips, where it bends most.
        const float across =
            breakout::paddle_half_width * wave(0.5f * i / (paddle_points - 1) - 0.25f);
        const breakout::Contact edge = breakout::paddle_top(across);
        const float give = dent / (1 + square((across - hit.at.x) / 60));
        curve[i] = breakout::paddle_centre(seen.ship) + edge.position -
                   edge.normal * (ball_radius + paddle_thickness / 2 + give);
    }
    return curve;
}

// Fades in and out through its last seconds.
float magnet_glow(const Glimpse& seen) {
    if (!magnet_is_on(seen.world)) {
        return 0;
    }
    const bool ending =
        !seen.world.debug.endless_magnet && seen.world.ship.magnet_left < magnet_warning;
    return ending ? pulse(seen.seconds * 2) : 1;
}

void draw_paddle(const Canvas& canvas, const Glimpse& seen) {
    const auto curve = paddle_curve(seen);
    const float magnet = magnet_glow(seen);
    const Colour colour = blend(ship_colour, magnet_colour, magnet);
    canvas.path(curve, paddle_thickness, solid(colour));
    canvas.path(curve, 3 + 5 * seen.feedback.paddle_hit.left(0.2f), solid(palette::white));
    for (const Vec2 tip : {curve.front(), curve.back()}) {
        const Vec2 wing =
            breakout::hull_at(seen.ship).centre + Vec2{tip.x < seen.ship.x ? -112.f : 112.f, 6};
        canvas.taper(wing, 3, faded(colour, 0.9f), tip, 9, faded(colour, 0.35f));
        canvas.circle(tip, 8, {.fill = palette::white, .line = colour, .width = 3, .halo = 10});
    }
    for (int ripple = 0; magnet > 0 && ripple < 3; ++ripple) {
        const float inward = fraction_of(seen.seconds * 0.9f + ripple / 3.f);
        canvas.moved({0, -56 * (1 - inward)})
            .path(std::span(curve).subspan(7, paddle_points - 14), 2.5f,
                  solid(faded(magnet_colour, 0.5f * inward * magnet)));
    }
}

void draw_shield(const Canvas& canvas, const Glimpse& seen) {
    const breakout::Ellipse bubble = grown(breakout::hull_at(seen.ship), 9);
    const Jolt hit = seen.feedback.shield_hit;
    const float strength =
        static_cast<float>(seen.world.ship.shield) / breakout::tuning::ship.full_shield;
    const float flare = std::max(hit.left(0.3f), 0.5f * seen.feedback.paddle_hit.left(0.35f));
    if (strength > 0 || hit.left(0.3f) > 0) {
        canvas.ellipse({bubble.centre, bubble.semi_axes},
                       {.fill = faded(shield_colour, 0.09f * strength + 0.25f * flare),
                        .line = faded(blend(shield_colour, palette::white, flare),
                                      0.2f + 0.4f * strength + 0.4f * flare),
                        .width = 1 + 2 * strength + 2 * flare,
                        .additive = true});
        canvas.glow(exit_from(bubble, bubble.centre + hit.at).position, 70,
                    faded(shield_colour, hit.left(0.3f)));
    }
}

void draw_hull(const Canvas& canvas, const Glimpse& seen) {
    const breakout::Ellipse hull = breakout::hull_at(seen.ship);
    const Pose pose{hull.centre, {hull.semi_axes.x, hull.semi_axes.x}, {seen.bank * 0.014f}};
    for (const float x : {-0.51f, 0.f, 0.51f}) {
        const Vec2 nozzle =
            pose.centre +
            rotated(Vec2{x, x == 0 ? 0.44f : 0.37f} * pose.half_size.x, direction(pose.turn));
        const Vec2 tip = nozzle + Vec2{-seen.bank * 46, 50 + 14 * pulse(seen.seconds * 9 + x)};
        canvas.taper(nozzle, 21, faded(shield_colour, 0.9f), tip, 3, faded(palette::magenta, 0));
        canvas.taper(nozzle, 9, palette::white, mix(nozzle, tip, 0.55f), 1, faded(ship_colour, 0));
    }
    const Jolt hit = seen.feedback.hull_hit;
    const Paint paint = hit.left(0.06f) > 0
                            ? solid(palette::white)
                            : neon(blend(ship_colour, palette::danger, hit.left(0.5f)), 3.5f);
    canvas.figure(ship_figure(seen.world.ship.hull <= breakout::hp(50)), pose, paint);
}

void draw_ball(const Canvas& canvas, Vec2 at) {
    canvas.glow(at, ball_radius * 3.4f, faded(ship_colour, 0.45f));
    canvas.circle(at, ball_radius, {.fill = ball_colour, .line = ship_colour, .width = 4});
    canvas.circle(at, ball_radius * 0.62f, solid(palette::white));
}

// The head of the queue, with a clock of its wait and the way it will go; the rest as pips.
void draw_held_balls(const Canvas& canvas, const Glimpse& seen) {
    constexpr std::size_t most_pips = 8;
    const std::vector<breakout::HeldBall>& held = seen.world.held;
    for (std::size_t i = 1; i < held.size(); ++i) {
        if (held[i].offset != Vec2{}) {
            draw_ball(canvas, position_of(held[i], seen.ship));
        } else if (i <= most_pips) {
            const float side = i % 2 == 0 ? -1 : 1;
            canvas.circle(seen.ship + Vec2{side * (44 + 11 * (i - (side < 0 ? 2 : 1))), -14}, 8,
                          solid(ball_colour));
        }
    }
    const Vec2 head = position_of(held.front(), seen.ship);
    draw_ball(canvas, head);
    const float waited =
        static_cast<float>(held.front().waited) / breakout::tuning::ball.longest_hold;
    canvas.arc(head, ball_radius + 9, 3, -quarter_turn, full_turn * waited, solid(ball_colour));
    for (int dot = 0; seen.world.phase == breakout::Phase::Play && dot < 6; ++dot) {
        const float along = (dot + fraction_of(seen.seconds * 2)) / 6;
        canvas.circle(head - Vec2{0, 44 + 170 * along}, 3,
                      solid(faded(ball_colour, 0.7f * (1 - along))));
    }
}

} // namespace

void draw_ship(const Canvas& canvas, const Glimpse& seen) {
    draw_hull(canvas, seen);
    draw_shield(canvas, seen);
    draw_paddle(canvas, seen);
}

void draw_trail(const Canvas& canvas, const Glimpse& seen, breakout::Id ball, Vec2 head,
                float width, Colour near, Colour far) {
    const Feedback::Trail* trail = seen.feedback.trail_of(ball);
    float from = 0;
    for (std::size_t i = trail_stride; trail != nullptr && i < trail->size(); i += trail_stride) {
        const float to = static_cast<float>(i) / (Feedback::trail_ticks - 1);
        const Vec2 tail = mix((*trail)[i], (*trail)[i - 1], seen.blend);
        canvas.taper(head, width * (1 - from), blend(near, far, from), tail, width * (1 - to),
                     blend(near, far, to));
        head = tail;
        from = to;
    }
}

void draw_balls(const Canvas& canvas, const Glimpse& seen) {
    for (const breakout::Ball& ball : seen.world.balls) {
        const Vec2 at = seen.place(ball, &breakout::State::balls);
        draw_trail(canvas, seen, ball.id, at, ball_radius * 2, faded(ship_colour, 0.5f),
                   faded(rgb(0x7A3CFF), 0.1f));
        draw_trail(canvas, seen, ball.id, at, ball_radius * 0.8f, faded(palette::white, 0.6f),
                   faded(ship_colour, 0));
        draw_ball(canvas, at);
    }
    if (!seen.world.held.empty() && seen.world.phase != breakout::Phase::GameOver) {
        draw_held_balls(canvas, seen);
    }
}

void draw_capsule(const Canvas& canvas, breakout::PickupKind kind, Vec2 at, float seconds) {
    const PickupLook& look = look_of(kind);
    const Angle sway{0.03f * wave(seconds * 0.8f)};
    canvas.glow(at, 74, faded(look.colour, 0.22f + 0.12f * pulse(seconds * 1.6f)));
    canvas.box({at, {36, 23}, sway}, neon(look.colour, 3.5f), 23);
    canvas.figure(look.sign, {at, {15, 15}, sway}, solid(blend(look.colour, palette::white, 0.3f)));
}

void draw_pickups(const Canvas& canvas, const Glimpse& seen) {
    for (const breakout::Pickup& pickup : seen.world.pickups) {
        const Vec2 at = seen.place(pickup, &breakout::State::pickups);
        const Colour colour = look_of(pickup.kind).colour;
        canvas.taper(at, 46, faded(colour, 0.25f), at - Vec2{0, 110}, 14, faded(colour, 0));
        draw_capsule(canvas, pickup.kind, at, seen.seconds + noise(pickup.id));
    }
}

} // namespace pentaglow::client::breakout_scene

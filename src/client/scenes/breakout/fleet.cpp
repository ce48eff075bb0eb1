#include "client/render/motion.hpp"
#include "client/scenes/breakout/field.hpp"
#include "client/scenes/breakout/looks.hpp"
#include "games/breakout/shapes.hpp"

namespace pentaglow::client::breakout_scene {
namespace {

constexpr float hit_flash_seconds = 0.06f;
constexpr float squash_seconds = 0.3f;
constexpr float warning_ticks = 40;

float health_share(const breakout::Enemy& enemy) {
    return static_cast<float>(enemy.health) / tuning_of(enemy.kind).health;
}

// Rises to 1 as a shot nears.
float charge_of(const Glimpse& seen, const breakout::Enemy& enemy) {
    const bool armed = enemy.fire_in > 0 && seen.world.phase != breakout::Phase::LevelCard;
    return armed ? saturate(1 - enemy.fire_in / warning_ticks) : 0;
}

Pose live_pose(const Glimpse& seen, const breakout::Enemy& enemy) {
    const Jolt hit = seen.feedback.hit_on(enemy.id);
    const float squash = square(hit.left(squash_seconds)) * wave(0.25f + hit.age * 5);
    const float recoil = square(seen.feedback.shot_by(enemy.id).left(0.16f));
    const float bob = wave(seen.seconds * 0.45f + enemy.position.y * 0.01f + enemy.id * 0.11f);
    Pose pose = pose_of(enemy.kind, hitbox_of(enemy).centre + hit.at * (10 * squash) +
                                        Vec2{0, 2.5f * bob - 7 * recoil});
    const float along_y = squash * 0.2f * (std::abs(hit.at.y) - std::abs(hit.at.x));
    pose.half_size = {pose.half_size.x * (1 + along_y), pose.half_size.y * (1 - along_y)};
    pose.turn.turns -= enemy.direction * 0.012f;
    return pose;
}

Paint live_paint(const Glimpse& seen, const breakout::Enemy& enemy) {
    if (seen.feedback.hit_on(enemy.id).left(hit_flash_seconds) > 0) {
        return solid(palette::white);
    }
    const Colour own = look_of(enemy.kind).colour;
    const float sputter =
        looks_damaged(enemy) ? 0.75f + 0.15f * pulse(seen.seconds * 2.3f + noise(enemy.id)) : 1;
    const float charge = charge_of(seen, enemy);
    Paint paint = neon(blend(dimmed(own, sputter), palette::white, 0.4f * charge), 3.5f);
    paint.fill = blend(paint.fill, dimmed(palette::danger, 0.55f), 0.5f * charge);
    return paint;
}

void draw_muzzle_warning(const Canvas& canvas, const Glimpse& seen, const breakout::Enemy& enemy) {
    const float charge = charge_of(seen, enemy);
    if (charge > 0) {
        const Vec2 muzzle = muzzle_of(enemy);
        canvas.glow(muzzle, 16 + 30 * charge, faded(palette::danger, 0.55f * charge));
        canvas.circle(muzzle, 40 - 34 * charge,
                      as_light(outline(faded(palette::danger, charge), 2.5f)));
        canvas.circle(muzzle, 5 * charge, solid(palette::white));
    }
}

// A ring of dashes that come loose one by one as its life runs out.
void draw_spectre(const Canvas& canvas, const Glimpse& seen, const breakout::Enemy& spectre) {
    static const Figure eyes = Figure().mark({{0.2f, 0.2f}, {0.95f, -0.3f}, {0.75f, 0.35f}}).twin();
    constexpr int dashes = 16;
    constexpr float loose_dashes = 4;
    const Pose pose = live_pose(seen, spectre);
    const Colour colour =
        blend(look_of(spectre.kind).colour, palette::danger, 0.6f * charge_of(seen, spectre));
    canvas.glow(pose.centre, 95, faded(colour, 0.16f));
    for (int dash = 0; dash < dashes; ++dash) {
        const float loose =
            saturate((dash + 1 - mix(1, dashes, health_share(spectre))) / loose_dashes);
        const auto point = [&](float along) {
            const Vec2 way = direction({(dash + along) / dashes + seen.seconds * 0.12f});
            const float spread = 0.95f + loose * (0.4f + 0.25f * along);
            return pose.centre + Vec2{way.x * pose.half_size.x, way.y * pose.half_size.y} * spread;
        };
        canvas.line(point(0), point(0.55f), 4, solid(faded(colour, 0.9f * (1 - loose))));
    }
    canvas.figure(eyes, pose.centre, 34,
                  solid(faded(colour, 0.6f + 0.3f * pulse(seen.seconds * 0.7f))));
}

// Drawn in slices, some of which slip sideways for a moment; more of them as it weakens.
void draw_doppelganger(const Canvas& canvas, const Glimpse& seen, const breakout::Enemy& enemy,
                       const Figure& figure) {
    constexpr int slices = 5;
    const Pose pose = live_pose(seen, enemy);
    const auto beat = static_cast<std::uint64_t>(seen.seconds * 9);
    const float unrest = mix(0.45f, 0.15f, health_share(enemy));
    for (const float side : {-1.f, 1.f}) {
        const Vec2 split{side * (4 + 9 * square(noise(beat))), 0};
        canvas.moved(split).figure(
            figure, pose,
            as_light(outline(faded(side < 0 ? ship_colour : palette::magenta, 0.4f), 2.5f)));
    }
    Rect slice = Rect::around(pose.centre, {420, 170});
    slice.height /= slices;
    for (std::uint64_t i = 0; i < slices; ++i) {
        const float slip = noise(beat, i) < unrest ? 36 * (noise(beat, i + slices) - 0.5f) : 0;
        canvas.camera(slice, slice.centre() + Vec2{slip, 0}, 1)
            .figure(figure, pose, live_paint(seen, enemy));
        slice.y += slice.height;
    }
    const Rect bar = Rect::around({enemy.position.x, enemy.position.y - 14}, {220, 8});
    canvas.box(bar, solid(faded(palette::danger, 0.25f)), 4);
    canvas.box(Rect{bar.x, bar.y, bar.width * health_share(enemy), bar.height},
               solid(palette::danger), 4);
}

void draw_thruster(const Canvas& canvas, const Glimpse& seen, const breakout::Enemy& enemy,
                   const Pose& pose) {
    const Colour colour = look_of(enemy.kind).colour;
    const Vec2 tail = pose.centre - Vec2{0, pose.half_size.y * 0.3f};
    const float length =
        pose.half_size.y * (1.1f + 0.2f * pulse(seen.seconds * 7 + noise(enemy.id)));
    canvas.taper(tail, pose.half_size.x * 0.6f, faded(colour, 0.45f),
                 tail - Vec2{enemy.direction * 22.f, length}, 2, faded(colour, 0));
}

void draw_enemy(const Canvas& canvas, const Glimpse& seen, const breakout::Enemy& enemy) {
    const EnemyLook& look = look_of(enemy.kind);
    const Figure& figure = looks_damaged(enemy) ? look.damaged : look.whole;
    const Pose pose = live_pose(seen, enemy);
    if (enemy.kind == breakout::EnemyKind::Spectre) {
        draw_spectre(canvas, seen, enemy);
    } else if (enemy.kind == breakout::EnemyKind::Doppelganger) {
        canvas.haze(pose.centre, 230, faded(palette::black, 0.6f));
        draw_doppelganger(canvas, seen, enemy, figure);
    } else {
        if (enemy.direction != 0) {
            draw_thruster(canvas, seen, enemy, pose);
        }
        canvas.figure(figure, pose, live_paint(seen, enemy));
    }
    draw_muzzle_warning(canvas, seen, enemy);
}

} // namespace

void draw_fleet(const Canvas& canvas, const Glimpse& seen) {
    for (breakout::Enemy enemy : seen.world.enemies) {
        if (!is_visible(enemy.kind)) {
            continue;
        }
        enemy.position = seen.place(enemy, &breakout::State::enemies);
        // A new fleet drops in from the middle outward.
        const float delay = std::abs(enemy.position.x / stage.width - 0.5f);
        const float landed = ease_out(2 * (seen.arrival - delay));
        enemy.position.y = mix(-220, enemy.position.y, landed);
        draw_enemy(canvas, seen, enemy);
    }
}

} // namespace pentaglow::client::breakout_scene

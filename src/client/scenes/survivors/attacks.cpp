#include "client/render/motion.hpp"
#include "client/scenes/survivors/field.hpp"

namespace pentaglow::client::survivors_scene {
namespace {

using survivors::AttackView;

// From 0 to 1 over its life, between ticks too.
float progress(const Glimpse& glimpse, const AttackView& attack) {
    const float age = attack.age - (1 - glimpse.blend) / survivors::ticks_per_second;
    return saturate(age / std::max(attack.lifetime, 0.001f));
}

void draw_shot(const Canvas& canvas, const Glimpse& glimpse, const AttackView& shot) {
    const Costume& costume = glimpse.wardrobe.weapons[shot.weapon];
    const Vec2 at = glimpse.place(shot);
    const bool orbits = glimpse.set.weapons[shot.weapon].kind == survivors::WeaponKind::Orbit;
    const float size =
        orbits ? shot.size : std::max(shot.size * 1.15f, std::min(shot.size * 2, 9.f));
    Pose pose{at, {size, size}};
    switch (costume.shape->gait) {
    case Gait::Point: pose.turn = degrees(shot.angle); break;
    case Gait::Tumble:
        pose.turn = {(shot.motion.x < 0 ? -1.7f : 1.7f) * shot.age + noise(shot.id)};
        break;
    case Gait::Flap:
        pose.half_size.x *= 0.85f + 0.15f * wave(glimpse.seconds * 3 + noise(shot.id));
        break;
    default: break;
    }
    if (orbits) {
        const Vec2 spoke = at - glimpse.hero();
        for (int i = 1; i <= 5; ++i) {
            canvas.glow(glimpse.hero() + rotated(spoke, direction({-0.022f * i})),
                        size * (1.1f - 0.12f * i), faded(costume.colour, 0.4f - 0.06f * i));
        }
    } else {
        const float ticks = std::min(7.f, shot.age * survivors::ticks_per_second);
        canvas.taper(at - shot.motion * ticks, 0, faded(costume.colour, 0), at, size * 0.8f,
                     faded(costume.colour, 0.45f));
    }
    canvas.figure(costume.figure(), pose, neon(costume.colour, 1.4f));
}

// A crescent that sweeps over the top of the box, round its far end, and fades from its tail.
void draw_lash(const Canvas& canvas, const Glimpse& glimpse, const AttackView& lash) {
    const Colour colour = glimpse.wardrobe.weapons[lash.weapon].colour;
    const bool evolved = glimpse.set.weapons[lash.weapon].evolved;
    const float t = progress(glimpse, lash);
    const float side = direction(degrees(lash.angle)).x < 0 ? -1 : 1;
    const float head = 0.45f + 0.55f * ease_out(t * 2.5f);
    const auto along = [&](float share, float shrink) {
        const Vec2 round = direction({-0.25f + 0.44f * share * head});
        return lash.position +
               Vec2{side * round.x * lash.size * shrink, round.y * lash.size / 6 * shrink};
    };
    constexpr int pieces = 14;
    const auto width = [&](float share) {
        return lash.size * 0.075f * wave(square(share) / 2) * (1 - t * t);
    };
    for (const float shrink : {0.97f, 0.74f, evolved ? 0.52f : 0.f}) {
        const Colour ink =
            faded(shrink > 0.9f ? blend(colour, palette::white, 0.45f * (1 - t)) : colour,
                  shrink * shrink * (1 - t * t));
        for (int i = 0; i < pieces && shrink > 0; ++i) {
            const float from = static_cast<float>(i) / pieces;
            const float to = static_cast<float>(i + 1) / pieces;
            canvas.line(along(from, shrink), along(to, shrink),
                        0.6f + width((from + to) / 2) * shrink * shrink,
                        as_light(solid(faded(ink, 0.75f))));
        }
    }
    canvas.taper(lash.position, lash.size / 5, faded(colour, 0), along(0.57f / head, 0.95f),
                 lash.size / 9, faded(colour, 0.3f * (1 - t)));
}

void draw_strike(const Canvas& canvas, const Glimpse& glimpse, const AttackView& strike) {
    const Colour colour = glimpse.wardrobe.weapons[strike.weapon].colour;
    const float t = progress(glimpse, strike);
    const float left = 1 - t;
    canvas.glow(strike.position, strike.size * 1.6f, faded(colour, 0.55f * left));
    canvas.circle(strike.position, strike.size * (0.7f + 0.3f * ease_out(t * 3)),
                  as_light(outline(faded(colour, left), 1.5f)));

    Rng jitter = Rng::seeded(strike.id, static_cast<std::uint64_t>(t * 3));
    const Paint core = as_light(solid(faded(blend(colour, palette::white, 0.6f), left)));
    Vec2 from = strike.position;
    for (int i = 0; i < 8; ++i) {
        const Vec2 to = from + Vec2{jitter.uniform(-17, 17), -30};
        const float width = (3.2f - 0.33f * i) * (0.4f + 0.6f * left);
        canvas.with_opacity(1.3f - i / 7.f).line(from, to, width, core);
        if (i % 3 == 1) {
            const Vec2 fork = to + Vec2{jitter.uniform(-34, 34), 24};
            canvas.line(to, fork, width / 2, core);
        }
        from = to;
    }
}

} // namespace

void draw_auras(const Canvas& canvas, const Glimpse& glimpse) {
    for (const AttackView& aura : glimpse.view.auras) {
        const Costume& costume = glimpse.wardrobe.weapons[aura.weapon];
        const Vec2 centre = glimpse.hero();
        const float beat = ease_out(aura.age * 2.2f);
        canvas.circle(centre, aura.size,
                      as_light({.fill = faded(costume.colour, 0.035f + 0.05f * (1 - beat)),
                                .line = faded(costume.colour, 0.35f + 0.4f * (1 - beat)),
                                .width = 1.2f}));
        canvas.circle(centre, aura.size * beat,
                      as_light(outline(faded(costume.colour, 0.6f * (1 - beat)), 5)));
        const int charms = glimpse.set.weapons[aura.weapon].evolved ? 12 : 5;
        for (int i = 0; i < charms; ++i) {
            const Angle angle{static_cast<float>(i) / charms + glimpse.seconds * 0.06f};
            canvas.figure(costume.figure(), centre + direction(angle) * aura.size, 5,
                          neon(dimmed(costume.colour, 0.75f), 0.9f));
        }
    }
}

void draw_attacks(const Canvas& canvas, const Glimpse& glimpse) {
    for (const AttackView& lash : glimpse.view.lashes) {
        draw_lash(canvas, glimpse, lash);
    }
    for (const AttackView& shot : glimpse.view.shots) {
        draw_shot(canvas, glimpse, shot);
    }
    for (const AttackView& strike : glimpse.view.strikes) {
        draw_strike(canvas, glimpse, strike);
    }
}

} // namespace pentaglow::client::survivors_scene

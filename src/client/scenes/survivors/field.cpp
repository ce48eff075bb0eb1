#include "client/scenes/survivors/field.hpp"

#include "client/render/motion.hpp"

namespace pentaglow::client::survivors_scene {
namespace {

using survivors::EnemyView;
using survivors::PickupKind;
using survivors::Rank;

// Silhouettes have gaps, so they reach a little past the circle that hurts.
constexpr float silhouette_scale = 1.15f;
constexpr float redden_from = 110;
constexpr float enemy_line = 1.3f;

Colour colour_of_gem(double xp) {
    return xp >= 25 ? rgb(0x9FDCFF) : xp >= 4 ? rgb(0x4DF0FF) : gem_colour;
}

void draw_enemy(const Canvas& canvas, const Glimpse& glimpse, const EnemyView& enemy) {
    const Costume& costume = glimpse.wardrobe.enemies[enemy.kind];
    const Pose pose = enemy_pose(glimpse, enemy);
    const float gap = distance(pose.centre, glimpse.hero()) - enemy.radius;
    const Colour colour =
        blend(costume.colour, palette::danger, 0.85f * saturate(1.15f - gap / redden_from));
    const bool is_reaper = costume.shape->name == "reaper";

    Paint paint = neon(colour, enemy.rank == Rank::Normal ? enemy_line : 1.6f * enemy_line);
    paint.fill = is_reaper ? palette::black : paint.fill;
    // A boss is hit many times a second, and would be white all through the fight.
    const float flash = saturate(2.5f * enemy.flash) * (enemy.rank == Rank::Normal ? 0.9f : 0.35f);
    paint.fill = blend(paint.fill, palette::white, flash * 0.8f);
    paint.line = blend(paint.line, palette::white, flash);

    if (enemy.rank != Rank::Normal) {
        canvas.glow(pose.centre, enemy.radius * 3,
                    faded(enemy.rank == Rank::Boss ? palette::danger : palette::reward, 0.35f));
    }
    canvas.figure(costume.figure(), pose, paint);
    if (is_reaper) {
        const Pose scythe{pose.centre + Vec2{pose.half_size.x * 0.85f, -enemy.radius * 0.2f},
                          pose.half_size * 1.2f,
                          {0.03f * wave(glimpse.seconds)}};
        canvas.figure(props().scythe, scythe, solid(palette::white));
    }
    if (enemy.rank == Rank::Elite) {
        const Vec2 top = pose.centre - Vec2{0, enemy.radius * 1.5f};
        canvas.figure(props().crown, top, enemy.radius * 0.5f, solid(palette::reward));
        const Rect bar =
            Rect::around(pose.centre + Vec2{0, enemy.radius * 1.45f}, {enemy.radius * 2, 2.5f});
        canvas.box(bar, solid(palette::black));
        canvas.box(Rect{bar.x, bar.y, bar.width * enemy.health, bar.height},
                   solid(palette::danger));
    }
}

} // namespace

Pose enemy_pose(const Glimpse& glimpse, const EnemyView& enemy) {
    const float phase = glimpse.seconds + noise(enemy.id) * 7;
    const float size = enemy.radius * silhouette_scale;
    const Vec2 centre = glimpse.place(enemy);
    // By where the hero is, not by its steps: a jostled crowd would flicker from side to side.
    const float side = centre.x > glimpse.hero().x ? -1 : 1;
    Pose pose{centre, Vec2{side * (1 + 0.22f * enemy.flash), 1 - 0.22f * enemy.flash} * size};
    switch (glimpse.wardrobe.enemies[enemy.kind].shape->gait) {
    case Gait::Flap: {
        const float beat = wave(phase * (enemy.rank == Rank::Boss ? 1.6f : 3.2f));
        pose.half_size.y *= 1 + 0.2f * beat;
        pose.half_size.x *= 1 - 0.1f * beat;
        break;
    }
    case Gait::Lurch: pose.turn.turns = 0.02f * wave(phase * 1.4f); break;
    case Gait::Hover: pose.centre.y += 0.14f * size * wave(phase * 0.9f); break;
    case Gait::Bound: pose.turn.turns = 0.03f * wave(phase * 2.8f); break;
    default: break;
    }
    return pose;
}

void draw_loot(const Canvas& canvas, const Glimpse& glimpse) {
    for (const survivors::GemView& gem : glimpse.view.gems) {
        const Colour colour = colour_of_gem(gem.xp);
        const float size = gem.radius * (gem.xp >= 25 ? 1.25f : gem.xp >= 4 ? 0.9f : 0.68f);
        const Vec2 at = glimpse.place(gem);
        if (gem.flying) {
            canvas.taper(at - gem.motion * 4, 0, faded(colour, 0), at, size, faded(colour, 0.6f));
        }
        const float twinkle = square(square(pulse(glimpse.seconds * 0.6f + noise(gem.id))));
        canvas.figure(props().gem, at, size,
                      {.fill = dimmed(colour, 0.45f),
                       .line = blend(colour, palette::white, 0.5f * twinkle),
                       .width = 1});
    }
    const float bob = wave(glimpse.seconds * 0.8f);
    for (const survivors::PickupView& pickup : glimpse.view.pickups) {
        const bool food = pickup.kind == PickupKind::Food;
        const bool coin = pickup.kind == PickupKind::Coin;
        const Colour colour = food ? palette::heal : coin ? palette::reward : gem_colour;
        canvas.glow(pickup.position, pickup.radius * 2.6f, faded(colour, 0.4f));
        canvas.figure(food   ? props().food
                      : coin ? props().coin
                             : props().vacuum,
                      pickup.position + Vec2{0, 1.5f * bob}, pickup.radius * 0.9f,
                      neon(colour, 1.6f));
    }
    for (const survivors::ChestView& chest : glimpse.view.chests) {
        canvas.glow(chest.position, chest.radius * (4 + 0.4f * bob), faded(palette::reward, 0.22f));
        for (int ray = 0; ray < 6; ++ray) {
            const Vec2 way = direction({ray / 6.f + glimpse.seconds * 0.08f});
            canvas.taper(chest.position, 2, faded(palette::reward, 0.3f),
                         chest.position + way * chest.radius * 4, 16, faded(palette::reward, 0));
        }
        canvas.figure(props().chest, chest.position, chest.radius * 1.25f,
                      neon(palette::reward, 1.7f));
    }
}

void draw_enemies(const Canvas& canvas, const Glimpse& glimpse) {
    for (const bool ranked : {false, true}) {
        for (std::size_t i = 0; i < glimpse.view.enemies.size(); ++i) {
            if ((glimpse.view.enemies.rank[i] != Rank::Normal) == ranked) {
                draw_enemy(canvas, glimpse, glimpse.view.enemies[i]);
            }
        }
    }
}

void draw_hero(const Canvas& canvas, const Glimpse& glimpse) {
    const survivors::HeroView& hero = glimpse.view.hero;
    const float stride = hero.motion == Vec2{} ? 0 : wave(glimpse.seconds * 2.6f);
    const float size = hero.radius * 1.4f;
    const Vec2 at = glimpse.hero() - Vec2{0, std::abs(stride) * 1.6f};
    const auto side = static_cast<float>(hero.side);

    canvas.haze(at, size * 2.2f, faded(palette::black, 0.7f));
    const Colour colour = blend(hero_colour, palette::danger, saturate(hero.grace * 1.5f));
    canvas.figure(props().hero, {at, {size * side, size}, {0.014f * stride}},
                  {.fill = dimmed(colour, 0.22f),
                   .line = blend(colour, palette::white, 0.25f),
                   .width = 1.8f});
    const Vec2 lantern = at + Vec2{side * 0.92f + 0.08f * stride, 0.42f} * size;
    canvas.glow(lantern, size * (0.9f + 0.06f * wave(glimpse.seconds * 3.1f)),
                faded(hero_colour, 0.5f));
    canvas.box(Pose{lantern, Vec2{0.16f, 0.22f} * size}, solid(rgb(0xFFF6DC)), size * 0.08f);
    // Shows which way knives will fly.
    const Angle facing = angle_of(hero.facing);
    canvas.arc(glimpse.hero(), size * 1.7f, 1.2f, facing - Angle{0.04f}, {0.08f},
               solid(faded(hero_colour, 0.6f)));
}

void draw_hitboxes(const Canvas& canvas, const Glimpse& glimpse) {
    const Paint paint = outline(palette::hitbox, 0.7f);
    const survivors::View& view = glimpse.view;
    canvas.circle(glimpse.hero(), view.hero.radius, paint);
    for (const EnemyView enemy : view.enemies) {
        canvas.circle(glimpse.place(enemy), enemy.radius, paint);
    }
    for (const auto* attacks : {&view.shots, &view.strikes, &view.auras}) {
        for (const survivors::AttackView& attack : *attacks) {
            canvas.circle(glimpse.place(attack), attack.size, paint);
        }
    }
    for (const survivors::AttackView& lash : view.lashes) {
        const Angle angle = degrees(lash.angle);
        canvas.box({lash.position + direction(angle) * lash.size / 2,
                    {lash.size / 2, lash.size / 6},
                    angle},
                   paint);
    }
    for (const survivors::GemView& gem : view.gems) {
        canvas.circle(glimpse.place(gem), gem.radius, paint);
    }
    for (const survivors::ChestView& chest : view.chests) {
        canvas.circle(chest.position, chest.radius, paint);
    }
    for (const survivors::PickupView& pickup : view.pickups) {
        canvas.circle(pickup.position, pickup.radius, paint);
    }
}

} // namespace pentaglow::client::survivors_scene

#include "client/scenes/survivors/feedback.hpp"

#include <fmt/core.h>

namespace pentaglow::client::survivors_scene {
namespace {

using survivors::Event;
using survivors::EventType;
using survivors::Rank;

// In one tick, so that a blast that hits hundreds stays readable and cheap.
constexpr int most_hits_shown = 5;
constexpr int most_kills_shown = 12;
constexpr Vec2 label_rise{0, -26};

void show_hit(Effects& effects, const Glimpse& glimpse, const Event& hit, Vec2 at) {
    const Colour colour = glimpse.wardrobe.weapons[hit.weapon].colour;
    effects.sparks({.position = at,
                    .colour = colour,
                    .count = 3,
                    .speed = 190,
                    .toward = at - glimpse.hero(),
                    .life = 0.3f,
                    .size = 1.1f});
    effects.number(hit.enemy, static_cast<float>(hit.amount), at - Vec2{0, 12}, label_rise,
                   rgb(0xFFF0D0), hit.amount >= 50 ? 14 : 12);
}

void show_kill(Effects& effects, const Glimpse& glimpse, const Event& kill, Vec2 at) {
    const Costume& costume = glimpse.wardrobe.enemies[kill.kind];
    const auto radius = static_cast<float>(glimpse.set.enemies[kill.kind].radius);
    const Vec2 away = normalized(at - glimpse.hero());
    effects.shatter(costume.figure(), {at, {away.x > 0 ? -radius : radius, radius}},
                    faded(costume.colour, 0.7f), radius * 5, away * 30);
    effects.flash(at, radius * 2.4f, faded(costume.colour, 0.6f));
    if (kill.rank != Rank::Normal) {
        effects.sparks(
            {.position = at, .colour = palette::reward, .count = 60, .speed = 420, .life = 0.9f});
        effects.ring(at, radius * 8, palette::reward, 0.6f);
        effects.shake(kill.rank == Rank::Boss ? 1 : 0.5f);
    }
}

void celebrate(Effects& effects, Vec2 at, Colour colour, float reach) {
    effects.ring(at, reach, colour, 0.7f);
    effects.ring(at, reach * 0.6f, palette::white, 0.45f);
    effects.flash(at, reach * 0.6f, faded(colour, 0.7f), 0.5f);
    effects.sparks({.position = at,
                    .colour = colour,
                    .count = static_cast<int>(reach / 4),
                    .speed = reach * 3,
                    .life = 0.9f,
                    .size = 1.5f});
}

void show_pickup(Effects& effects, const Event& event, Vec2 at) {
    if (event.pickup == survivors::PickupKind::Vacuum) {
        celebrate(effects, at, gem_colour, 300);
        return;
    }
    const bool food = event.pickup == survivors::PickupKind::Food;
    const Colour colour = food ? palette::heal : palette::reward;
    effects.ring(at, 40, colour);
    effects.label(fmt::format("+{:.0f} {}", event.amount, food ? "health" : "gold"),
                  at - Vec2{0, 20}, label_rise, colour, 14);
}

Banners::News chest_news(const Wardrobe& wardrobe, const Event& chest) {
    if (chest.weapon < 0 && chest.passive < 0) {
        return {"TREASURE", fmt::format("{:.0f} gold", chest.amount), palette::reward,
                &props().coin};
    }
    const Costume& item =
        chest.weapon >= 0 ? wardrobe.weapons[chest.weapon] : wardrobe.passives[chest.passive];
    return {"TREASURE", fmt::format("{} rises to level {}", item.name, chest.level),
            palette::reward, &item.figure()};
}

void announce(Banners& banners, const Wardrobe& wardrobe, std::span<const Event> rest) {
    const Event& event = rest.front();
    if (event.type == EventType::Spawn && event.rank == Rank::Boss) {
        const Costume& boss = wardrobe.enemies[event.kind];
        banners.announce({boss.name, "has found you", palette::danger, &boss.figure()});
    } else if (event.type == EventType::Evolve) {
        const Costume& form = wardrobe.weapons[event.weapon];
        banners.announce({form.name, wardrobe.weapons[event.from].name + " has evolved",
                          palette::reward, &form.figure()});
    } else if (event.type == EventType::Chest &&
               (rest.size() == 1 || rest[1].type != EventType::Evolve)) {
        banners.announce(chest_news(wardrobe, event));
    }
}

} // namespace

void Feedback::react(const Glimpse& glimpse, std::span<const Event> events) {
    const Rect screen = Rect::around(glimpse.hero(), glimpse.view.screen);
    int hits = 0;
    int kills = 0;
    for (std::size_t i = 0; i < events.size(); ++i) {
        const Event& event = events[i];
        const Vec2 at = glimpse.view.to_view(event.position);
        announce(banners, glimpse.wardrobe, events.subspan(i));
        if (!screen.contains(at)) {
            continue;
        }
        switch (event.type) {
        case EventType::Hit:
            if (++hits <= most_hits_shown || event.rank != Rank::Normal) {
                show_hit(effects, glimpse, event, at);
            }
            break;
        case EventType::Kill:
            if (++kills <= most_kills_shown || event.rank != Rank::Normal) {
                show_kill(effects, glimpse, event, at);
            }
            break;
        case EventType::Hurt:
            hurt = 1;
            effects.shake(0.55f);
            effects.sparks({.position = at, .colour = palette::danger, .count = 14, .size = 1.5f});
            effects.number(0, -static_cast<float>(event.amount), at - Vec2{0, 22}, label_rise,
                           palette::danger, 16);
            break;
        case EventType::Gem:
            gain = 1;
            effects.flash(at, 14, faded(gem_colour, 0.5f));
            break;
        case EventType::Pickup: show_pickup(effects, event, at); break;
        case EventType::LevelUp: celebrate(effects, at, gem_colour, 110); break;
        case EventType::Chest: celebrate(effects, at, palette::reward, 170); break;
        case EventType::Evolve:
        case EventType::Won: celebrate(effects, at, palette::reward, 460); break;
        case EventType::Lost:
            effects.shatter(props().hero, {at, Vec2{1.3f, 1.3f} * glimpse.view.hero.radius},
                            hero_colour, 120);
            celebrate(effects, at, palette::danger, 220);
            effects.shake(1);
            break;
        default: break;
        }
    }
}

void Feedback::advance(float seconds) {
    effects.advance(seconds);
    banners.advance(seconds);
    hurt = std::max(0.f, hurt - seconds * 2.5f);
    gain = std::max(0.f, gain - seconds * 5);
}

} // namespace pentaglow::client::survivors_scene

#include "client/scenes/breakout/hud.hpp"

#include "client/render/motion.hpp"
#include "client/scenes/breakout/looks.hpp"
#include "games/breakout/shapes.hpp"

#include <fmt/core.h>

namespace pentaglow::client::breakout_scene {
namespace {

constexpr Rect bars_area{28, 996, 440, 68};
constexpr Rect score_area{stage.width - 28 - 440, 996, 440, 68};
constexpr TextStyle hud_label{.colour = palette::muted, .spacing = 0.08f, .rim = palette::black};

TextStyle hud_figure(float size, Colour colour = palette::text) {
    return {.size = size, .colour = colour, .align = Align::Right, .rim = palette::black};
}

Canvas thinned_near_ship(const Canvas& canvas, Rect area, const breakout::World& world) {
    const breakout::Box ship = breakout::ship_box(world.ship.position);
    const Rect reach = Rect::around(area.centre(), area.size() + ship.half_size * 2);
    return canvas.with_opacity(0.55f + distance(ship.centre, reach.nearest(ship.centre)) / 120);
}

// Rounded up, so that a ship that still flies never reads 0.
std::string whole_points(breakout::Health health) {
    return std::to_string((health + breakout::hp(1) - 1) / breakout::hp(1));
}

void draw_magnet_timer(const Canvas& canvas, const breakout::World& world) {
    constexpr int second = breakout::tuning::ticks_per_second;
    const Vec2 at{bars_area.x + 22, bars_area.y - 34};
    const bool endless = world.debug.endless_magnet;
    const float left =
        endless ? 1
                : static_cast<float>(world.ship.magnet_left) / breakout::tuning::magnet_duration;
    canvas.arc(at, 20, 4, -quarter_turn, full_turn * left, solid(magnet_colour));
    canvas.figure(look_of(breakout::PickupKind::MagneticPaddle).sign, at, 11, solid(magnet_colour));
    canvas.text(
        endless ? "MAGNET ON"
                : fmt::format("MAGNET {} s", (world.ship.magnet_left + second - 1) / second),
        at + Vec2{36, 0}, {.colour = magnet_colour, .spacing = 0.08f, .rim = palette::black});
}

void draw_corner_notes(const Screen& screen, const breakout::World& world) {
    const TextStyle style = hud_figure(24, faded(palette::muted, 0.8f));
    Vec2 at{score_area.right(), 28};
    if (screen.frame_rate > 0) {
        screen.flat.text(fmt::format("{:.0f} FPS", screen.frame_rate), at, style);
        at.y += 32;
    }
    if (world.debug.used) {
        screen.flat.text(world.debug.fixed_hull ? "DEBUG: HULL FIXED" : "DEBUG", at,
                         hud_figure(24, palette::reward));
    }
}

} // namespace

Hud::Hud(const breakout::World& world) : shown_score_(world.score) {
    follow(world, 0);
}

void Hud::follow(const breakout::World& world, float seconds) {
    shield_.follow(static_cast<float>(world.ship.shield) / breakout::tuning::ship.full_shield,
                   seconds);
    hull_.follow(static_cast<float>(world.ship.hull) / breakout::tuning::ship.full_hull, seconds);
    shown_score_ = approach<double>(shown_score_, world.score, 0.06f, seconds);
    seconds_ += seconds;
}

void Hud::draw(const Screen& screen, const breakout::World& world) const {
    draw_bars(thinned_near_ship(screen.flat, bars_area, world), world);
    draw_score(thinned_near_ship(screen.flat, score_area, world), world);
    draw_corner_notes(screen, world);
}

void Hud::draw_bars(const Canvas& canvas, const breakout::World& world) const {
    const auto draw_bar = [&](float y, std::string_view name, const Gauge& gauge,
                              breakout::Health health, Colour colour) {
        canvas.text(name, {bars_area.x, y}, hud_label);
        gauge.draw(canvas, {bars_area.x + 112, y - 11, bars_area.width - 172, 22}, colour);
        canvas.text(whole_points(health), {bars_area.right(), y}, hud_figure(24));
    };
    const bool failing = world.ship.hull <= breakout::hp(30);
    draw_bar(bars_area.y + 16, "SHIELD", shield_, world.ship.shield, shield_colour);
    draw_bar(bars_area.y + 52, "HULL", hull_, world.ship.hull,
             failing ? blend(palette::danger, palette::white, 0.4f * pulse(seconds_ * 1.5f))
                     : palette::heal);
    if (magnet_is_on(world)) {
        draw_magnet_timer(canvas, world);
    }
}

void Hud::draw_score(const Canvas& canvas, const breakout::World& world) const {
    constexpr float score_width = 220;
    const float rolling = saturate(static_cast<float>(world.score - shown_score_) / 20);
    TextStyle level = hud_label;
    level.max_width = score_area.width - score_width - 16;
    canvas.text(fmt::format("LEVEL {} OF {}", world.level, level_count(world)),
                {score_area.x, score_area.y + 16}, level);
    const Vec2 left{score_area.x, score_area.y + 52};
    canvas.figure(look_of(breakout::EnemyKind::Scout).whole, left + Vec2{12, 0}, 13,
                  neon(palette::magenta, 2));
    canvas.text(fmt::format("{} LEFT", world.enemies.size()), left + Vec2{34, 0},
                {.spacing = 0.08f, .rim = palette::black});

    TextStyle score = hud_figure(56 + 6 * rolling, blend(palette::text, palette::reward, rolling));
    score.max_width = score_width;
    canvas.text(grouped(std::llround(shown_score_)), {score_area.right(), score_area.centre().y},
                score);
}

} // namespace pentaglow::client::breakout_scene

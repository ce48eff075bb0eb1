#include "client/scenes/breakout/sky.hpp"

#include "client/render/motion.hpp"
#include "client/scenes/breakout/looks.hpp"

namespace pentaglow::client::breakout_scene {
namespace {

constexpr float horizon = 770;
constexpr int star_count = 190;
constexpr float warp_speed = 14;
constexpr Colour grid_colour = rgb(0x8A3CE0);

struct Sunset {
    Colour crown;
    Colour foot;
};

// Levels take these in turn.
constexpr std::array sunsets{Sunset{rgb(0xFF7E7A), rgb(0xC01ED0)},
                             Sunset{rgb(0x3CC8E8), rgb(0x6A2CFF)},
                             Sunset{rgb(0xC83CFF), rgb(0x8A1490)}};

Sunset sunset_of(const Sky::Weather& weather) {
    return sunsets[static_cast<std::size_t>(weather.level - 1) % sunsets.size()];
}

float nearness_of(const Sky::Weather& weather) {
    return (weather.level - 1.f) / std::max(weather.level_count - 1, 1);
}

// The near half of the planet's rings starts at no turn, and the far half at half a turn.
void draw_ring_half(const Canvas& canvas, Vec2 centre, float radius, Angle from, Colour colour) {
    constexpr int steps = 28;
    const Vec2 tilt = direction(degrees(-14));
    for (const auto& [reach, width] : {std::pair{1.42f, 0.008f}, {1.56f, 0.024f}, {1.7f, 0.006f}}) {
        Points points;
        for (int i = 0; i <= steps; ++i) {
            const Vec2 way = direction(from + half_turn * i / steps);
            points.push_back(centre + rotated({way.x, way.y * 0.17f}, tilt) * (radius * reach));
        }
        canvas.path(points, radius * width, solid(colour));
    }
}

float cycle(double turns) {
    return static_cast<float>(turns - std::floor(turns));
}

} // namespace

Sky::Sky(const Weather& weather)
    : nearness_(nearness_of(weather)), crown_(sunset_of(weather).crown),
      foot_(sunset_of(weather).foot) {}

void Sky::follow(const Weather& weather, float seconds) {
    const float change = approach(0.f, 1.f, 0.4f, seconds);
    nearness_ = mix(nearness_, nearness_of(weather), change);
    crown_ = blend(crown_, sunset_of(weather).crown, change);
    foot_ = blend(foot_, sunset_of(weather).foot, change);
    lean_ = approach(lean_, weather.ship.x / stage.centre().x - 1, 0.3f, seconds);
    warp_ = approach(warp_, weather.warping ? 1.f : 0.f, 0.2f, seconds);
    flare_ = approach(flare_, 0.f, 0.18f, seconds);
    travelled_ += seconds * mix(1, warp_speed, warp_);
}

void Sky::draw(const Canvas& canvas) const {
    // Wider than the stage, so that a shake shows no edge.
    const Rect all = stage.inset(-16);
    canvas.box(Rect{all.x, all.y, all.width, horizon - all.y + 2},
               gradient(dimmed(plum, 0.6f), blend(plum, foot_, 0.13f)));
    const float drift = 40 * wave(cycle(travelled_ / 50)) - lean_ * 30;
    canvas.glow({300 + drift, 330}, 430, faded(grid_colour, 0.1f + 0.06f * flare_));
    canvas.glow({1640 - drift, 240}, 380, faded(crown_, 0.06f + 0.04f * flare_));
    draw_stars(canvas);
    draw_planet(canvas);
    draw_mountains(canvas);
    canvas.box(Rect{all.x, horizon, all.width, all.bottom() - horizon},
               gradient(blend(plum, foot_, 0.1f), dimmed(plum, 0.55f)));
    draw_grid(canvas);
    draw_horizon(canvas);
}

void Sky::draw_stars(const Canvas& canvas) const {
    for (std::uint64_t star = 0; star < star_count; ++star) {
        const float near = square(noise(star, 1));
        const float pace = mix(0.003f, 0.03f, near);
        const Vec2 at{fraction_of(noise(star, 2) - lean_ * pace * 1.6f) * stage.width,
                      cycle(noise(star, 3) + travelled_ * pace) * horizon};
        const float twinkle = mix(0.65f, 1, pulse(cycle(noise(star, 4) + travelled_ * 0.3)));
        const Colour colour =
            faded(blend(palette::text, crown_, noise(star, 5) * 0.7f),
                  mix(0.36f, 0.75f, near) * twinkle * saturate(2.2f * (1 - at.y / horizon)));
        canvas.line(at - Vec2{0, warp_ * pace * 5000}, at, mix(1.6f, 3, near),
                    as_light(solid(colour)));
    }
}

void Sky::draw_planet(const Canvas& canvas) const {
    const float radius = mix(200, 400, nearness_);
    const Vec2 centre{stage.centre().x - lean_ * 14, horizon - radius * 0.52f};
    // The larger it is the dimmer, so that it never outshines the fight in front of it.
    const float light = mix(0.44f, 0.31f, nearness_);
    const Colour ring_colour = blend(plum, crown_, 0.34f);
    canvas.glow(centre, radius * 1.75f, faded(blend(foot_, crown_, 0.4f), 0.3f));
    draw_ring_half(canvas, centre, radius, half_turn, ring_colour);
    canvas.circle(centre, radius, solid(blend(plum, foot_, 0.1f)));
    canvas.circle(centre, radius,
                  {.fill = dimmed(crown_, light * 1.1f),
                   .line = dimmed(foot_, light * 0.8f),
                   .pattern = Pattern::Stripes,
                   .pattern_size = radius / 7.5f,
                   .pattern_phase = cycle(travelled_ * 0.12)});
    // Its far side is lit, so that only a rim shines.
    for (const float span : {0.2f, 0.34f, 0.48f}) {
        canvas.arc(centre, radius - 1, 6 - 8 * span, {-0.21f - span / 2}, {span},
                   as_light(solid(faded(crown_, 0.16f))));
    }
    draw_ring_half(canvas, centre, radius, {}, ring_colour);
}

void Sky::draw_mountains(const Canvas& canvas) const {
    static const Figure peak =
        Figure()
            .body({{-1, 1},
                   {-0.5f, -0.05f},
                   {-0.36f, 0.08f},
                   {0, -1},
                   {0.3f, -0.15f},
                   {0.42f, -0.28f},
                   {1, 1}})
            .stroke({{0, -0.97f}, {-0.08f, 0.1f}, {0.14f, 1}}, 0.017f)
            .stroke({{-0.36f, 0.08f}, {-0.08f, 0.1f}, {0.3f, -0.15f}, {0.46f, 1}}, 0.017f)
            .stroke({{-0.36f, 0.08f}, {-0.42f, 1}}, 0.017f)
            .large();
    // Outward from the middle and back to front: x, half width, and how near.
    struct Mountain {
        float x, half_width, near;
    };
    static constexpr std::array<Mountain, 10> range{{{-400, 110, 0},
                                                     {450, 130, 0},
                                                     {-690, 190, 0},
                                                     {760, 200, 0},
                                                     {-290, 70, 0.5f},
                                                     {330, 80, 0.5f},
                                                     {-540, 130, 0.6f},
                                                     {610, 120, 0.6f},
                                                     {-880, 210, 1},
                                                     {930, 170, 1}}};
    for (const auto& [x, half_width, near] : range) {
        const Vec2 half{x < 0 ? half_width : -half_width, half_width * 0.46f};
        const Vec2 centre{stage.centre().x + x - lean_ * mix(24, 50, near), horizon - half.y + 4};
        canvas.figure(peak, {centre, half},
                      {.fill = blend(plum, foot_, mix(0.07f, 0, near)),
                       .line = blend(plum, blend(foot_, grid_colour, near), 0.36f),
                       .width = 2});
    }
}

void Sky::draw_grid(const Canvas& canvas) const {
    constexpr int rows = 12;
    constexpr int columns_each_side = 17;
    const float depth = stage.height + 16 - horizon;
    const float light = 0.3f + 0.3f * flare_ + 0.2f * warp_;
    for (int row = 0; row < rows; ++row) {
        const float near = 1 / (1 + 0.5f * (row + 1 - cycle(travelled_ * 0.9)));
        const float share = (near - 1 / (1 + 0.5f * rows)) / (1 - 1 / (1 + 0.5f * rows));
        const float y = horizon + depth * share;
        canvas.line({-16, y}, {stage.width + 16, y}, 2,
                    as_light(solid(faded(grid_colour, light * mix(0.35f, 1, share)))));
    }
    for (int column = -columns_each_side; column <= columns_each_side; ++column) {
        const float across = column - lean_ * 0.8f;
        canvas.taper(
            {stage.centre().x + across * 60, horizon}, 1.5f, faded(grid_colour, light * 0.4f),
            {stage.centre().x + across * 270, horizon + depth}, 2.5f, faded(grid_colour, light));
    }
}

void Sky::draw_horizon(const Canvas& canvas) const {
    const Vec2 middle{stage.centre().x, horizon};
    canvas.taper(middle, stage.width + 32, faded(foot_, 0.12f), middle + Vec2{0, 70},
                 stage.width + 32, faded(foot_, 0));
    // The planet's light on the ground.
    for (int streak = 0; streak < 9; ++streak) {
        const float down = (streak + cycle(travelled_ * 0.9)) / 9;
        const Vec2 at = middle + Vec2{-lean_ * 14, 6 + 190 * down * down};
        for (const float side : {-1.f, 1.f}) {
            canvas.taper(at, 2 + 9 * down, faded(crown_, 0.3f * (1 - down)),
                         at + Vec2{side * mix(210, 420, nearness_) * (1 - down / 3), 0}, 1,
                         faded(foot_, 0));
        }
    }
    for (const float side : {-1.f, 1.f}) {
        canvas.taper(middle, 3, faded(blend(foot_, crown_, 0.4f), 0.55f),
                     middle + Vec2{side * (middle.x + 16), 0}, 2, faded(foot_, 0.2f));
    }
}

} // namespace pentaglow::client::breakout_scene

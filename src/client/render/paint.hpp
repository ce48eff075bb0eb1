#pragma once

#include "client/render/draw_list.hpp"

namespace pentaglow::client {

/// How a shape is coloured. Lengths are in the canvas's units.
struct Paint {
    Colour fill{};
    Colour line{};
    float width = 0;       ///< Of the outline, which lies just inside the shape.
    float halo = 0;        ///< How far the line's colour glows outside the shape.
    bool additive = false; ///< Adds light, and hides nothing.
    Pattern pattern{};
    float pattern_size = 0;
    float pattern_phase = 0;
};

constexpr Paint solid(Colour colour) {
    return {.fill = colour, .line = colour};
}
constexpr Paint outline(Colour colour, float width) {
    return {.line = colour, .width = width};
}

/// The house style: a crisp outline round a dim fill that hides what is behind it.
constexpr Paint neon(Colour colour, float width) {
    return {.fill = faded(dimmed(colour, 0.2f), 0.92f), .line = colour, .width = width};
}

constexpr Paint gradient(Colour top, Colour bottom) {
    return {.fill = top, .line = bottom, .pattern = Pattern::Fade};
}

constexpr Paint as_light(Paint paint) {
    paint.additive = true;
    return paint;
}

constexpr Paint with_halo(Paint paint, float reach) {
    paint.halo = reach;
    return paint;
}

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
    float size = 24; ///< Of the em.
    Colour colour = palette::text;
    Align align = Align::Left;
    float spacing = 0;   ///< Added between letters, in ems.
    float max_width = 0; ///< If not 0, longer text shrinks to fit, and is cut at half its size.
    Colour rim{};        ///< A glow round the letters; a dark one keeps them legible on anything.
};

} // namespace pentaglow::client

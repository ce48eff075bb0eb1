#pragma once

#include "core/vector.hpp"

#include <cstdint>
#include <optional>
#include <string_view>

namespace pentaglow::client {

/// Each channel 0 to 1. The default is fully transparent.
struct Colour {
    float r = 0;
    float g = 0;
    float b = 0;
    float a = 0;

    bool operator==(const Colour&) const = default;
};

constexpr Colour rgb(std::uint32_t hex) {
    return {((hex >> 16) & 0xFF) / 255.f, ((hex >> 8) & 0xFF) / 255.f, (hex & 0xFF) / 255.f, 1};
}

constexpr Colour faded(Colour colour, float opacity) {
    return {colour.r, colour.g, colour.b, colour.a * opacity};
}

/// Toward black, keeping its opacity.
constexpr Colour dimmed(Colour colour, float brightness) {
    return {colour.r * brightness, colour.g * brightness, colour.b * brightness, colour.a};
}

constexpr Colour blend(Colour from, Colour to, float t) {
    return {mix(from.r, to.r, t), mix(from.g, to.g, t), mix(from.b, to.b, t), mix(from.a, to.a, t)};
}

/// Reads `#RRGGBB`, `#RGB` or a plain name such as `green`.
std::optional<Colour> parse_colour(std::string_view text);

/// What the three games share.
namespace palette {
inline constexpr Colour white = rgb(0xFFFFFF);
inline constexpr Colour black = rgb(0x000000);
inline constexpr Colour night = rgb(0x070B1A);
inline constexpr Colour panel = rgb(0x121A33);
inline constexpr Colour text = rgb(0xEAF2FF);
inline constexpr Colour muted = rgb(0x93A1C4);
inline constexpr Colour danger = rgb(0xFF3355);
inline constexpr Colour heal = rgb(0x5CFFB0);
inline constexpr Colour reward = rgb(0xFFD24A);
inline constexpr Colour cyan = rgb(0x66E0FF);
inline constexpr Colour magenta = rgb(0xE05CD0);
inline constexpr Colour amber = rgb(0xFFC46B);
inline constexpr Colour hitbox = rgb(0x39FF14);
} // namespace palette

} // namespace pentaglow::client

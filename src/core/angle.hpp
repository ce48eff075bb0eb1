#pragma once

// Our own trigonometry: each platform's libm rounds sin and atan2 in its own way.

#include "core/fields.hpp"

#include <pentaglow/vec2.hpp>

#include <compare>

namespace pentaglow {

/// Measured from +x toward +y, in turns, so that right angles and halves of them are exact.
struct Angle {
    float turns = 0;

    auto operator<=>(const Angle&) const = default;
    PENTAGLOW_FIELDS(turns)
};

inline constexpr Angle quarter_turn{0.25f};
inline constexpr Angle half_turn{0.5f};
inline constexpr Angle full_turn{1};

constexpr Angle degrees(float count) {
    return {count / 360};
}
constexpr float to_degrees(Angle angle) {
    return angle.turns * 360;
}

constexpr Angle operator+(Angle a, Angle b) {
    return {a.turns + b.turns};
}
constexpr Angle operator-(Angle a, Angle b) {
    return {a.turns - b.turns};
}
constexpr Angle operator-(Angle a) {
    return {-a.turns};
}
constexpr Angle operator*(Angle a, float k) {
    return {a.turns * k};
}
constexpr Angle operator/(Angle a, float k) {
    return {a.turns / k};
}

/// The unit vector (cos, sin). Exact at right angles.
Vec2 direction(Angle angle);

/// The angle of `v`, above minus half a turn and up to half a turn; 0 for the zero vector.
Angle angle_of(Vec2 v);

/// The shorter way round from `from` to `to`: at most half a turn either way.
Angle turn_between(Angle from, Angle to);

} // namespace pentaglow

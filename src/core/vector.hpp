#pragma once

// Vector maths that gives the same bits everywhere: only IEEE + - * / and square root.

#include <pentaglow/vec2.hpp>

#include <cmath>

namespace pentaglow {

constexpr float square(float x) {
    return x * x;
}
constexpr float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr float cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
constexpr float length_squared(Vec2 v) {
    return dot(v, v);
}
constexpr float distance_squared(Vec2 a, Vec2 b) {
    return length_squared(b - a);
}
inline float length(Vec2 v) {
    return std::sqrt(length_squared(v));
}
inline float distance(Vec2 a, Vec2 b) {
    return length(b - a);
}
inline bool is_finite(Vec2 v) {
    return std::isfinite(v.x) && std::isfinite(v.y);
}

/// A quarter turn, from +x toward +y.
constexpr Vec2 perpendicular(Vec2 v) {
    return {-v.y, v.x};
}

/// `v` turned by the angle that takes +x to the unit vector `axis`.
constexpr Vec2 rotated(Vec2 v, Vec2 axis) {
    return axis * v.x + perpendicular(axis) * v.y;
}

/// `v` at length 1, or `fallback` if it has no length.
inline Vec2 normalized(Vec2 v, Vec2 fallback = {1, 0}) {
    const float size = length(v);
    return size > 0 ? v / size : fallback;
}

/// `v`, cut to `limit` if it is longer.
inline Vec2 limited(Vec2 v, float limit) {
    const float size = length(v);
    return size > limit ? v * (limit / size) : v;
}

/// From `a` at t = 0 to `b` at t = 1. Unlike std::lerp, the same formula in every library.
constexpr float mix(float a, float b, float t) {
    return a + (b - a) * t;
}
constexpr Vec2 mix(Vec2 a, Vec2 b, float t) {
    return a + (b - a) * t;
}

} // namespace pentaglow

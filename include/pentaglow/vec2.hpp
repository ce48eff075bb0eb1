#pragma once

namespace pentaglow {

/// A point or a displacement in the plane.
struct Vec2 {
    float x = 0;
    float y = 0;

    bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 v) {
    return {-v.x, -v.y};
}
constexpr Vec2 operator*(Vec2 v, float k) {
    return {v.x * k, v.y * k};
}
constexpr Vec2 operator*(float k, Vec2 v) {
    return v * k;
}
constexpr Vec2 operator/(Vec2 v, float k) {
    return {v.x / k, v.y / k};
}
constexpr Vec2& operator+=(Vec2& a, Vec2 b) {
    return a = a + b;
}
constexpr Vec2& operator-=(Vec2& a, Vec2 b) {
    return a = a - b;
}
constexpr Vec2& operator*=(Vec2& v, float k) {
    return v = v * k;
}

} // namespace pentaglow

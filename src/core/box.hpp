#pragma once

#include "core/fields.hpp"
#include "core/polygon.hpp"

#include <algorithm>
#include <array>

namespace pentaglow {

/// A rectangle at any angle.
struct Box {
    Vec2 centre;
    Vec2 half;       ///< Half its size along `axis`, and across it.
    Vec2 axis{1, 0}; ///< Of length 1.

    bool operator==(const Box&) const = default;
    PENTAGLOW_FIELDS(centre, half, axis)
};

/// The upright box with these two opposite corners.
inline Box box_between(Vec2 a, Vec2 b) {
    return {(a + b) / 2, Vec2{std::abs(b.x - a.x), std::abs(b.y - a.y)} / 2};
}

/// The corners, as a Polygon.
constexpr std::array<Vec2, 4> corners(const Box& box) {
    const Vec2 along = box.axis * box.half.x;
    const Vec2 across = perpendicular(box.axis) * box.half.y;
    return {box.centre + along - across, box.centre + along + across, box.centre - along + across,
            box.centre - along - across};
}

/// Half the size of the upright box that just holds `box`.
inline Vec2 upright_half(const Box& box) {
    const float c = std::abs(box.axis.x);
    const float s = std::abs(box.axis.y);
    return {c * box.half.x + s * box.half.y, s * box.half.x + c * box.half.y};
}

/// The way from the nearest point of the filled box to `point`; zero inside.
constexpr Vec2 offset_from(const Box& box, Vec2 point) {
    const Vec2 local{dot(point - box.centre, box.axis), cross(box.axis, point - box.centre)};
    const Vec2 nearest{std::clamp(local.x, -box.half.x, box.half.x),
                       std::clamp(local.y, -box.half.y, box.half.y)};
    return rotated(local - nearest, box.axis);
}

inline float distance(const Box& box, Vec2 point) {
    return length(offset_from(box, point));
}

/// The rim counts as inside.
constexpr bool contains(const Box& box, Vec2 point) {
    return offset_from(box, point) == Vec2{};
}

constexpr bool touches(Circle circle, const Box& box) {
    return length_squared(offset_from(box, circle.centre)) <= square(circle.radius);
}

/// The fraction of `motion`, 0 to 1, after which `mover` first touches `target`, if it does.
inline std::optional<float> sweep(Circle mover, Vec2 motion, const Box& target) {
    // Most sweeps miss by far, which shows along the box's axes or across the path.
    const Vec2 middle = mover.centre + motion / 2 - target.centre;
    const float along = std::abs(dot(motion, target.axis));
    const float across = std::abs(cross(motion, target.axis));
    const float margin = mover.radius + 1;
    if (std::abs(dot(middle, target.axis)) > target.half.x + along / 2 + margin ||
        std::abs(cross(middle, target.axis)) > target.half.y + across / 2 + margin ||
        std::abs(cross(middle, motion)) >
            target.half.x * across + target.half.y * along + margin * (along + across)) {
        return std::nullopt;
    }
    return sweep(mover, motion, corners(target));
}

} // namespace pentaglow

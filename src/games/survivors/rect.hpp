#pragma once

#include "core/circle.hpp"

#include <algorithm>

namespace pentaglow::survivors {

/// An upright rectangle.
struct Rect {
    Vec2 low;
    Vec2 high;

    static constexpr Rect around(Vec2 centre, Vec2 half) { return {centre - half, centre + half}; }
    static constexpr Rect around(Circle circle) {
        return around(circle.centre, {circle.radius, circle.radius});
    }
    static constexpr Rect between(Vec2 a, Vec2 b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }

    constexpr Rect widened(float margin) const {
        return {low - Vec2{margin, margin}, high + Vec2{margin, margin}};
    }
};

/// Whether they share a point; rims count.
constexpr bool overlaps(Rect rect, Circle circle) {
    const Vec2 nearest{std::min(std::max(circle.centre.x, rect.low.x), rect.high.x),
                       std::min(std::max(circle.centre.y, rect.low.y), rect.high.y)};
    return distance_squared(nearest, circle.centre) <= square(circle.radius);
}

} // namespace pentaglow::survivors

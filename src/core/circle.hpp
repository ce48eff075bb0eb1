#pragma once

#include "core/vector.hpp"

#include <optional>

namespace pentaglow {

struct Circle {
    Vec2 centre;
    float radius = 0;
};

/// Whether the discs share a point; rims count.
constexpr bool touches(Circle a, Circle b) {
    return distance_squared(a.centre, b.centre) <= square(a.radius + b.radius);
}

/// The fraction of `motion`, 0 to 1, after which `mover` first touches `target`, if it does.
inline std::optional<float> sweep(Circle mover, Vec2 motion, Circle target) {
    if (touches(mover, target)) {
        return 0.f;
    }
    const Vec2 offset = target.centre - mover.centre;
    const float approach = dot(offset, motion);
    const float travel = length_squared(motion);
    if (approach <= 0 || travel == 0) {
        return std::nullopt;
    }
    // Through the miss distance, which keeps its precision when the target is far away.
    const float depth =
        square(mover.radius + target.radius) * travel - square(cross(offset, motion));
    if (depth < 0) {
        return std::nullopt;
    }
    const float time = (approach - std::sqrt(depth)) / travel;
    return time <= 1 ? std::optional(time < 0 ? 0.f : time) : std::nullopt;
}

} // namespace pentaglow

#include "core/polygon.hpp"

#include <algorithm>
#include <limits>

namespace pentaglow {
namespace {

/// Calls `visit(from, to)` for each side.
template <class Visit>
void for_each_side(Polygon polygon, Visit visit) {
    Vec2 from = polygon.back();
    for (const Vec2 to : polygon) {
        visit(from, to);
        from = to;
    }
}

Vec2 nearest_on_side(Vec2 from, Vec2 to, Vec2 point) {
    const Vec2 side = to - from;
    const float along = dot(point - from, side);
    if (along <= 0) {
        return from;
    }
    return along >= length_squared(side) ? to : from + side * (along / length_squared(side));
}

/// Whether all of `other` lies beyond some side of `polygon`.
bool has_separating_side(Polygon polygon, Polygon other) {
    bool found = false;
    for_each_side(polygon, [&](Vec2 from, Vec2 to) {
        const auto beyond = [&](Vec2 corner) { return cross(to - from, corner - from) < 0; };
        found = found || std::ranges::all_of(other, beyond);
    });
    return found;
}

/// When `mover` meets the flat of a side, from outside. Its ends are the caller's to test.
std::optional<float> sweep_side(Circle mover, Vec2 motion, Vec2 from, Vec2 to) {
    const Vec2 side = to - from;
    const float closing = cross(side, motion);
    const float height = cross(mover.centre - from, side);
    if (closing <= 0 || height < 0) {
        return std::nullopt;
    }
    const float time = std::max(0.f, (height - mover.radius * length(side)) / closing);
    if (time > 1) {
        return std::nullopt;
    }
    const float along = dot(mover.centre + motion * time - from, side);
    return along >= 0 && along <= length_squared(side) ? std::optional(time) : std::nullopt;
}

} // namespace

bool contains(Polygon polygon, Vec2 point) {
    return !has_separating_side(polygon, {&point, 1});
}

Vec2 nearest_point(Polygon polygon, Vec2 point) {
    if (contains(polygon, point)) {
        return point;
    }
    Vec2 nearest = polygon.front();
    for_each_side(polygon, [&](Vec2 from, Vec2 to) {
        const Vec2 candidate = nearest_on_side(from, to, point);
        if (distance_squared(candidate, point) < distance_squared(nearest, point)) {
            nearest = candidate;
        }
    });
    return nearest;
}

bool touches(Circle circle, Polygon polygon) {
    return touches(circle, Circle{nearest_point(polygon, circle.centre)});
}

bool touches(Polygon a, Polygon b) {
    return !has_separating_side(a, b) && !has_separating_side(b, a);
}

float gap_between(Polygon a, Polygon b) {
    if (touches(a, b)) {
        return 0;
    }
    float gap = std::numeric_limits<float>::max();
    for (const Vec2 corner : a) {
        gap = std::min(gap, distance(corner, nearest_point(b, corner)));
    }
    for (const Vec2 corner : b) {
        gap = std::min(gap, distance(corner, nearest_point(a, corner)));
    }
    return gap;
}

std::optional<float> sweep(Circle mover, Vec2 motion, Polygon target) {
    if (touches(mover, target)) {
        return 0.f;
    }
    std::optional<float> first;
    const auto keep_earlier = [&](std::optional<float> time) {
        if (time && (!first || *time < *first)) {
            first = time;
        }
    };
    for_each_side(target, [&](Vec2 from, Vec2 to) {
        keep_earlier(sweep_side(mover, motion, from, to));
        keep_earlier(sweep(mover, motion, Circle{to}));
    });
    return first;
}

} // namespace pentaglow

#pragma once

#include "core/circle.hpp"

#include <span>

namespace pentaglow {

/// The corners of a convex polygon, in order from +x toward +y. At least three.
using Polygon = std::span<const Vec2>;

/// The rim counts as inside.
bool contains(Polygon polygon, Vec2 point);

/// The point of the filled polygon that is closest to `point`.
Vec2 nearest_point(Polygon polygon, Vec2 point);

/// Whether the shapes share a point.
bool touches(Circle circle, Polygon polygon);
bool touches(Polygon a, Polygon b);

/// The least distance between the shapes; 0 if they touch.
float gap_between(Polygon a, Polygon b);

/// The fraction of `motion`, 0 to 1, after which `mover` first touches `target`, if it does.
std::optional<float> sweep(Circle mover, Vec2 motion, Polygon target);

} // namespace pentaglow

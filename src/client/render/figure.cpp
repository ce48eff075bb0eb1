#include "client/render/figure.hpp"

#include "core/angle.hpp"
#include "core/rng.hpp"
#include "core/snapshot.hpp"

#include <algorithm>

namespace pentaglow::client {
namespace {

constexpr float far_outside = 4;

float distance_to_part(const Figure::Part& part, Vec2 point) {
    const Points& points = part.points;
    float nearest = distance_squared(point, points.front());
    bool inside = false;
    for (std::size_t i = part.closed ? 0 : 1; i < points.size(); ++i) {
        const Vec2 a = points[i == 0 ? points.size() - 1 : i - 1];
        const Vec2 edge = points[i] - a;
        const float along = dot(point - a, edge) / std::max(length_squared(edge), 1e-12f);
        nearest =
            std::min(nearest, distance_squared(point, a + edge * std::clamp(along, 0.f, 1.f)));
        const bool straddles = (a.y > point.y) != (points[i].y > point.y);
        inside ^= part.closed && straddles && (cross(edge, point - a) > 0) == (edge.y > 0);
    }
    return (inside ? -std::sqrt(nearest) : std::sqrt(nearest)) - part.radius;
}

} // namespace

Points regular_polygon(int corners, float radius, float turns) {
    Points points;
    for (int i = 0; i < corners; ++i) {
        points.push_back(direction({turns + static_cast<float>(i) / corners}) * radius);
    }
    return points;
}

Points star_polygon(int points, float outer, float inner, float turns) {
    Points corners = regular_polygon(2 * points, 1, turns);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        corners[i] *= i % 2 == 0 ? outer : inner;
    }
    return corners;
}

Points arc_points(Vec2 centre, float radius, float from, float to) {
    const int steps = 2 + static_cast<int>(std::abs(to - from) * 32);
    Points points;
    for (int i = 0; i <= steps; ++i) {
        points.push_back(centre +
                         direction({mix(from, to, static_cast<float>(i) / steps)}) * radius);
    }
    return points;
}

Points mirrored(Points half) {
    for (std::size_t i = half.size(); i-- > 0;) {
        if (half[i].x != 0) {
            half.push_back({-half[i].x, half[i].y});
        }
    }
    return half;
}

Figure& Figure::body(Points outline, float rounding) {
    return add({Part::Role::Body, std::move(outline), rounding, true});
}

Figure& Figure::disc(Vec2 centre, float radius) {
    return add({Part::Role::Body, {centre}, radius});
}

Figure& Figure::limb(Points path, float width) {
    return add({Part::Role::Body, std::move(path), width / 2});
}

Figure& Figure::hole(Points outline) {
    return add({Part::Role::Hole, std::move(outline), 0, true});
}

Figure& Figure::round_hole(Vec2 centre, float radius) {
    return add({Part::Role::Hole, {centre}, radius});
}

Figure& Figure::mark(Points outline) {
    return add({Part::Role::Mark, std::move(outline), 0, true});
}

Figure& Figure::dot(Vec2 centre, float radius) {
    return add({Part::Role::Mark, {centre}, radius});
}

Figure& Figure::stroke(Points path, float width) {
    return add({Part::Role::Mark, std::move(path), width / 2});
}

Figure& Figure::twin() {
    Part part = parts_.back();
    for (Vec2& point : part.points) {
        point.x = -point.x;
    }
    return add(std::move(part));
}

Figure& Figure::large() {
    large_ = true;
    key_ = scramble(key_ + 1);
    return *this;
}

Vec2 Figure::distances(Vec2 point) const {
    float to_body = far_outside;
    float to_marks = far_outside;
    for (const Part& part : parts_) {
        const float to_part = distance_to_part(part, point);
        switch (part.role) {
        case Part::Role::Body: to_body = std::min(to_body, to_part); break;
        case Part::Role::Hole: to_body = std::max(to_body, -to_part); break;
        case Part::Role::Mark: to_marks = std::min(to_marks, to_part); break;
        }
    }
    return {to_body, to_marks};
}

Figure& Figure::add(Part part) {
    key_ = scramble(key_ + hash_of(part.points));
    key_ = scramble(key_ + hash_of(part.radius) + 2 * index_of(part.role) + (part.closed ? 1 : 0));
    parts_.push_back(std::move(part));
    return *this;
}

} // namespace pentaglow::client

#pragma once

#include "core/vector.hpp"

#include <cstdint>
#include <vector>

namespace pentaglow::client {

using Points = std::vector<Vec2>;

/// The corners of a regular polygon, the first on +x turned by `turns`.
Points regular_polygon(int corners, float radius = 1, float turns = 0);

/// The same with a notch at `inner` between each two points.
Points star_polygon(int points, float outer, float inner, float turns = 0);

/// Points along a circle, from one angle to another, in turns.
Points arc_points(Vec2 centre, float radius, float from, float to);

/// `half` and then its reflection in x = 0, backwards: a symmetric outline from one side of it.
Points mirrored(Points half);

/// A silhouette in the square from -1 to 1, y down. Its body is drawn with a fill and an outline,
/// and its marks solid in the outline's colour. It costs one quad, however intricate.
///
///     static const Figure kite = Figure().body(mirrored({{0, -1}, {0.7f, 0}, {0, 1}})).dot({},
///     0.2f);
class Figure {
public:
    /// A polygon, or an open path if `closed` is false, grown by `radius`.
    struct Part {
        enum class Role : std::uint8_t { Body, Hole, Mark };
        Role role{};
        Points points;
        float radius = 0;
        bool closed = false;
    };

    Figure& body(Points outline, float rounding = 0);
    Figure& disc(Vec2 centre, float radius);
    /// Adds a thick path to the body.
    Figure& limb(Points path, float width);
    /// Cuts out of the body so far.
    Figure& hole(Points outline);
    Figure& round_hole(Vec2 centre, float radius);

    Figure& mark(Points outline);
    Figure& dot(Vec2 centre, float radius);
    Figure& stroke(Points path, float width);
    /// Adds the last part again, reflected in x = 0.
    Figure& twin();

    /// For a figure drawn over 150 pixels wide: keeps its corners sharp, at four times the memory.
    Figure& large();

    /// Signed distances from `point` to the body (x) and to the marks (y), negative inside.
    Vec2 distances(Vec2 point) const;

    const std::vector<Part>& parts() const { return parts_; }
    bool is_large() const { return large_; }
    /// Equal for equal figures.
    std::uint64_t key() const { return key_; }

private:
    Figure& add(Part part);

    std::vector<Part> parts_;
    std::uint64_t key_ = 0;
    bool large_ = false;
};

} // namespace pentaglow::client

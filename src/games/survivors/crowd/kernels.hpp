#pragma once

// The loops that visit every enemy on every tick. kernels.cpp has them in Highway, for the widest
// instructions that the machine offers; walk_reference.cpp says the same in plain C++.
//
// Any width gives the same bits. Each pair's push is cut to a whole number before it is added, so
// the order of neighbours cannot matter, and the rest is IEEE + - * / and square root, never fused.

#include "games/survivors/crowd/grid.hpp"

namespace pentaglow::survivors {

/// Columns (see column.hpp) of `count` circles. A radius of 0 marks a dead one.
struct Circles {
    const float* x;
    const float* y;
    const float* radius;
    std::size_t count;
};

/// One tick's walk for living bodies that are sorted by `grid`. It only reads them, and each row of
/// the result is its own, so any part of the rows can be worked alone.
struct Walk {
    Circles bodies;
    const float* step; // px a tick
    const std::uint32_t* id;
    const Grid* grid;
    Vec2 hero;
    float* next_x;
    float* next_y;
};

/// Pushes are summed in these units.
inline constexpr float push_units_per_px = 1024;
/// Centres nearer than the root of this give no direction.
inline constexpr float same_point_px2 = 1e-6f;
/// An odd number near 2^32 / the golden ratio, which spreads ids that follow each other.
inline constexpr std::uint32_t id_spreader = 0x9E3779B1;

/// At least one body must be alive.
Extent measure(const Circles& bodies);

/// Each body's cell; for the dead, `grid.cells`.
void find_cells(const Circles& bodies, const Grid& grid, std::int32_t* cell);

/// Each body walks toward the hero, slowed by those in front and turning what it loses into a
/// sidestep, and is pushed by all that it overlaps. A buried one only scatters, its own way.
/// Returns the farthest that any moved along an axis.
float walk(const Walk& job);
float walk_reference(const Walk& job);

/// A direction that belongs to one id, with each part from -1 to 1.
inline Vec2 scatter_of(std::uint32_t id) {
    std::uint32_t bits = id * id_spreader;
    bits = (bits ^ (bits >> 15)) * id_spreader;
    const auto part = [](std::uint32_t half) { return static_cast<float>(half) * 0x1p-15f - 1; };
    return {part(bits >> 16), part(bits & 0xFFFF)};
}

} // namespace pentaglow::survivors

#pragma once

#include "games/pentagon/world.hpp"

namespace pentaglow::pentagon {

/// How many of an arena's walls, from the first, are its boundary.
inline constexpr std::size_t boundary_walls = 4;

Vec2 arena_size(Mode mode, std::size_t players);

/// An arena with nothing in it but its boundary.
Arena open_arena(Vec2 size);

/// The arena of a match, with its random blocks.
Arena make_arena(Mode mode, std::size_t players, Rng& rng);

/// Where each team starts.
std::vector<Vec2> make_starts(Mode mode, const Arena& arena, std::size_t teams, Rng& rng);

/// Anywhere in the centred box of this half size.
inline Vec2 random_point(Rng& rng, Vec2 half) {
    const float x = rng.uniform(-half.x, half.x);
    return {x, rng.uniform(-half.y, half.y)};
}

} // namespace pentaglow::pentagon

#pragma once

#include "core/box.hpp"
#include "games/pentagon/tuning.hpp"

namespace pentaglow::pentagon {

/// A little under a pentagon's radius, so that one sliding along a wall is not in it.
inline constexpr float passing_radius = tuning::body.radius - 2;

/// What a route has to go round.
struct Terrain {
    Vec2 size; ///< Of the arena.
    std::span<const Box> walls;
    std::span<const Box> barriers;
    std::span<const Circle> zones; ///< Those that hold the start or the goal are crossed.
};

struct Route {
    Vec2 waypoint; ///< The first point to make for.
    float length = 0;
};

/// A short way for a pentagon from `from` to `to`, or to the nearest standing room if `to` has
/// none. Of two ways that are much alike it takes the one that goes on along `heading`. None if no
/// way was found among the first few obstacles.
std::optional<Route> find_route(const Terrain& terrain, Vec2 from, Vec2 to, Vec2 heading = {});

/// `place`, moved out of any wall or barrier that a pentagon there would touch.
Vec2 standing_room_near(const Terrain& terrain, Vec2 place);

} // namespace pentaglow::pentagon

#include "games/pentagon/queries.hpp"

namespace pentaglow::pentagon {

std::array<Vec2, 5> outline_of(const Player& player) {
    // The cosines and sines of fifths of a turn.
    constexpr std::array<Vec2, 5> unit{{{1, 0},
                                        {0.309017f, 0.95105652f},
                                        {-0.809017f, 0.58778525f},
                                        {-0.809017f, -0.58778525f},
                                        {0.309017f, -0.95105652f}}};
    const Vec2 axis = aim_vector(player.input.aim) * tuning::body.radius;
    std::array<Vec2, 5> outline;
    std::ranges::transform(unit, outline.begin(),
                           [&](Vec2 corner) { return player.position + rotated(corner, axis); });
    return outline;
}

bool touches(const Player& player, Circle area) {
    return touches(Circle{player.position, tuning::body.radius}, area) &&
           touches(area, outline_of(player));
}

bool touches(const Player& player, Polygon area) {
    return touches(outline_of(player), area);
}

} // namespace pentaglow::pentagon

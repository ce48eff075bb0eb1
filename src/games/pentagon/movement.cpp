#include "games/pentagon/tick.hpp"

namespace pentaglow::pentagon {
namespace {

/// An overlap this small is rounding, not contact.
constexpr float overlap_slack = 0.002f;
/// Enough to settle in a corner. A pentagon that is still squeezed after these stays where it was.
constexpr int sliding_rounds = 4;

/// Moves the disc at `centre` out of `box` by the shortest way. Returns whether it was in it.
bool push_out(Vec2& centre, const Box& box) {
    const Vec2 offset = offset_from(box, centre);
    if (length_squared(offset) >= square(tuning::body.radius - overlap_slack)) {
        return false;
    }
    centre += normalized(offset, {}) * tuning::body.radius - offset;
    return true;
}

bool push_out_of_obstacles(const Tick& tick, TeamId team, Vec2& centre) {
    bool pushed = false;
    tick.walls.for_each_near(
        centre, {tuning::body.radius, tuning::body.radius},
        [&](std::size_t wall) { pushed |= push_out(centre, tick.world.arena.walls[wall]); });
    for (const Barrier& barrier : tick.world.barriers) {
        pushed |= barrier.team != team && push_out(centre, barrier.box);
    }
    return pushed;
}

Vec2 slide(const Tick& tick, const Player& player, Vec2 stride) {
    Vec2 centre = player.position + stride;
    for (int round = 0; round < sliding_rounds; ++round) {
        if (!push_out_of_obstacles(tick, player.team, centre)) {
            return centre;
        }
    }
    return player.position;
}

} // namespace

void move_pentagons(Tick& tick) {
    for (Player& player : tick.world.players) {
        const Move move = tick.orders[player.id].move;
        const Vec2 from = player.position;
        if (player.alive() && move != 0) {
            player.position =
                slide(tick, player, move_vector(move) * (tuning::body.speed / ticks_per_second));
        }
        player.velocity = (player.position - from) * ticks_per_second;
    }
}

} // namespace pentaglow::pentagon

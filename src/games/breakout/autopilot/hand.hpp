#pragma once

#include "games/breakout/autopilot/pilot.hpp"
#include "games/breakout/shapes.hpp"

namespace pentaglow::breakout {

inline constexpr struct {
    float top_speed = 16;
    float acceleration = 1.1f;
    float braking = 0.7f;   // planned, and so below the acceleration
    float settling = 0.25f; // of the last few pixels, each tick
    Ticks start_and_stop = 26;
} hand_tuning;

/// Speeds up, cruises and brakes so as to stop at `target`.
inline void move_hand(Hand& hand, Vec2 target, float ticks = 1) {
    const Vec2 way = target - hand.position;
    const float far = length(way);
    const float speed = std::min({hand_tuning.top_speed, std::sqrt(2 * hand_tuning.braking * far),
                                  far * hand_tuning.settling});
    const Vec2 wanted = far > 0 ? way * (speed / far) : Vec2{};
    hand.velocity += limited(wanted - hand.velocity, hand_tuning.acceleration * ticks);
    hand.position = within_ship_range(hand.position + hand.velocity * ticks);
}

/// From rest to rest.
inline Ticks travel_time(Vec2 from, Vec2 to) {
    return static_cast<Ticks>(distance(from, to) / hand_tuning.top_speed) +
           hand_tuning.start_and_stop;
}

constexpr Vec2 target_at(const Plan& plan, Ticks time) {
    if (time >= plan.done_at) {
        return plan.retreat;
    }
    return time >= plan.leave_at ? plan.meeting : plan.post;
}

} // namespace pentaglow::breakout

#include "games/survivors/autopilot/steering.hpp"

#include "core/angle.hpp"
#include "core/vector.hpp"

#include <algorithm>
#include <array>

namespace pentaglow::survivors {
namespace {

constexpr int headings = 16;

/// The moments ahead at which a course is judged, and how much each counts. The near ones are sure;
/// by the far ones there will have been time to turn, and some of those enemies will be dead.
struct Moment {
    float seconds;
    float weight;
};
constexpr std::array<Moment, 6> moments{
    {{0.12f, 1}, {0.3f, 0.9f}, {0.52f, 0.6f}, {0.8f, 0.35f}, {1.12f, 0.2f}, {1.5f, 0.12f}}};

// A course's score is in levels' worth of experience.
constexpr float blow_cost = 12;         // for one that takes all the health left
constexpr float crowding_share = 0.15f; // of each further blow: grace absorbs them, but they hem in
constexpr float wary_px = 22;           // from this near, a miss starts to count as a blow
constexpr float aim_worth = 0.04f;      // for each enemy that a weapon will reach
constexpr float most_aimed = 4;
constexpr float lane_half_width_px = 16;
constexpr float turn_cost = 0.03f; // for a right angle
constexpr float idle_cost = 0.01f;

float danger_of(const Outlook& outlook, Vec2 velocity) {
    std::array<float, moments.size()> worst{};
    std::array<float, moments.size()> total{};
    for (const Threat& threat : outlook.threats) {
        Vec2 position = threat.position;
        float before = 0;
        for (std::size_t index = 0; index < moments.size(); ++index) {
            const float now = moments[index].seconds;
            const Vec2 to_hero = velocity * now - position;
            const float apart = length(to_hero) + 0.01f;
            const float step = std::min(threat.speed * (now - before), apart);
            position += to_hero * (step / apart);
            const float nearness =
                std::clamp(1 - (apart - step - threat.reach) / wary_px, 0.f, 1.2f);
            const float risk = threat.damage * nearness * nearness;
            worst[index] = std::max(worst[index], risk);
            total[index] += risk;
            before = now;
        }
    }
    float danger = 0;
    for (std::size_t index = 0; index < moments.size(); ++index) {
        danger += moments[index].weight * mix(worst[index], total[index], crowding_share);
    }
    return danger;
}

/// How much of the way to each prize the course covers, by its pull.
float gain_of(const Outlook& outlook, Vec2 velocity) {
    const Vec2 path = velocity * moments.back().seconds;
    const float path2 = length_squared(path);
    if (path2 == 0) {
        return 0;
    }
    float gain = 0;
    for (const Prize& prize : outlook.prizes) {
        const Vec2 nearest = path * std::clamp(dot(prize.position, path) / path2, 0.f, 1.f);
        const float now = std::max(length(prize.position) - prize.reach, 1.f);
        const float then = std::max(distance(nearest, prize.position) - prize.reach, 0.f);
        gain += prize.pull * (now - then) / now;
    }
    return gain;
}

/// How many enemies the course brings under weapons that need placing.
float aim_of(const Outlook& outlook, Vec2 velocity) {
    const auto& [ring, lash, lane] = outlook.arsenal;
    const Vec2 facing = normalized(velocity, outlook.facing);
    const float soon = moments[2].seconds;
    float aimed = 0;
    for (const Threat& threat : outlook.threats) {
        const Vec2 offset = threat.position - velocity * soon;
        const Vec2 then = offset - limited(offset, threat.speed * soon);
        const float ahead = dot(threat.position, facing);
        const bool in_ring = ring > 0 && length_squared(then) < square(ring);
        const bool in_lash = std::abs(then.x) < lash && std::abs(then.y) < lash / 4;
        const bool in_lane = ahead > 0 && ahead < lane &&
                             std::abs(cross(threat.position, facing)) < lane_half_width_px;
        aimed += static_cast<float>(int{in_ring} + int{in_lash} + int{in_lane});
    }
    return std::min(aimed, most_aimed);
}

float score_of(const Outlook& outlook, Vec2 move, Vec2 course) {
    const Vec2 velocity = move * outlook.speed;
    return gain_of(outlook, velocity) + aim_worth * aim_of(outlook, velocity) -
           blow_cost * danger_of(outlook, velocity) -
           turn_cost * distance_squared(move, course) / 2 - (move == Vec2{} ? idle_cost : 0);
}

} // namespace

Vec2 best_course(const Outlook& outlook, Vec2 course) {
    Vec2 best;
    float best_score = score_of(outlook, best, course);
    for (int heading = 0; heading < headings; ++heading) {
        const Vec2 move = direction(full_turn * heading / headings);
        if (const float score = score_of(outlook, move, course); score > best_score) {
            best = move;
            best_score = score;
        }
    }
    return best;
}

} // namespace pentaglow::survivors

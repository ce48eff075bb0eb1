// Where a bot does go: its wish, weighed against bullets and bad ground.

#include "games/pentagon/bots/route.hpp"
#include "games/pentagon/bots/thought.hpp"

namespace pentaglow::pentagon {
namespace {

constexpr int headings_tried = 16;

// What a heading costs. Going exactly the way that the bot wishes earns 1.
constexpr float cost_per_bullet_hp = 0.3f;
constexpr float bullet_margin = 8;
constexpr float hazard_cost = 1.2f;
constexpr float cost_per_hazard_depth = 0.03f;
constexpr float laser_cost = 0.8f;
constexpr float crowding_cost = 0.35f;
constexpr float crowding_radius = 60;
constexpr float turning_cost = 0.15f;
constexpr float fidgeting_cost = 0.4f;

float bullet_cost(const Thought& thought, Vec2 velocity) {
    float cost = 0;
    for (const Threat& threat : thought.threats) {
        const Pass pass = closest_pass(threat, thought.here, velocity);
        if (pass.gap < bullet_margin) {
            const float certainty = std::min(1.f, 1 - pass.gap / bullet_margin);
            const float urgency = 1 - 0.7f * pass.seconds / dodge_horizon;
            cost += threat.bullet.damage_hp * cost_per_bullet_hp * certainty * urgency;
        }
    }
    return cost;
}

float ground_cost(const Thought& thought, Vec2 place) {
    const Sight& sight = thought.sight;
    const bool minds_zones = !thought.mind.wading && sight.shield_left < seconds(1);
    const float zone_depth = minds_zones ? depth_in_zones(sight, place) : 0;
    float cost = zone_depth > 0 ? hazard_cost + zone_depth * cost_per_hazard_depth : 0;
    if (sight.clear_side) {
        cost += distance(place, safe_place_near(sight, place)) * cost_per_hazard_depth;
    }
    for (const Triangle& laser : sight.enemy_lasers) {
        const bool burns = touches(Circle{place, tuning::body.radius}, laser);
        cost += burns ? laser_cost * thought.skill.alertness : 0;
    }
    return cost;
}

float ally_cost(const Thought& thought, Vec2 place) {
    float crowding = 0;
    for (const SeenPentagon& ally : thought.sight.allies) {
        const Vec2 soon = ally.position + ally.velocity * (dodge_horizon / 2);
        crowding = std::max(crowding, 1 - distance(soon, place) / crowding_radius);
    }
    return crowding * crowding_cost;
}

float cost_of(const Thought& thought, Vec2 wish, std::span<const Box> near, Vec2 heading) {
    const float room = free_share(near, {thought.here, passing_radius}, heading * dodge_stride);
    const auto after = [&](float share) {
        return thought.here + heading * (dodge_stride * std::min(share, room));
    };
    // A wall some way off is no reason to turn now.
    const float progress = dot(heading, wish) * std::min(1.f, room * 6);
    const bool fidgets = wish == Vec2{} && heading != Vec2{};
    return bullet_cost(thought, heading * (tuning::body.speed * std::min(1.f, room * 1.5f))) +
           (ground_cost(thought, after(0.15f)) + ground_cost(thought, after(0.35f))) / 2 +
           ally_cost(thought, after(0.5f)) +
           turning_cost * distance(heading, thought.mind.heading) + (fidgets ? fidgeting_cost : 0) -
           progress;
}

/// Tries the wish, standing still and a ring of others, and keeps the best.
Vec2 best_heading(const Thought& thought, Vec2 wish) {
    std::vector<Box> near = thought.obstacles;
    std::erase_if(near, [&](const Box& box) {
        return !touches(Circle{thought.here, dodge_stride + tuning::body.radius}, box);
    });
    Vec2 best = wish;
    float least = cost_of(thought, wish, near, best);
    const auto attempt = [&](Vec2 heading) {
        if (const float cost = cost_of(thought, wish, near, heading); cost < least) {
            best = heading;
            least = cost;
        }
    };
    attempt({});
    const Vec2 axis = normalized(wish);
    for (int i = 0; i < headings_tried; ++i) {
        attempt(rotated(direction(full_turn / headings_tried * i), axis));
    }
    return best;
}

} // namespace

void choose_heading(Thought& thought) {
    Mind& mind = thought.mind;
    const Vec2 wish = wish_of(thought);
    mind.heading = best_heading(thought, wish);
    if (is_pressed(thought)) {
        mind.gaze = thought.sight.self.last_blow->from;
    } else if (wish != Vec2{}) {
        mind.gaze = wish;
    }
}

} // namespace pentaglow::pentagon

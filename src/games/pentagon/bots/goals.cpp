#include "games/pentagon/bots/route.hpp"
#include "games/pentagon/bots/thought.hpp"

namespace pentaglow::pentagon {
namespace {

/// How far a bot goes for a pickup with an enemy's gun on it, and with none.
constexpr float reach_in_a_fight = 220;
constexpr float reach_at_peace = 900;
/// It goes this much further for healing for each point of health that it lacks.
constexpr float reach_per_missing_hp = 4;

/// How far it goes to stand in a barrier of its team's.
constexpr float barrier_reach = 130;
/// Nearer than this, it keeps its distance even from an enemy that it cannot hit.
constexpr float standoff = 330;

bool is_exposed(const Thought& thought) {
    return has_reacted(thought) && thought.mind.mark->open;
}

bool is_safe(const Sight& sight, Vec2 place) {
    return depth_in_zones(sight, place) == 0 &&
           distance(place, safe_place_near(sight, place)) < tuning::body.radius;
}

/// The place that is the shortest walk away, if any is within `reach`.
std::optional<Vec2> nearest_safe(const Thought& thought, std::span<const Vec2> places,
                                 float reach) {
    const Terrain terrain{thought.sight.arena->size, thought.obstacles};
    std::optional<Vec2> nearest;
    for (const Vec2 place : places) {
        if (distance(thought.here, place) >= reach || !is_safe(thought.sight, place)) {
            continue;
        }
        const std::optional<Route> route = find_route(terrain, thought.here, place);
        if (route && route->length < reach) {
            nearest = place;
            reach = route->length;
        }
    }
    return nearest;
}

std::optional<Goal> seek_cover(const Thought& thought) {
    for (const Box& barrier : thought.sight.own_barriers) {
        if (is_exposed(thought) && distance(barrier.centre, thought.here) < barrier_reach &&
            depth_in_zones(thought.sight, barrier.centre) == 0) {
            return Goal{Errand::Shelter, barrier.centre};
        }
    }
    return std::nullopt;
}

std::optional<Goal> seek_healing(const Thought& thought, float reach) {
    const Sight& sight = thought.sight;
    const int missing_hp = tuning::body.health_hp - sight.self.health_hp;
    reach += missing_hp * reach_per_missing_hp;
    if (missing_hp >= tuning::normal_bullet.damage_hp) {
        if (const std::optional<Vec2> unit = nearest_safe(thought, sight.heal_units, reach)) {
            return Goal{Errand::Hurry, *unit};
        }
    }
    if (missing_hp > 0) {
        if (const std::optional<Vec2> zone =
                nearest_safe(thought, sight.own_healing_zones, reach)) {
            // Standing still under fire would cost more than the zone gives.
            const bool inside = distance(*zone, thought.here) < tuning::healing_zone.radius;
            if (!inside || !is_exposed(thought)) {
                return Goal{Errand::Shelter, *zone};
            }
        }
    }
    return std::nullopt;
}

/// Toward the nearest enemy on the minimap.
Goal hunt(const Thought& thought) {
    const Blip* nearest = nullptr;
    for (const Blip& blip : thought.sight.blips) {
        if (blip.team != thought.sight.self.team &&
            (nearest == nullptr || distance_squared(thought.here, blip.position) <
                                       distance_squared(thought.here, nearest->position))) {
            nearest = &blip;
        }
    }
    return {Errand::Roam, nearest != nullptr ? nearest->position : thought.here};
}

} // namespace

std::optional<Goal> detour(const Thought& thought, float reach) {
    reach = is_exposed(thought) ? std::min(reach, reach_in_a_fight) : reach;
    if (const std::optional<Goal> cover = seek_cover(thought)) {
        return cover;
    }
    if (const std::optional<Goal> healing = seek_healing(thought, reach)) {
        return healing;
    }
    if (const std::optional<Vec2> token = nearest_safe(thought, thought.sight.tokens, reach)) {
        return Goal{Errand::Hurry, *token};
    }
    return std::nullopt;
}

Goal engage(const Thought& thought) {
    const Mark& mark = *thought.mind.mark;
    const auto shelters = [&](const Box& barrier) {
        return distance(barrier, mark.position) < tuning::body.radius;
    };
    const bool waiting = distance(thought.here, mark.position) < standoff &&
                         std::ranges::any_of(thought.sight.enemy_barriers, shelters);
    return {mark.open || waiting ? Errand::Fight : Errand::Roam, mark.position};
}

Goal choose_goal(const Thought& thought) {
    const Sight& sight = thought.sight;
    const Vec2 safe = safe_place_near(sight, thought.here);
    if (distance(safe, thought.here) > tuning::body.radius) {
        return {Errand::Hurry, safe_place_near(sight, safe * 0.9f)};
    }
    if (const std::optional<Goal> goal = detour(thought, reach_at_peace)) {
        return *goal;
    }
    Goal goal = has_reacted(thought) ? engage(thought) : hunt(thought);
    goal.place = safe_place_near(sight, goal.place);
    return goal;
}

} // namespace pentaglow::pentagon

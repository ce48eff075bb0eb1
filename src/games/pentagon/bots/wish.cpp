// Where a bot would go if nothing were flying at it.

#include "games/pentagon/bots/route.hpp"
#include "games/pentagon/bots/thought.hpp"

namespace pentaglow::pentagon {
namespace {

/// A route is planned this far ahead at most: what lies beyond can wait.
constexpr float planning_reach = 900;
constexpr float longest_way_round_zones = 500;
constexpr float arrival_radius = 14;
/// A bot turns back when it has less room than this to circle on.
constexpr float circling_room = 45;
/// This far from its favourite range, it moves in or out as fast as it circles.
constexpr float range_tolerance = 110;
/// How far it leans aside when its way lies along an enemy's line of fire.
constexpr float weave = 0.5f;

Vec2 circling_way(const Mood& mood, Vec2 toward) {
    return perpendicular(toward) * (mood.clockwise ? 1.f : -1.f);
}

/// A point that the bot would like on its line of fire: its launcher, or an amplifier.
std::optional<Vec2> point_to_line_up(const Thought& thought, Vec2 toward, float away) {
    if (const std::optional<Launcher>& launcher = thought.sight.self.launcher) {
        return launcher->position;
    }
    for (const Box& amplifier : thought.sight.own_amplifiers) {
        const Vec2 offset = amplifier.centre - thought.here;
        if (dot(offset, toward) > 0 && length(offset) < away &&
            std::abs(cross(toward, offset)) > amplifier.half.y * 0.6f) {
            return amplifier.centre;
        }
    }
    return std::nullopt;
}

void choose_circling_side(Thought& thought, Vec2 toward, float away) {
    Mood& mood = thought.mind.mood;
    if (const std::optional<Vec2> point = point_to_line_up(thought, toward, away)) {
        // Stepping toward a point short of the mark lines it up; beyond the mark, stepping away
        // does.
        const Vec2 offset = *point - thought.here;
        mood.clockwise = (cross(toward, offset) > 0) == (dot(offset, toward) < away);
    }
    const auto is_free = [&](Vec2 way) {
        const Vec2 ahead = thought.here + way * circling_room;
        return free_share(thought.obstacles, {thought.here, passing_radius},
                          ahead - thought.here) == 1 &&
               depth_in_zones(thought.sight, ahead) == 0;
    };
    const Vec2 way = circling_way(mood, toward);
    if (!is_free(way) && is_free(-way)) {
        mood.clockwise = !mood.clockwise;
        mood.until = std::max(mood.until, thought.sight.now + milliseconds(600));
    }
}

float wanted_range(const Thought& thought) {
    if (thought.foe != nullptr && thought.foe->shield_left > thought.sight.shield_left) {
        return thought.skill.range * 2;
    }
    if (thought.sight.shield_left > seconds(1)) {
        return thought.skill.range / 3;
    }
    const bool losing =
        thought.foe != nullptr && thought.foe->health_hp >= 2 * thought.sight.self.health_hp;
    return thought.skill.range * (losing ? 1.4f : 1);
}

Vec2 wish_to_fight(Thought& thought) {
    const Mark& mark = *thought.mind.mark;
    if (thought.mind.mood.dawdling && length(mark.velocity) > tuning::body.speed / 4) {
        return {};
    }
    const Vec2 toward = normalized(mark.position - thought.here);
    const float away = distance(thought.here, mark.position);
    choose_circling_side(thought, toward, away);
    const float closing = std::clamp((away - wanted_range(thought)) / range_tolerance, -1.5f, 1.5f);
    return normalized(toward * closing + circling_way(thought.mind.mood, toward));
}

/// The next point on the way to `place`: round damage zones, unless that is much further.
Vec2 waypoint_to(Thought& thought, Terrain terrain, Vec2 place) {
    Mind& mind = thought.mind;
    const std::optional<Route> direct = find_route(terrain, thought.here, place, mind.heading);
    if (!direct) {
        return place;
    }
    if (mind.wading) {
        return direct->waypoint;
    }
    terrain.zones = thought.sight.damage_zones;
    const std::optional<Route> dry =
        terrain.zones.empty() ? direct : find_route(terrain, thought.here, place, mind.heading);
    mind.wading = !dry || dry->length > direct->length + longest_way_round_zones;
    return mind.wading ? direct->waypoint : dry->waypoint;
}

Vec2 wish_to_travel(Thought& thought) {
    const Sight& sight = thought.sight;
    const Terrain terrain{sight.arena->size, sight.arena->walls, sight.enemy_barriers};
    Vec2 place = thought.goal.place;
    if (distance(thought.here, standing_room_near(terrain, place)) < arrival_radius) {
        thought.mind.wading = false;
        return {};
    }
    // The long walls of Capture the Flag need the whole way planned.
    if (sight.mode == Mode::Standard) {
        place = thought.here + limited(place - thought.here, planning_reach);
    }
    const Vec2 leg = waypoint_to(thought, terrain, place) - thought.here;
    const Vec2 way = normalized(leg, {});

    const std::optional<Mark>& mark = thought.mind.mark;
    if (mark && mark->open && length(leg) > dodge_stride &&
        std::abs(cross(way, normalized(mark->position - thought.here))) < weave / 2) {
        return normalized(way + circling_way(thought.mind.mood, way) * weave);
    }
    return way;
}

} // namespace

Vec2 wish_of(Thought& thought) {
    const bool fighting = thought.goal.errand == Errand::Fight;
    // Once in, it wades on to the far side, or it would back out and start again.
    thought.mind.wading &= !fighting && depth_in_zones(thought.sight, thought.here) > 0;
    return fighting ? wish_to_fight(thought) : wish_to_travel(thought);
}

} // namespace pentaglow::pentagon

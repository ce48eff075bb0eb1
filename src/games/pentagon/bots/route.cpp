// A* over the corners of obstacles. A corner joins the search only once its obstacle has been found
// in the way, so a route costs a handful of sweeps and nothing has to be built or kept.

#include "games/pentagon/bots/route.hpp"

#include "core/angle.hpp"

#include <limits>
#include <vector>

namespace pentaglow::pentagon {
namespace {

/// Corners stand this far out on both axes, which still fits the narrowest gap between walls.
constexpr float corner_room = tuning::body.radius + 5;
constexpr float zone_room = tuning::body.radius + 8;
constexpr int corners_per_zone = 6;
/// Puts the sides of that hexagon just outside the zone's room.
constexpr float zone_corner_scale = 1.25f;
constexpr std::size_t most_corners = 64;
/// What turning right round counts for. Without it, two bots with a wall between them would mirror
/// each other for ever.
constexpr float turning_back_length = 300;

class RouteSearch {
public:
    RouteSearch(const Terrain& terrain, Vec2 from, Vec2 to, Vec2 heading)
        : half_(terrain.size / 2), heading_(heading), points_{from, to} {
        boxes_.assign(terrain.walls.begin(), terrain.walls.end());
        boxes_.insert(boxes_.end(), terrain.barriers.begin(), terrain.barriers.end());
        for (const Circle& zone : terrain.zones) {
            const float nearest = std::min(distance(zone.centre, from), distance(zone.centre, to));
            if (nearest > zone.radius + tuning::body.radius) {
                zones_.push_back({zone.centre, std::min(zone.radius + zone_room, nearest - 1)});
            }
        }
    }

    std::optional<Route> run() {
        while (points_.size() <= most_corners) {
            const std::vector<Vec2> path = shortest_known_path();
            if (path.empty()) {
                break;
            }
            if (!learn_what_blocks(path)) {
                return Route{path[1], length_of(path)};
            }
        }
        return std::nullopt;
    }

private:
    static constexpr std::size_t start = 0;
    static constexpr std::size_t goal = 1;

    static bool blocks(const Box& box, Vec2 from, Vec2 to) {
        return sweep({from, passing_radius}, to - from, box).has_value();
    }

    static bool blocks(Circle zone, Vec2 from, Vec2 to) {
        return sweep({from}, to - from, zone).has_value();
    }

    static float length_of(const std::vector<Vec2>& path) {
        float total = 0;
        for (std::size_t i = 1; i < path.size(); ++i) {
            total += distance(path[i - 1], path[i]);
        }
        return total;
    }

    float cost_of_leg(std::size_t from, std::size_t to) const {
        const Vec2 leg = points_[to] - points_[from];
        // Going straight there is never second best.
        const float against = from == start && to != goal ? -dot(normalized(leg), heading_) : 0;
        return length(leg) + std::max(0.f, against) * turning_back_length;
    }

    bool is_known_open(Vec2 from, Vec2 to) const {
        const auto in_the_way = [&](const auto& obstacle) { return blocks(obstacle, from, to); };
        return std::ranges::none_of(known_zones_, in_the_way) &&
               std::ranges::none_of(known_boxes_, in_the_way);
    }

    /// The shortest path that avoids the known obstacles; empty if there is none.
    std::vector<Vec2> shortest_known_path() const {
        constexpr float unreached = std::numeric_limits<float>::max();
        struct Visit {
            float cost = unreached;
            float promise = unreached; ///< With the straight way on; unreached again once done.
            std::size_t parent = start;
        };
        std::vector<Visit> visits(points_.size());
        visits[start] = {0, 0};
        while (true) {
            const auto next = std::ranges::min_element(visits, {}, &Visit::promise);
            auto at = static_cast<std::size_t>(next - visits.begin());
            if (next->promise == unreached) {
                return {};
            }
            if (at == goal) {
                std::vector<Vec2> path{points_[goal]};
                while (at != start) {
                    at = visits[at].parent;
                    path.insert(path.begin(), points_[at]);
                }
                return path;
            }
            next->promise = unreached;
            for (std::size_t i = goal; i < points_.size(); ++i) {
                const float cost = next->cost + cost_of_leg(at, i);
                if (cost < visits[i].cost && is_known_open(points_[at], points_[i])) {
                    visits[i] = {cost, cost + distance(points_[i], points_[goal]), at};
                }
            }
        }
    }

    /// Makes known what lies across the first blocked leg. Returns whether there was one.
    bool learn_what_blocks(const std::vector<Vec2>& path) {
        for (std::size_t i = 1; i < path.size(); ++i) {
            const std::size_t learnt = learn(boxes_, known_boxes_, path[i - 1], path[i]);
            if (learnt + learn(zones_, known_zones_, path[i - 1], path[i]) > 0) {
                return true;
            }
        }
        return false;
    }

    template <class Shape>
    std::size_t learn(std::vector<Shape>& unknown, std::vector<Shape>& known, Vec2 from, Vec2 to) {
        return std::erase_if(unknown, [&](const Shape& obstacle) {
            if (!blocks(obstacle, from, to)) {
                return false;
            }
            known.push_back(obstacle);
            add_corners(obstacle);
            return true;
        });
    }

    void add_corners(Box box) {
        box.half += {corner_room, corner_room};
        for (const Vec2 corner : corners(box)) {
            add_point(corner);
        }
    }

    void add_corners(Circle zone) {
        for (int i = 0; i < corners_per_zone; ++i) {
            add_point(zone.centre + direction(full_turn / corners_per_zone * i) * zone.radius *
                                        zone_corner_scale);
        }
    }

    void add_point(Vec2 point) {
        // A corner that the bot stands on would give it no direction.
        if (contains(Box{{}, half_ - Vec2{corner_room, corner_room}}, point) &&
            distance(point, points_[start]) > 1) {
            points_.push_back(point);
        }
    }

    Vec2 half_;
    Vec2 heading_;
    std::vector<Vec2> points_;
    std::vector<Box> boxes_;
    std::vector<Circle> zones_;
    std::vector<Box> known_boxes_;
    std::vector<Circle> known_zones_;
};

/// Moves `place` straight out through the nearest side, if a pentagon there would touch `box`.
void step_clear(Vec2& place, const Box& box) {
    if (!touches(Circle{place, passing_radius + 1}, box)) {
        return;
    }
    const Vec2 local{dot(place - box.centre, box.axis), cross(box.axis, place - box.centre)};
    const Vec2 out = box.half + Vec2{tuning::body.radius, tuning::body.radius};
    const Vec2 moved = out.x - std::abs(local.x) < out.y - std::abs(local.y)
                           ? Vec2{local.x < 0 ? -out.x : out.x, local.y}
                           : Vec2{local.x, local.y < 0 ? -out.y : out.y};
    place = box.centre + rotated(moved, box.axis);
}

} // namespace

Vec2 standing_room_near(const Terrain& terrain, Vec2 place) {
    const Vec2 half = terrain.size / 2 - Vec2{tuning::body.radius, tuning::body.radius};
    place = {std::clamp(place.x, -half.x, half.x), std::clamp(place.y, -half.y, half.y)};
    for (const std::span<const Box> boxes : {terrain.barriers, terrain.walls}) {
        for (const Box& box : boxes) {
            step_clear(place, box);
        }
    }
    return place;
}

std::optional<Route> find_route(const Terrain& terrain, Vec2 from, Vec2 to, Vec2 heading) {
    return RouteSearch(terrain, from, standing_room_near(terrain, to), heading).run();
}

} // namespace pentaglow::pentagon

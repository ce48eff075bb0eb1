#include "games/pentagon/bots/thought.hpp"

namespace pentaglow::pentagon {
namespace {

/// Kept between a bot's skin and a damage zone, which grows.
constexpr float zone_margin = 4;
/// Kept between a bot's centre and the mist while it closes, and once it has stopped.
constexpr float closing_mist_margin = 120;
constexpr float settled_mist_margin = 45;

/// The same answer for as long as the bullet flies, but another for each bot.
bool catches_eye(const Thought& thought, const SeenBullet& bullet) {
    Rng glance = Rng::seeded(bullet.key, thought.sight.self.id);
    return bullet.age >= thought.skill.reaction && glance.unit() < thought.skill.alertness;
}

} // namespace

std::vector<Box> obstacles_in_view(const Sight& sight) {
    std::vector<Box> obstacles = sight.enemy_barriers;
    for (const Box& wall : sight.arena->walls) {
        const Vec2 offset = wall.centre - sight.self.position;
        const Vec2 reach = tuning::view_size / 2 + upright_half(wall);
        if (std::abs(offset.x) <= reach.x && std::abs(offset.y) <= reach.y) {
            obstacles.push_back(wall);
        }
    }
    return obstacles;
}

float free_share(std::span<const Box> obstacles, Circle mover, Vec2 motion) {
    float share = 1;
    for (const Box& obstacle : obstacles) {
        share = std::min(share, sweep(mover, motion, obstacle).value_or(1));
    }
    return share;
}

bool has_open_shot(const Thought& thought, Vec2 target) {
    const Circle bullet{thought.here, tuning::normal_bullet.radius};
    return free_share(thought.obstacles, bullet, target - thought.here) == 1;
}

bool has_reacted(const Thought& thought) {
    const std::optional<Mark>& mark = thought.mind.mark;
    return mark && thought.sight.now - mark->noticed_at >= thought.skill.reaction;
}

bool is_pressed(const Thought& thought) {
    const std::optional<Ticks>& since = thought.mind.pressed_since;
    return since && thought.sight.self.last_blow &&
           thought.sight.now - *since >= thought.skill.reaction;
}

Pass closest_pass(const Threat& threat, Vec2 position, Vec2 velocity) {
    const Vec2 offset = threat.bullet.position - position;
    const Vec2 closing = threat.bullet.velocity - velocity;
    const float time = std::clamp(-dot(offset, closing) / std::max(length_squared(closing), 1.f),
                                  0.f, threat.seconds);
    return {length(offset + closing * time) - threat.bullet.radius - tuning::body.radius, time};
}

void notice_threats(Thought& thought) {
    const Sight& sight = thought.sight;
    if (sight.shield_left > milliseconds(700)) {
        return;
    }
    for (const SeenBullet& bullet : sight.enemy_bullets) {
        Threat threat{bullet, dodge_horizon};
        const Pass pass = closest_pass(threat, thought.here, {});
        const bool within_reach = pass.gap < tuning::body.speed * pass.seconds * 1.2f;
        if (!within_reach || !catches_eye(thought, bullet)) {
            continue;
        }
        if (!bullet.passes_walls) {
            const Circle disc{bullet.position, bullet.radius};
            const Vec2 path = bullet.velocity * dodge_horizon;
            threat.seconds *= std::min(free_share(thought.obstacles, disc, path),
                                       free_share(sight.own_barriers, disc, path));
        }
        thought.threats.push_back(threat);
    }
}

float depth_in_zones(const Sight& sight, Vec2 place) {
    float depth = 0;
    for (const Circle& zone : sight.damage_zones) {
        const float reach = zone.radius + tuning::body.radius + zone_margin;
        if (distance_squared(zone.centre, place) < square(reach)) {
            depth += reach - distance(zone.centre, place);
        }
    }
    return depth;
}

Vec2 safe_place_near(const Sight& sight, Vec2 place) {
    Vec2 half = sight.arena->size / 2 - Vec2{tuning::body.radius, tuning::body.radius};
    if (sight.clear_side) {
        const bool closing = *sight.clear_side > tuning::arena.duel_side;
        const float reach =
            *sight.clear_side / 2 - (closing ? closing_mist_margin : settled_mist_margin);
        half = {reach, reach};
    }
    return {std::clamp(place.x, -half.x, half.x), std::clamp(place.y, -half.y, half.y)};
}

} // namespace pentaglow::pentagon

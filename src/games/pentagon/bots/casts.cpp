#include "games/pentagon/bots/thought.hpp"
#include "games/pentagon/queries.hpp"

namespace pentaglow::pentagon {
namespace {

using Plan = std::optional<PlannedCast>;

/// A plan whose cue has not come by then is dropped.
constexpr Ticks patience = milliseconds(600);

constexpr float big_bullet_range = 480;
constexpr float penta_shot_range = 300;
constexpr float smash_range = 420;
constexpr int smash_above_hp = 40;
constexpr float least_jump = 300;
constexpr float ambush_range = 150;
constexpr int escape_below_hp = 50;
constexpr int heal_below_hp = 70;
constexpr int heal_in_a_fight_below_hp = 40;
constexpr float nursing_range = 300;
constexpr float amplifier_offset = 70;
constexpr float least_amplifier_range = 160;
constexpr float barrier_offset = 70;
constexpr std::size_t bullets_worth_glue = 4;
constexpr float launcher_beyond_mark = 160;
/// A launcher that has caught nobody for this long is fired off, to be placed anew.
constexpr Ticks launcher_patience = seconds(7);

/// How far off the mark is, if it is something that a bullet would hurt now.
std::optional<float> open_range(const Thought& thought) {
    if (!has_reacted(thought) || !thought.mind.mark->open ||
        (thought.foe != nullptr && thought.foe->shield_left > 0)) {
        return std::nullopt;
    }
    return distance(thought.here, thought.mind.mark->position);
}

Vec2 toward_mark(const Thought& thought) {
    return normalized(thought.mind.mark->position - thought.here);
}

Plan at_once(const Thought& thought) {
    return PlannedCast{Cue::Now, thought.here};
}

Plan shot_within(const Thought& thought, float range, const tuning::BulletTuning& bullet) {
    if (open_range(thought).value_or(range) >= range) {
        return std::nullopt;
    }
    return PlannedCast{Cue::OnMark, thought.mind.mark->position, bullet.speed};
}

/// As far along `offset` as the cursor reaches, and inside the arena.
Vec2 within_cursor_reach(const Thought& thought, Vec2 offset) {
    // Short of the view's edge, as the bot moves on while its cursor gets there.
    const Vec2 half = tuning::view_size * 0.45f;
    const float excess = std::max({1.f, std::abs(offset.x) / half.x, std::abs(offset.y) / half.y});
    return safe_place_near(thought.sight, thought.here + offset / excess);
}

Plan placed_at(const Thought& thought, Vec2 offset) {
    return PlannedCast{Cue::OnPlace, within_cursor_reach(thought, offset)};
}

Plan plan_smash(const Thought& thought) {
    const SeenPentagon* foe = thought.foe;
    if (foe == nullptr || !has_reacted(thought) || foe->shield_left > 0 ||
        foe->health_hp < smash_above_hp || distance(thought.here, foe->position) > smash_range) {
        return std::nullopt;
    }
    return PlannedCast{Cue::OnMark, foe->position, tuning::smash_bullet.bullet.speed};
}

Plan jump_along(const Thought& thought, Vec2 offset) {
    const Sight& sight = thought.sight;
    const Vec2 place = within_cursor_reach(thought, offset);
    const auto crowds = [&](const Box& box) {
        return distance(box, place) < tuning::body.radius + 2;
    };
    if (distance(thought.here, place) < least_jump || depth_in_zones(sight, place) > 0 ||
        std::ranges::any_of(thought.obstacles, crowds)) {
        return std::nullopt;
    }
    return PlannedCast{Cue::OnPlace, place};
}

/// To behind a weaker enemy who has taken cover.
Plan plan_ambush(const Thought& thought) {
    const SeenPentagon* foe = thought.foe;
    if (foe == nullptr || !has_reacted(thought) || thought.mind.mark->open ||
        foe->health_hp >= thought.sight.self.health_hp) {
        return std::nullopt;
    }
    return jump_along(thought, foe->position - thought.here + toward_mark(thought) * ambush_range);
}

/// On toward a pressing goal, into a fight that it can win, or out of one that it is losing.
Plan plan_teleportation(const Thought& thought) {
    const Sight& sight = thought.sight;
    if (thought.goal.errand == Errand::Hurry) {
        return jump_along(thought, thought.goal.place - thought.here);
    }
    if (sight.self.health_hp > escape_below_hp) {
        return plan_ambush(thought);
    }
    if (!is_pressed(thought) || sight.shield_left > 0) {
        return std::nullopt;
    }
    const Vec2 back = sight.self.last_blow->from * -tuning::view_size.x;
    for (const Vec2 offset : {back, perpendicular(back), -perpendicular(back)}) {
        if (const Plan plan = jump_along(thought, offset)) {
            return plan;
        }
    }
    return std::nullopt;
}

Plan plan_healing_zone(const Thought& thought) {
    const Sight& sight = thought.sight;
    const int below_hp = open_range(thought) ? heal_in_a_fight_below_hp : heal_below_hp;
    if (sight.self.health_hp <= below_hp && depth_in_zones(sight, thought.here) == 0 &&
        safe_place_near(sight, thought.here) == thought.here) {
        return at_once(thought);
    }
    for (const SeenPentagon& ally : sight.allies) {
        if (ally.health_hp <= heal_in_a_fight_below_hp &&
            distance(ally.position, thought.here) < nursing_range) {
            return placed_at(thought, ally.position - thought.here);
        }
    }
    return std::nullopt;
}

Plan plan_amplifier(const Thought& thought) {
    const float range = open_range(thought).value_or(0);
    if (thought.goal.errand != Errand::Fight || range < least_amplifier_range ||
        range > thought.skill.range * 1.5f) {
        return std::nullopt;
    }
    return placed_at(thought, toward_mark(thought) * amplifier_offset);
}

/// Where it has a line on an enemy, or where the bot has come to stay.
Plan plan_turret(const Thought& thought) {
    const bool posted = thought.sight.mode == Mode::CaptureTheFlag &&
                        thought.goal.errand == Errand::Roam && thought.mind.heading == Vec2{};
    return posted || open_range(thought) ? at_once(thought) : std::nullopt;
}

/// Round itself in a fight, to shoot out of; on the run, across the line of fire.
Plan plan_barrier(const Thought& thought) {
    const Sight& sight = thought.sight;
    const auto too_close = [&](const SeenPentagon& enemy) {
        return distance(enemy.position, thought.here) <
               barrier_offset + tuning::barrier.side * 1.2f;
    };
    if (!is_pressed(thought) || sight.shield_left > 0 ||
        std::ranges::any_of(sight.enemies, too_close)) {
        return std::nullopt;
    }
    if (thought.goal.errand == Errand::Fight && depth_in_zones(sight, thought.here) == 0) {
        return at_once(thought);
    }
    return placed_at(thought, sight.self.last_blow->from * barrier_offset);
}

Plan plan_glue(const Thought& thought) {
    const auto closing = [&](const SeenBullet& bullet) {
        return !bullet.passes_walls && dot(bullet.velocity, thought.here - bullet.position) > 0;
    };
    const bool under_fire = !thought.threats.empty() || is_pressed(thought);
    const auto incoming =
        static_cast<std::size_t>(std::ranges::count_if(thought.sight.enemy_bullets, closing));
    return under_fire && incoming >= bullets_worth_glue ? at_once(thought) : std::nullopt;
}

/// The launcher goes behind the mark, and fires when an enemy seems to be in between.
Plan plan_laser(const Thought& thought) {
    const Sight& sight = thought.sight;
    if (!sight.self.launcher) {
        if (!has_reacted(thought)) {
            return std::nullopt;
        }
        const Vec2 to_mark = thought.mind.mark->position - thought.here;
        return placed_at(thought, to_mark + toward_mark(thought) * launcher_beyond_mark);
    }
    const Vec2 to_launcher = sight.self.launcher->position - thought.here;
    const Triangle believed = laser_triangle(
        thought.here, thought.here + rotated(to_launcher, direction(thought.mind.drift)));
    const auto caught = [&](Vec2 place) {
        return touches(Circle{place, tuning::gun_turret.radius}, believed);
    };
    const auto burns = [&](const SeenPentagon& enemy) {
        return enemy.shield_left == 0 && caught(enemy.position);
    };
    const bool stale = sight.now - sight.self.launcher->placed_at > launcher_patience;
    return stale || std::ranges::any_of(sight.enemies, burns) ||
                   std::ranges::any_of(sight.enemy_turrets, caught)
               ? at_once(thought)
               : std::nullopt;
}

Plan plan_for(const Thought& thought, Ability ability) {
    switch (ability) {
    case Ability::BigBullet:
        return shot_within(thought, big_bullet_range, tuning::big_bullet.bullet);
    case Ability::PentaShot:
        return shot_within(thought, penta_shot_range, tuning::penta_shot.bullet);
    case Ability::Teleportation: return plan_teleportation(thought);
    case Ability::HealingZone: return plan_healing_zone(thought);
    case Ability::BulletAmplifier: return plan_amplifier(thought);
    case Ability::SmashBullet: return plan_smash(thought);
    case Ability::GunTurret: return plan_turret(thought);
    case Ability::Barrier: return plan_barrier(thought);
    case Ability::BulletGlue: return plan_glue(thought);
    case Ability::Laser: return plan_laser(thought);
    }
    return std::nullopt;
}

} // namespace

void consider_shield(Thought& thought) {
    const Sight& sight = thought.sight;
    int incoming_hp = 0;
    for (const Threat& threat : thought.threats) {
        const Pass pass =
            closest_pass(threat, thought.here, thought.mind.heading * tuning::body.speed);
        incoming_hp += pass.gap < 0 ? threat.bullet.damage_hp : 0;
    }
    const bool carrying = sight.enemy_flag.carrier == sight.self.id;
    const int below_hp = thought.skill.shield_below_hp + (carrying ? tuning::heal_unit.heal_hp : 0);
    const bool in_danger = incoming_hp > 0 || is_pressed(thought);
    thought.mind.wants_shield =
        sight.shield_ready && in_danger && sight.self.health_hp - incoming_hp <= below_hp;
}

void consider_casts(Thought& thought) {
    Mind& mind = thought.mind;
    const Sight& sight = thought.sight;
    if (mind.cast && sight.now - mind.cast->planned_at < patience) {
        return;
    }
    mind.cast.reset();
    if (!mind.rng.chance(thought.skill.cast_chance)) {
        return;
    }
    for (std::size_t slot = 0; slot < sight.dials.size() && !mind.cast; ++slot) {
        if (sight.dials[slot].ready) {
            mind.cast = plan_for(thought, sight.dials[slot].ability);
        }
        if (mind.cast) {
            mind.cast->slot = static_cast<std::uint8_t>(slot);
            mind.cast->planned_at = sight.now;
        }
    }
}

} // namespace pentaglow::pentagon

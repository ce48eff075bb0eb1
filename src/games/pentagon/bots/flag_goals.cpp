#include "games/pentagon/bots/thought.hpp"
#include "games/pentagon/queries.hpp"

namespace pentaglow::pentagon {
namespace {

// Places are for team 0.
constexpr Vec2 guard_post{-1720, 170};
constexpr Vec2 enemy_gap{1480, 625};

/// The last of every so many in a team guards its flag.
constexpr int players_per_guard = 4;
/// After this long, guards join the attack, so that no match drags.
constexpr Ticks all_out_after = seconds(5 * 60);
/// A guard takes on whoever comes this near to the flag.
constexpr float guarded_radius = 800;
/// An attacker or an escort stops to fight a mark this near.
constexpr float skirmish_range = 430;
/// This near to the enemy flag, an attacker runs for it whatever else is going on.
constexpr float dash_range = 450;
constexpr float escort_gap = 130;
/// An escort further than this from the carrier breaks off a fight.
constexpr float escort_leash = 420;
constexpr float detour_reach = 200;

TeamId own_team(const Thought& thought) {
    return thought.sight.self.team;
}

/// `place`, mirrored into the bot's own lane and seen from its own side.
Vec2 in_lane(const Thought& thought, Vec2 place) {
    return on_side_of(own_team(thought), {place.x, thought.mind.upper_lane ? place.y : -place.y});
}

bool mark_within(const Thought& thought, Vec2 of, float range) {
    return has_reacted(thought) && distance(thought.mind.mark->position, of) < range;
}

bool in_skirmish(const Thought& thought) {
    return mark_within(thought, thought.here, skirmish_range) && thought.mind.mark->open;
}

/// Heads off the enemy who has our flag, on the way to their base.
Goal chase(const Thought& thought) {
    const Sight& sight = thought.sight;
    const Vec2 carrier = sight.own_flag.position;
    const Vec2 way_home = flag_home(other_team(own_team(thought))) - carrier;
    const bool ahead = dot(thought.here - carrier, way_home) > 0;
    const bool on_carrier = thought.foe != nullptr && thought.foe->has_flag;
    if (in_skirmish(thought) && (ahead || !on_carrier || length(way_home) < dash_range)) {
        return engage(thought);
    }
    return {Errand::Hurry, carrier + limited(way_home, distance(thought.here, carrier) / 2)};
}

Goal carry(const Thought& thought) {
    const Sight& sight = thought.sight;
    const Vec2 home = capture_area(own_team(thought)).centre;
    if (!sight.own_flag.carrier) {
        return {Errand::Hurry, home};
    }
    // Nobody scores until our flag is back. With no ally alive to fetch it, that falls to us.
    if (std::ranges::count(sight.blips, own_team(thought), &Blip::team) == 1) {
        return chase(thought);
    }
    if (distance(thought.here, home) < guarded_radius && in_skirmish(thought)) {
        return engage(thought);
    }
    return detour(thought, detour_reach).value_or(Goal{Errand::Hurry, home});
}

Goal escort(const Thought& thought) {
    const Vec2 carrier = thought.sight.enemy_flag.position;
    if (in_skirmish(thought) && distance(thought.here, carrier) < escort_leash) {
        return engage(thought);
    }
    const Vec2 danger =
        thought.foe != nullptr ? thought.foe->position : flag_home(own_team(thought));
    const Vec2 toward = normalized(danger - carrier);
    const Vec2 aside = perpendicular(toward) * (thought.mind.upper_lane ? 0.5f : -0.5f);
    return {Errand::Roam, carrier + (toward + aside) * escort_gap};
}

Goal guard(const Thought& thought) {
    const auto in_base = [&](Vec2 place) {
        return on_side_of(own_team(thought), place).x < -enemy_gap.x;
    };
    // It does not leave the base for someone on the other side of the front wall.
    if (mark_within(thought, flag_home(own_team(thought)), guarded_radius) &&
        (thought.mind.mark->open || in_base(thought.mind.mark->position))) {
        return engage(thought);
    }
    for (const Blip& blip : thought.sight.blips) {
        if (blip.team != own_team(thought) && in_base(blip.position)) {
            return {Errand::Roam, blip.position};
        }
    }
    // Shot by a turret that it cannot see, it goes looking for it.
    if (is_pressed(thought) &&
        distance(thought.here, flag_home(own_team(thought))) < guarded_radius) {
        return {Errand::Roam, thought.here + thought.sight.self.last_blow->from * skirmish_range};
    }
    return {Errand::Roam, in_lane(thought, guard_post)};
}

Goal attack(const Thought& thought) {
    if (in_skirmish(thought)) {
        return engage(thought);
    }
    const Vec2 gap = in_lane(thought, enemy_gap);
    const bool through = on_side_of(own_team(thought), thought.here).x > enemy_gap.x - dash_range;
    return {Errand::Hurry, through ? thought.sight.enemy_flag.position : gap};
}

} // namespace

Goal choose_flag_goal(const Thought& thought) {
    const Sight& sight = thought.sight;
    if (sight.enemy_flag.carrier == sight.self.id) {
        return carry(thought);
    }
    if (!sight.enemy_flag.carrier &&
        distance(thought.here, sight.enemy_flag.position) < dash_range) {
        return {Errand::Hurry, sight.enemy_flag.position};
    }
    const bool guards = sight.rank_in_team % players_per_guard == players_per_guard - 1 &&
                        sight.now < all_out_after;
    // Once in their half, taking their flag stops a capture as surely as turning back would.
    const bool committed = !guards && on_side_of(own_team(thought), thought.here).x > 0;
    if (sight.own_flag.carrier && (!committed || sight.enemy_flag.carrier)) {
        return chase(thought);
    }
    if (const std::optional<Goal> goal = detour(thought, detour_reach)) {
        return *goal;
    }
    if (guards) {
        return guard(thought);
    }
    return sight.enemy_flag.carrier ? escort(thought) : attack(thought);
}

} // namespace pentaglow::pentagon

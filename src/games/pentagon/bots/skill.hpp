#pragma once

#include "games/pentagon/setup.hpp"
#include "games/pentagon/tuning.hpp"

namespace pentaglow::pentagon {

/// A bot looks and decides once in this time. In between, its hands carry on with what it decided.
inline constexpr Ticks think_period = milliseconds(100);

/// All that sets the difficulties apart. Every bot knows the same tactics.
struct Skill {
    Ticks reaction;   ///< Before it answers a new enemy, a new bullet or a hit.
    Angle aim_error;  ///< The most that its aim drifts to either side.
    Angle turn_limit; ///< Of its aim, in one frame.
    float turn_share; ///< Of the way to its mark that its aim goes in one frame.
    float least_lead; ///< It leads by a share of the full lead between this and `most_lead`.
    float most_lead;
    float alertness; ///< The share of hostile bullets that it notices.
    float range;     ///< At which it likes to fight.
    float firing_range;
    double trigger_share; ///< Of the time that it holds fire down on a target.
    double dawdle_share;  ///< Of the time that it stands still to aim at a target that moves.
    double cast_chance;   ///< That one thought takes a good moment to cast.
    int shield_below_hp;
};

inline constexpr std::array<Skill, count_of<Difficulty>> skills{{
    {.reaction = milliseconds(500),
     .aim_error = degrees(16),
     .turn_limit = degrees(5),
     .turn_share = 0.2f,
     .least_lead = 0,
     .most_lead = 0.5f,
     .alertness = 0.2f,
     .range = 320,
     .firing_range = 520,
     .trigger_share = 0.45,
     .dawdle_share = 0.65,
     .cast_chance = 0.03,
     .shield_below_hp = 30},
    {.reaction = milliseconds(330),
     .aim_error = degrees(7.5f),
     .turn_limit = degrees(9),
     .turn_share = 0.3f,
     .least_lead = 0.3f,
     .most_lead = 1,
     .alertness = 0.55f,
     .range = 280,
     .firing_range = 650,
     .trigger_share = 0.75,
     .dawdle_share = 0.25,
     .cast_chance = 0.25,
     .shield_below_hp = 50},
    {.reaction = milliseconds(200),
     .aim_error = degrees(2.5f),
     .turn_limit = degrees(14),
     .turn_share = 0.45f,
     .least_lead = 0.6f,
     .most_lead = 1.1f,
     .alertness = 1,
     .range = 240,
     .firing_range = 800,
     .trigger_share = 1,
     .dawdle_share = 0,
     .cast_chance = 0.7,
     .shield_below_hp = 60},
}};

} // namespace pentaglow::pentagon

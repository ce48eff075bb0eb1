#pragma once

// An ability is one file here, which defines its AbilityRules, and a line in the table of
// ability.cpp. Slots, cooldowns and events are handled once, in casting.cpp.

#include "games/pentagon/tick.hpp"

namespace pentaglow::pentagon {

/// Who casts, and where they point.
struct Cast {
    const Player& caster;
    Angle aim;
    Vec2 cursor; ///< In the arena.
};

inline Cast cast_by(const Player& caster, Aim aim, Cursor cursor) {
    return {caster, aim_angle(aim), caster.position + cursor_offset(cursor)};
}

struct AbilityRules {
    AbilityInfo info;
    /// Does it. What it leaves in the arena is to be called `id`.
    void (*cast)(Tick& tick, const Cast& cast, ShotId id) = nullptr;
    /// What stands in its way, a cooldown aside. Optional.
    std::optional<Refusal> (*refusal)(const World& world, const Cast& cast) = nullptr;
    /// Optional.
    Footprint (*footprint)(const Cast& cast) = nullptr;
};

extern const AbilityRules big_bullet_rules;
extern const AbilityRules penta_shot_rules;
extern const AbilityRules teleportation_rules;
extern const AbilityRules healing_zone_rules;
extern const AbilityRules bullet_amplifier_rules;
extern const AbilityRules smash_bullet_rules;
extern const AbilityRules gun_turret_rules;
extern const AbilityRules barrier_rules;
extern const AbilityRules bullet_glue_rules;
extern const AbilityRules laser_rules;

const AbilityRules& rules_of(Ability ability);

/// The refusal that everything placed at the cursor shares.
std::optional<Refusal> refuse_outside_arena(const World& world, const Cast& cast);

} // namespace pentaglow::pentagon

#include "games/pentagon/abilities/abilities.hpp"

namespace pentaglow::pentagon {

const AbilityRules& rules_of(Ability ability) {
    static constexpr std::array<const AbilityRules*, ability_count> table{
        &big_bullet_rules,       &penta_shot_rules,   &teleportation_rules, &healing_zone_rules,
        &bullet_amplifier_rules, &smash_bullet_rules, &gun_turret_rules,    &barrier_rules,
        &bullet_glue_rules,      &laser_rules,
    };
    return *table[index_of(ability)];
}

const AbilityInfo& info_of(Ability ability) {
    return rules_of(ability).info;
}

std::string_view explain(Refusal refusal) {
    switch (refusal) {
    case Refusal::NotPlaying: return "Not in play";
    case Refusal::EmptySlot: return "No ability in that slot";
    case Refusal::CoolingDown: return "Not ready yet";
    case Refusal::OutsideArena: return "Outside the arena";
    case Refusal::InWall: return "A wall is in the way";
    case Refusal::InBarrier: return "An enemy barrier is in the way";
    case Refusal::OnEnemy: return "An enemy is in the way";
    case Refusal::TooManyTurrets: return "All your turrets are standing";
    case Refusal::LauncherWarmingUp: return "The launcher is warming up";
    case Refusal::OnLauncher: return "Step off the launcher";
    }
    return {};
}

std::optional<Refusal> refuse_outside_arena(const World& world, const Cast& cast) {
    if (!contains(Box{{}, world.arena.size / 2}, cast.cursor)) {
        return Refusal::OutsideArena;
    }
    return std::nullopt;
}

} // namespace pentaglow::pentagon

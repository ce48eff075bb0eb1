#pragma once

#include "core/fields.hpp"
#include "core/game.hpp"

#include <cstdint>
#include <string_view>

namespace pentaglow::pentagon {

enum class Ability : std::uint8_t {
    BigBullet,
    PentaShot,
    Teleportation,
    HealingZone,
    BulletAmplifier,
    SmashBullet,
    GunTurret,
    Barrier,
    BulletGlue,
    Laser,
};
constexpr auto enum_names(Ability) {
    return names("big_bullet", "penta_shot", "teleportation", "healing_zone", "bullet_amplifier",
                 "smash_bullet", "gun_turret", "barrier", "bullet_glue", "laser");
}

inline constexpr std::size_t ability_count = count_of<Ability>;

/// What a player is told about an ability.
struct AbilityInfo {
    std::string_view title;
    std::string_view description;
    Ticks cooldown = 0; ///< With one copy.
};

const AbilityInfo& info_of(Ability ability);

/// Why a cast does nothing. It costs nothing either.
enum class Refusal : std::uint8_t {
    NotPlaying, ///< In the countdown, dead, or after the end.
    EmptySlot,
    CoolingDown,
    OutsideArena,
    InWall,
    InBarrier,
    OnEnemy,
    TooManyTurrets,
    LauncherWarmingUp,
    OnLauncher,
};
constexpr auto enum_names(Refusal) {
    return names("not_playing", "empty_slot", "cooling_down", "outside_arena", "in_wall",
                 "in_barrier", "on_enemy", "too_many_turrets", "launcher_warming_up",
                 "on_launcher");
}

/// A few words for the player, as "A wall is in the way".
std::string_view explain(Refusal refusal);

} // namespace pentaglow::pentagon

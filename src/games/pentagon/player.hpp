#pragma once

#include "games/pentagon/input.hpp"

#include <algorithm>
#include <span>

namespace pentaglow::pentagon {

enum class Status : std::uint8_t { Alive, Dead, Left };
constexpr auto enum_names(Status) {
    return names("alive", "dead", "left");
}

struct OwnedAbility {
    Ability ability{};
    std::uint8_t copies = 0;      ///< 0 marks an empty slot.
    std::optional<Ticks> cast_at; ///< When its cooldown last started.

    PENTAGLOW_FIELDS(ability, copies, cast_at)
};

/// The Laser's first cast.
struct Launcher {
    Vec2 position;
    Ticks placed_at = 0;

    PENTAGLOW_FIELDS(position, placed_at)
};

/// The latest shot to land on a player, for the HUD to point at.
struct Blow {
    Ticks at = 0;
    Vec2 from{1, 0}; ///< The way back along its path; of length 1.

    PENTAGLOW_FIELDS(at, from)
};

struct Statistics {
    std::int32_t kills = 0;
    std::int32_t deaths = 0;
    std::int32_t damage_dealt_hp = 0; ///< What enemy pentagons really lost, to turrets too.
    std::int32_t captures = 0;
    std::int32_t shields = 0;
    /// By `index_of(ability)`. A Laser counts when it fires.
    std::array<std::int32_t, ability_count> casts{};

    PENTAGLOW_FIELDS(kills, deaths, damage_dealt_hp, captures, shields, casts)
};

struct Player {
    PlayerId id = 0;
    TeamId team = 0;
    std::optional<Difficulty> bot; ///< None for a person.
    Status status = Status::Alive;
    Vec2 position; ///< Of the dead, where they fell.
    Vec2 velocity; ///< Over the last tick, in units a second.
    std::int32_t health_hp = tuning::body.health_hp;
    /// The latest input. It holds the aim, and whoever takes the controls starts from its counters.
    Input input;
    bool click_waiting = false; ///< A click came too soon after the last shot.
    Ticks next_shot_at = 0;
    std::uint32_t shots = 0;   ///< Bullets and effects made so far.
    std::uint16_t turrets = 0; ///< Built so far.
    std::optional<Ticks> shield_cast_at;
    /// In the order gained, so the first is the chosen one.
    std::array<OwnedAbility, ability_count> abilities{};
    std::optional<Launcher> launcher;
    Ticks died_at = 0;
    std::optional<Blow> last_blow;
    Vec2 radar_position; ///< At the last radar pulse; see minimap.hpp.
    Statistics statistics;

    bool alive() const { return status == Status::Alive; }
    Ability chosen() const { return abilities.front().ability; }
    /// The slots in use.
    std::span<const OwnedAbility> owned() const {
        return {abilities.begin(), std::ranges::find(abilities, 0, &OwnedAbility::copies)};
    }

    PENTAGLOW_FIELDS(id, team, bot, status, position, velocity, health_hp, input, click_waiting,
                     next_shot_at, shots, turrets, shield_cast_at, abilities, launcher, died_at,
                     last_blow, radar_position, statistics)
};

} // namespace pentaglow::pentagon

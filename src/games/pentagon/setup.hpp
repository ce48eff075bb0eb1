#pragma once

#include "games/pentagon/ability.hpp"

#include <optional>
#include <vector>

namespace pentaglow::pentagon {

/// A seat's number, from 0: its index in the set-up, the world and a frame.
using PlayerId = std::uint8_t;
/// From 0. In a free-for-all each player is a team.
using TeamId = std::uint8_t;

/// Stands for a player where there is none: the owner of a base turret, the attacker in the mist.
inline constexpr PlayerId nobody = 255;

enum class Mode : std::uint8_t { Standard, CaptureTheFlag };
constexpr auto enum_names(Mode) {
    return names("standard", "ctf");
}

enum class Difficulty : std::uint8_t { Easy, Normal, Hard };
constexpr auto enum_names(Difficulty) {
    return names("easy", "normal", "hard");
}

struct Seat {
    TeamId team = 0;
    Ability ability{};
    std::optional<Difficulty> bot; ///< None for a person.

    bool operator==(const Seat&) const = default;
    PENTAGLOW_FIELDS(team, ability, bot)
};

/// What a match starts from.
struct Setup {
    std::uint64_t seed = 0;
    Mode mode = Mode::Standard;
    std::optional<std::int32_t> time_limit_seconds;
    std::vector<Seat> seats; ///< 2 to 32, in two or more teams, with no team number skipped.

    bool operator==(const Setup&) const = default;
    PENTAGLOW_FIELDS(seed, mode, time_limit_seconds, seats)
};

/// Everything that keeps a match from starting.
[[nodiscard]] Faults check_setup(const Setup& setup);

/// What the command line and the set-up screen ask.
struct MatchChoices {
    std::uint64_t seed = 0;
    Mode mode = Mode::Standard;
    int players = 8;                ///< Seat 0 included.
    int teams = 0;                  ///< 0 is a free-for-all, or the two teams of Capture the Flag.
    std::optional<Ability> ability; ///< Seat 0's; dealt like the others if none.
    Difficulty difficulty = Difficulty::Normal;
    bool person = false; ///< Whether seat 0 is a person's.
    std::optional<std::int32_t> time_limit_seconds;
};

/// Seats go round the teams in turn. Abilities are dealt by the seed from a shuffled pack of all
/// ten, so that none comes up twice before each has come up once.
[[nodiscard]] Result<Setup> make_setup(const MatchChoices& choices);

} // namespace pentaglow::pentagon

#pragma once

#include "core/rng.hpp"
#include "games/pentagon/entities.hpp"
#include "games/pentagon/player.hpp"

namespace pentaglow::pentagon {

/// What never changes in a match. The origin is its centre, x right, y up.
struct Arena {
    Vec2 size;
    std::vector<Box> walls; ///< The four of the boundary first, which lie outside `size`.

    PENTAGLOW_FIELDS(size, walls)
};

struct Team {
    Vec2 start;
    std::int32_t captures = 0;
    std::optional<PlayerId> flag_carrier; ///< The enemy who has this team's flag.

    PENTAGLOW_FIELDS(start, captures, flag_carrier)
};

/// A whole match. A copy is a snapshot: there are no pointers and no caches.
struct World {
    std::uint64_t seed = 0;
    Mode mode = Mode::Standard;
    std::optional<Ticks> time_limit;
    Ticks now = -tuning::countdown; ///< The tick that runs next.
    Rng rng;
    Outcome outcome = Outcome::Unfinished; ///< Won if any team has; never Lost.
    std::optional<TeamId> winner;
    Arena arena;
    std::vector<Team> teams;     ///< By TeamId.
    std::vector<Player> players; ///< By PlayerId.
    std::vector<Bullet> bullets; ///< Oldest first, like the lists below.
    std::vector<Turret> turrets;
    std::vector<Ruin> ruins;
    std::vector<HealingZone> healing_zones;
    std::vector<Amplifier> amplifiers;
    std::uint16_t amplifiers_made = 0;
    std::vector<Barrier> barriers;
    std::vector<Glue> glues;
    std::vector<HealUnit> heal_units;
    std::vector<DamageZone> damage_zones;
    std::vector<Token> tokens;

    PENTAGLOW_FIELDS(seed, mode, time_limit, now, rng, outcome, winner, arena, teams, players,
                     bullets, turrets, ruins, healing_zones, amplifiers, amplifiers_made, barriers,
                     glues, heal_units, damage_zones, tokens)
};

} // namespace pentaglow::pentagon

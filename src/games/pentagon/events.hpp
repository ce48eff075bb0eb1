#pragma once

// What happened in a step, in order. The client decides how it looks and sounds.

#include "games/pentagon/entities.hpp"

#include <variant>

namespace pentaglow::pentagon {

/// The apex, then the two ends of the base.
using Triangle = std::array<Vec2, 3>;

/// What did the harm.
enum class Cause : std::uint8_t {
    Bullet,
    BigBullet,
    PentaShot,
    SmashBullet,
    Turret,
    Laser,
    DamageZone,
    Mist,
    Leaving,
};
constexpr auto enum_names(Cause) {
    return names("bullet", "big_bullet", "penta_shot", "smash_bullet", "turret", "laser",
                 "damage_zone", "mist", "leaving");
}

/// What a bullet ended on.
enum class Impact : std::uint8_t { Nothing, Wall, Barrier, Pentagon, Turret };

/// The countdown is over.
struct MatchStarted {};

struct MatchEnded {
    std::optional<TeamId> winner; ///< None in a draw.
};

struct BulletFired {
    ShotId id;
    TeamId team;
    BulletKind kind;
    Vec2 position;
    Vec2 direction;
};

struct BulletAmplified {
    ShotId id;
    TeamId team;
    Vec2 position;
};

struct BulletEnded {
    ShotId id;
    TeamId team;
    BulletKind kind;
    Impact impact;
    Vec2 position;
    Vec2 direction;
};

struct ShieldRaised {
    PlayerId player;
    Vec2 position;
};

/// Every cast that was not refused, both of the Laser's included.
struct AbilityCast {
    ShotId id; ///< Its owner is the caster. What the cast leaves in the arena has the same id.
    Ability ability;
    Vec2 from;   ///< Where the caster stood.
    Vec2 cursor; ///< In the arena; where a Teleportation landed.
};

struct CastRefused {
    PlayerId player;
    std::optional<Ability> ability; ///< None for the shield, or an empty slot.
    Refusal reason;
    Vec2 cursor; ///< In the arena.
};

struct LaserFired {
    ShotId id;
    TeamId team;
    Triangle triangle;
};

struct Damaged {
    PlayerId attacker; ///< `nobody` for hazards and base turrets.
    PlayerId victim;
    Cause cause;
    int lost_hp;
    bool shielded;  ///< Then nothing was lost.
    Vec2 position;  ///< The victim's.
    Vec2 direction; ///< Of the blow; zero for hazards.
};

struct Killed {
    PlayerId attacker; ///< `nobody` for hazards, base turrets and leaving.
    PlayerId victim;
    Cause cause;
    Vec2 position;
};

struct Respawned {
    PlayerId player;
    Vec2 position;
};

struct Healed {
    PlayerId player;
    int gained_hp;
    bool by_unit; ///< Or else by a Healing Zone.
    Vec2 position;
};

struct TokenCollected {
    PlayerId player;
    Ability ability;
    int copies; ///< Owned now.
    Vec2 position;
};

struct TurretDamaged {
    PlayerId attacker;
    ShotId turret;
    TeamId team; ///< The turret's.
    int lost_hp;
    bool destroyed;
    Vec2 position;
};

struct TurretRebuilt {
    ShotId turret;
    TeamId team;
    Vec2 position;
};

struct FlagTaken {
    PlayerId player;
    TeamId flag;
    Vec2 position;
};

/// Its carrier fell at `position`, and the flag is home.
struct FlagReturned {
    PlayerId player;
    TeamId flag;
    Vec2 position;
};

struct FlagCaptured {
    PlayerId player;
    TeamId flag;
    Vec2 position;
};

struct PlayerLeft {
    PlayerId player;
};

struct SeatTakenOver {
    PlayerId player;
};

using Event = std::variant<MatchStarted, MatchEnded, BulletFired, BulletAmplified, BulletEnded,
                           ShieldRaised, AbilityCast, CastRefused, LaserFired, Damaged, Killed,
                           Respawned, Healed, TokenCollected, TurretDamaged, TurretRebuilt,
                           FlagTaken, FlagReturned, FlagCaptured, PlayerLeft, SeatTakenOver>;
using Events = std::vector<Event>;

} // namespace pentaglow::pentagon

#pragma once

// Questions about a match that change nothing. The step asks the same ones, so what the HUD says is
// what will happen. They speak of the tick that runs next.

#include "games/pentagon/events.hpp"
#include "games/pentagon/world.hpp"

namespace pentaglow::pentagon {

struct Cooldown {
    Ticks left = 0; ///< 0 when ready.
    Ticks total = 0;
};

Cooldown cooldown_of(const World& world, const OwnedAbility& owned);
Cooldown shield_cooldown(const World& world, const Player& player);
/// How much longer the shield is up; 0 if it is down.
Ticks shield_left(const World& world, const Player& player);
/// None for the living, and for those who will not be back.
std::optional<Ticks> respawn_left(const World& world, const Player& player);
/// None without a time limit.
std::optional<Ticks> time_left(const World& world);

/// Why casting that slot at that cursor would be refused; none if it would work.
std::optional<Refusal> cast_refusal(const World& world, const Player& player, std::size_t slot,
                                    Cursor cursor);
std::optional<Refusal> shield_refusal(const World& world, const Player& player);

/// The ground that a cast would cover, refused or not. Bullets, glue and an empty slot have none.
using Footprint = std::variant<std::monostate, Circle, Box, Triangle>;
Footprint cast_footprint(const Player& player, std::size_t slot, Aim aim, Cursor cursor);

Triangle laser_triangle(Vec2 caster, Vec2 launcher);
/// What the Laser would cover now; none without a launcher.
std::optional<Triangle> laser_triangle(const Player& player);

/// The pentagon that bullets and areas touch. Its first corner is the one that aims.
std::array<Vec2, 5> outline_of(const Player& player);
bool touches(const Player& player, Circle area);
bool touches(const Player& player, Polygon area);

/// The side of the centred square that is free of mist; none in a match without mist.
std::optional<float> clear_side(const World& world);
/// The same at another time.
std::optional<float> clear_side(const World& world, Ticks time);

/// The sum over its living members.
int team_health(const World& world, TeamId team);

// For Capture the Flag, whose teams are 0 and 1.

constexpr TeamId other_team(TeamId team) {
    return team == 0 ? 1 : 0;
}
/// Team 0's `place`, as it lies on that team's side.
constexpr Vec2 on_side_of(TeamId team, Vec2 place) {
    return team == 0 ? place : -place;
}
constexpr Vec2 flag_home(TeamId team) {
    return on_side_of(team, tuning::ctf.flag);
}
/// At home, or on its carrier.
Vec2 flag_position(const World& world, TeamId team);
Box capture_area(TeamId team);
bool carries_flag(const World& world, const Player& player);

} // namespace pentaglow::pentagon

#pragma once

// Every number of the rules. Lengths are in arena units and speeds in units a second.

#include "core/angle.hpp"
#include "core/game.hpp"

namespace pentaglow::pentagon {

inline constexpr int ticks_per_second = 120;
inline constexpr int ticks_per_frame = 2;
inline constexpr int min_players = 2;
inline constexpr int max_players = 32;

constexpr Ticks seconds(int count) {
    return count * ticks_per_second;
}

/// Rounded up to whole ticks.
constexpr Ticks milliseconds(int count) {
    return (count * ticks_per_second + 999) / 1000;
}

constexpr float to_seconds(Ticks ticks) {
    return static_cast<float>(ticks) / ticks_per_second;
}

namespace tuning {

inline constexpr Ticks countdown = seconds(3);
inline constexpr int longest_time_limit_seconds = 24 * 60 * 60;
/// Zones and the mist act once in this time.
inline constexpr Ticks pulse = milliseconds(500);
/// What a player sees, centred on their pentagon. The cursor stays inside it.
inline constexpr Vec2 view_size{1500, 800};
/// The minimap shows where every enemy was at the last multiple of this time.
inline constexpr Ticks radar_period = seconds(4);

inline constexpr struct {
    float radius = 20; ///< Centre to corner, and of the disc that walls stop.
    float speed = 200;
    int health_hp = 100;
    Ticks shot_gap = 18;
} body;

inline constexpr struct {
    Ticks duration = seconds(5);
    Ticks cooldown = seconds(60);
} shield;

struct BulletTuning {
    float radius;
    float final_radius; ///< At the end of its reach.
    float speed;
    float reach;
    int damage_hp;
};

inline constexpr BulletTuning normal_bullet{
    .radius = 4, .final_radius = 4, .speed = 400, .reach = 2000, .damage_hp = 10};

inline constexpr struct {
    Ticks cooldown = seconds(10);
    BulletTuning bullet{
        .radius = 12, .final_radius = 12, .speed = 800, .reach = 2000, .damage_hp = 30};
} big_bullet;

inline constexpr struct {
    Ticks cooldown = seconds(10);
    int bullet_count = 5;
    Angle half_spread = half_turn / 16;
    BulletTuning bullet{
        .radius = 4, .final_radius = 4, .speed = 500, .reach = 2000, .damage_hp = 10};
} penta_shot;

inline constexpr struct {
    Ticks cooldown = seconds(20);
} teleportation;

inline constexpr struct {
    Ticks cooldown = seconds(30);
    Ticks duration = seconds(60);
    float radius = 40;
    int pulse_hp = 5;
    int total_hp = 40;
} healing_zone;

inline constexpr struct {
    Ticks cooldown = seconds(15);
    Ticks duration = seconds(10);
    Vec2 size{20, 100}; ///< Along the aim, and across it.
    std::size_t most_per_bullet = 8;
} bullet_amplifier;

inline constexpr struct {
    Ticks cooldown = seconds(15);
    /// It takes half of what is left, so it has no damage of its own.
    BulletTuning bullet{
        .radius = 20, .final_radius = 60, .speed = 400, .reach = 1000, .damage_hp = 0};
} smash_bullet;

inline constexpr struct {
    Ticks cooldown = seconds(30);
    float radius = 15;
    int health_hp = 100;
    Ticks shot_gap = milliseconds(200);
    float range = 1400;
    int most_per_match = 128; ///< Shared evenly among the players.
} gun_turret;

inline constexpr struct {
    Ticks cooldown = seconds(20);
    Ticks duration = seconds(5);
    float side = 75;
} barrier;

inline constexpr struct {
    Ticks cooldown = seconds(20);
    Ticks duration = seconds(5);
    int most_per_bullet = 3;
} bullet_glue;

inline constexpr struct {
    Ticks cooldown = seconds(8);
    Ticks warm_up = seconds(1);
    float launcher_side = 40;
    float base = 80;
    float least_length = 1;
    int damage_hp = 30;
} laser;

inline constexpr struct {
    Ticks first = seconds(5);
    Ticks period = seconds(5);
    Ticks duration = seconds(15);
    float radius = 10;
    int heal_hp = 15;
} heal_unit;

inline constexpr struct {
    Ticks first = seconds(2);
    Ticks period = seconds(7);
    float first_radius = 5;
    float growth = 2;
    Ticks growth_period = seconds(2);
    float vanishing_radius = 150;
    int pulse_hp = 5;
} damage_zone;

/// Where heal units and damage zones may appear.
inline constexpr struct {
    float from_edge = 50;
    float from_pentagons = 100;
    int tries = 50;
} spawning;

inline constexpr struct {
    Ticks shrink_period = seconds(2);
    float least_closing_seconds = 120;
    double closing_seconds_per_unit = 0.06; ///< Of side to lose.
    int pulse_hp = 5;
} mist;

inline constexpr struct {
    float radius = 20;
} token;

inline constexpr struct {
    float duel_side = 1000; ///< Also where the mist stops.
    float boundary_thickness = 10;
    float diamond_side = 100;
    float block_side = 100;
    int blocks_per_duel_area = 2;
    float wall_gap = 60;
    float start_from_walls = 40;
    float start_from_starts = 400;
} arena;

/// Places are team 0's; team 1 has them with x and y negated.
inline constexpr struct {
    int captures_to_win = 3;
    Ticks respawn = seconds(25);
    Ticks turret_rebuild = seconds(25);
    Vec2 size{4000, 2000};
    Vec2 start{-1950, -950};
    Vec2 flag{-1960, 0};
    float flag_radius = 20;
    std::array<Vec2, 2> capture_area{{{-2000, -30}, {-1900, 30}}}; ///< Opposite corners.
    std::array<std::array<Vec2, 2>, 5> walls{{
        {{{-2000, 45}, {-1900, 55}}},
        {{{-2000, -55}, {-1900, -45}}},
        {{{-1505, -1000}, {-1495, -750}}},
        {{{-1505, -500}, {-1495, 500}}},
        {{{-1505, 750}, {-1495, 1000}}},
    }};
    std::array<Vec2, 2> turrets{{{-1530, 400}, {-1530, -400}}};
    int block_pairs = 2;
    int least_block_side = 50;
    int most_block_side = 99;
    Vec2 block_spread{1400, 900};
    float damage_zone_spread_x = 1425;
} ctf;

} // namespace tuning
} // namespace pentaglow::pentagon

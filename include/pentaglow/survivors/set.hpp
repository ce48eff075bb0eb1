#pragma once

/// A set is a game's content: its weapons, passives, enemies, waves and events. Build one in C++ or
/// read it from JSON. docs/survivors-library.md gives the range of every field.

#include <pentaglow/result.hpp>

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pentaglow::survivors {

/// A JSON object that the engine only passes on to the renderer.
struct Look {
    std::string json; ///< Such as `{"shape": "bat", "colour": "#B58CFF"}`; empty for none.

    /// The text under `key`, or "". Each call parses the object: ask once, not every frame.
    [[nodiscard]] std::string text(std::string_view key) const;
    /// The number under `key`, if there is one.
    [[nodiscard]] std::optional<double> number(std::string_view key) const;

    bool operator==(const Look&) const = default;
};

enum class WeaponKind : std::uint8_t {
    Whip,   ///< Lashes a box beside the hero, then behind.
    Seek,   ///< Shoots straight at the nearest enemies on screen.
    Facing, ///< Shoots parallel shots the way that the hero last moved.
    Aura,   ///< Hits everything round the hero.
    Orbit,  ///< Circles the hero with orbs.
    Arc,    ///< Throws shots up, and they fall.
    Strike, ///< Calls bolts down on random enemies on screen.
};

/// A weapon's numbers at one level, before passives. Every row is whole: what a JSON row leaves out
/// has been filled in from the row before.
struct WeaponLevel {
    double damage = 10;
    double cooldown = 1;
    double area = 10;    ///< A radius; for a whip its length, for an orbit its distance.
    int amount = 1;      ///< Lashes, shots, orbs or bolts in a volley.
    double speed = 300;  ///< Pixels a second; for an orbit, degrees a second.
    double duration = 1; ///< How long shots and orbs last.
    int pierce = 1;      ///< How many enemies one shot can hit in all.
    double knockback = 0;

    bool operator==(const WeaponLevel&) const = default;
};

/// What a chest makes of a weapon at its last level.
struct Evolution {
    std::string with; ///< The passive that must be held.
    std::string into; ///< A weapon marked `evolved`.

    bool operator==(const Evolution&) const = default;
};

struct Weapon {
    std::string id;
    WeaponKind kind = WeaponKind::Seek;
    std::vector<WeaponLevel> levels; ///< Level 1 first.
    std::optional<Evolution> evolve;
    bool evolved = false; ///< An evolved form is never offered as a new weapon.
    double rehit = 0.5;   ///< How long an orbit waits to hit the same enemy again.
    double leech = 0;     ///< Health that the hero gains for each volley that hits.
    std::string name;
    std::string description;
    Look look;

    bool operator==(const Weapon&) const = default;
};

/// What a passive changes. Armour, Recovery and Amount are added to the base. For the rest, the
/// gains add up to a share of the base: 0.1 is +10%, and -0.08 is -8%.
enum class Stat : std::uint8_t {
    Might, ///< Weapon damage.
    Area,
    Cooldown,
    Speed, ///< The hero's.
    Magnet,
    Health,
    Armour,
    Recovery,
    Growth, ///< Experience from gems.
    ShotSpeed,
    Duration,
    Amount,
};

struct Passive {
    std::string id;
    Stat stat = Stat::Might;
    double per = 0.1; ///< The gain for each level.
    int max = 5;      ///< The last level.
    std::string name;
    std::string description;
    Look look;

    bool operator==(const Passive&) const = default;
};

/// A kind of enemy.
struct Enemy {
    std::string id;
    double hp = 10;
    double speed = 60;
    double radius = 10;
    double damage = 5;
    double xp = 1;     ///< What its gem is worth; at 0 it leaves none.
    double resist = 0; ///< The share of knockback that it ignores.
    std::string name;
    std::string description;
    Look look;

    bool operator==(const Enemy&) const = default;
};

/// A steady flow of enemies, from `from` up to but not including `to`.
struct Wave {
    double from = 0;
    double to = 60;
    std::array<double, 2> rate{1, 1};  ///< Enemies a second, at the start and at the end.
    int cap = 1000;                    ///< With this many alive, spawns are forfeited.
    std::map<std::string, double> mix; ///< The weight of each enemy id.

    bool operator==(const Wave&) const = default;
};

/// Elites and bosses drop a chest.
enum class Rank : std::uint8_t { Normal, Elite, Boss };

/// Enemies that come at a set time, whatever the cap.
struct SpawnEvent {
    /// As `at`: 30 seconds before the finish. It is `"end"` in JSON.
    static constexpr std::nullopt_t end = std::nullopt;

    std::optional<double> at = 0.0;
    double every = 0; ///< Repeats after this long; 0 for never.
    Rank type = Rank::Normal;
    std::string enemy;
    double hp = 1; ///< Multiplies its health.
    int count = 1;
    double size = 1; ///< Multiplies its radius.

    bool operator==(const SpawnEvent&) const = default;
};

/// States, views and events name a weapon, a passive or a kind of enemy by its index here.
struct Set {
    std::vector<Weapon> weapons;
    std::vector<Passive> passives;
    std::vector<Enemy> enemies;
    std::vector<Wave> waves; ///< In order of time. Past the last, its final rate holds.
    std::vector<SpawnEvent> events;
    Look theme;

    /// The index of the entry with this id.
    [[nodiscard]] std::optional<int> find_weapon(std::string_view id) const;
    [[nodiscard]] std::optional<int> find_passive(std::string_view id) const;
    [[nodiscard]] std::optional<int> find_enemy(std::string_view id) const;

    bool operator==(const Set&) const = default;
};

/// The set that Pentaglow plays.
[[nodiscard]] const Set& builtin_set();

/// The same as JSON, laid out for editing.
[[nodiscard]] std::string_view builtin_set_json();

/// `base` with the weapons, passives and enemies of `extra`: each takes the place of the one with
/// its id, or else goes last. Waves, events and a theme in `extra` replace those of `base`.
[[nodiscard]] Set extend(Set base, const Set& extra);

/// Reads a set, or names every fault in it. With `"extends": "builtin"`, the text needs only what
/// it adds to the built-in set or changes in it.
[[nodiscard]] Result<Set> parse_set(std::string_view json);

/// Every fault in the set, as `parse_set` would name it; empty if there is none.
[[nodiscard]] Faults validate(const Set& set);

/// The whole set as JSON that `parse_set` reads.
[[nodiscard]] std::string to_json(const Set& set);

/// The names that JSON uses, such as "shotSpeed".
[[nodiscard]] std::string_view to_string(WeaponKind kind);
[[nodiscard]] std::string_view to_string(Stat stat);
[[nodiscard]] std::string_view to_string(Rank rank);

} // namespace pentaglow::survivors

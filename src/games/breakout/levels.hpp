#pragma once

// Level files, as docs/levels.md describes them.

#include "core/json_node.hpp"
#include "games/breakout/tuning.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace pentaglow::breakout {

inline constexpr std::string_view levels_format = "pentaglow-levels";
inline constexpr int levels_version = 1;

inline constexpr std::size_t max_levels = 100;
inline constexpr std::size_t max_enemies_per_level = 200;
inline constexpr std::size_t max_name_characters = 40;
inline constexpr std::size_t max_tip_characters = 200;
/// No enemy starts with its bottom below this, so the ship can always get under it.
inline constexpr int lowest_enemy_bottom = 800;

/// Where one enemy starts. A Doppelganger follows the ship, and has no place of its own.
struct Placement {
    EnemyKind kind = EnemyKind::Scout;
    int x = 0; // centre
    int y = 0; // top
    bool still = false;

    bool operator==(const Placement&) const = default;
    PENTAGLOW_FIELDS(kind, x, y, still)
};

struct Level {
    std::string name;
    std::string tip;
    std::vector<Placement> enemies;

    bool operator==(const Level&) const = default;
};

struct Levels {
    std::vector<Level> list;

    bool operator==(const Levels&) const = default;
};

/// Reads a level file, or names every fault in it.
[[nodiscard]] Result<Levels> parse_levels(std::string_view text);

/// The same for a level file inside another document. Faults go to the node's list.
Levels read_levels(const JsonNode& file);

/// The text of a level file that `parse_levels` reads back as `levels`, if they are sound. It
/// leaves defaults out, so it stays the same when the format gains keys.
std::string levels_json(const Levels& levels);

Levels built_in_levels();
std::string_view built_in_levels_json();

} // namespace pentaglow::breakout

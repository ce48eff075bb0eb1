#include "games/breakout/levels.hpp"

#include "core/save_format.hpp"
#include "core/text.hpp"
#include "embedded/breakout_levels.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace pentaglow::breakout {
namespace {

std::string read_line(const JsonNode& node, std::size_t most_characters) {
    std::string text = node.text(max_json_bytes).value_or("");
    if (shortened(text, most_characters) != text) {
        node.fault(fmt::format("is too long; the limit is {} characters", most_characters));
    } else if (printable(text) != text) {
        node.fault("must be one line of text, with no control characters");
    }
    return text;
}

int read_coordinate(const JsonNode& node, EnemyKind kind, Range allowed) {
    const std::optional<std::int64_t> value = node.integer(INT32_MIN, INT32_MAX);
    if (value && (*value < allowed.least || *value > allowed.most)) {
        node.fault(fmt::format("{} puts this {} outside the enemies' part of the field; it must be "
                               "from {} to {}",
                               *value, name_of(kind), allowed.least, allowed.most));
    }
    return static_cast<int>(value.value_or(0));
}

void read_doppelganger(const JsonNode& row, std::vector<Placement>& enemies) {
    for (const std::string_view key : {"x", "y", "still"}) {
        if (row[key].present()) {
            row[key].fault("does not apply to a doppelganger, which follows the ship; remove it");
        }
    }
    if (std::ranges::count(enemies, EnemyKind::Doppelganger, &Placement::kind) > 0) {
        row.fault("is a second doppelganger; a level can have one");
    }
    enemies.push_back({.kind = EnemyKind::Doppelganger});
}

void read_row(const JsonNode& row, std::vector<Placement>& enemies) {
    if (!row.object({"kind", "x", "y", "still"})) {
        return;
    }
    const std::optional<EnemyKind> kind = row.required("kind").choice<EnemyKind>();
    if (kind == EnemyKind::Doppelganger) {
        read_doppelganger(row, enemies);
        return;
    }
    // An unknown kind is measured as the smallest, so that the rest of its row is still checked.
    const EnemyKind measured = kind.value_or(EnemyKind::Scout);
    const Vec2 size = tuning_of(measured).size;
    const Range across{static_cast<int>(size.x / 2),
                       static_cast<int>(tuning::field.x - size.x / 2)};
    const Range down{0, lowest_enemy_bottom - static_cast<int>(size.y)};

    const int y = read_coordinate(row.required("y"), measured, down);
    const bool still = row["still"].boolean().value_or(false);
    const JsonNode xs = row.required("x");
    for (const JsonNode& x : xs.is_list() ? xs.items(1, max_enemies_per_level) : std::vector{xs}) {
        enemies.push_back({measured, read_coordinate(x, measured, across), y, still});
    }
}

Level read_level(const JsonNode& node) {
    Level level;
    if (!node.object({"name", "tip", "enemies"})) {
        return level;
    }
    level.name = read_line(node["name"], max_name_characters);
    level.tip = read_line(node["tip"], max_tip_characters);
    const JsonNode rows = node.required("enemies");
    for (const JsonNode& row : rows.items(1, max_enemies_per_level)) {
        read_row(row, level.enemies);
    }
    if (level.enemies.size() > max_enemies_per_level) {
        rows.fault(fmt::format("has {} enemies; the limit is {}", level.enemies.size(),
                               max_enemies_per_level));
    }
    return level;
}

} // namespace

Levels read_levels(const JsonNode& file) {
    Levels levels;
    if (read_format(file, levels_format, levels_version)) {
        file.object({"$schema", "format", "version", "levels"});
        for (const JsonNode& level : file.required("levels").items(1, max_levels)) {
            levels.list.push_back(read_level(level));
        }
    }
    return levels;
}

Result<Levels> parse_levels(std::string_view text) {
    const Result<JsonDocument> document = JsonDocument::parse(text);
    if (!document) {
        return tl::unexpected(document.error());
    }
    Faults faults;
    Levels levels = read_levels(document->root(faults));
    if (!faults.empty()) {
        return tl::unexpected(std::move(faults));
    }
    return levels;
}

std::string_view built_in_levels_json() {
    return embedded::breakout_levels();
}

Levels built_in_levels() {
    return parse_levels(built_in_levels_json()).value();
}

} // namespace pentaglow::breakout

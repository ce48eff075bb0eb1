// Writes level files as a person would lay them out: a row of enemies a line.

#include "games/breakout/levels.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <span>

namespace pentaglow::breakout {
namespace {

template <class Items, class Write>
std::string joined(const Items& items, std::string_view separator, Write write) {
    std::string text;
    for (const auto& item : items) {
        text += text.empty() ? "" : separator;
        text += write(item);
    }
    return text;
}

using Row = std::span<const Placement>;

// Only neighbours share a row: the order of enemies decides who draws which random number.
std::vector<Row> rows_of(Row rest) {
    std::vector<Row> rows;
    while (!rest.empty()) {
        const Placement& first = rest.front();
        const auto ends_row = [&](const Placement& next) {
            return next.kind != first.kind || next.y != first.y || next.still != first.still ||
                   next.kind == EnemyKind::Doppelganger;
        };
        rows.emplace_back(rest.begin(), std::find_if(rest.begin() + 1, rest.end(), ends_row));
        rest = rest.subspan(rows.back().size());
    }
    return rows;
}

std::string row_json(Row row) {
    const Placement& first = row.front();
    std::string text = fmt::format(R"(        {{"kind": "{}")", name_of(first.kind));
    if (first.kind != EnemyKind::Doppelganger) {
        const std::string xs =
            joined(row, ", ", [](const Placement& enemy) { return std::to_string(enemy.x); });
        text += fmt::format(R"(, "y": {}, "x": {})", first.y, row.size() > 1 ? '[' + xs + ']' : xs);
        text += first.still ? R"(, "still": true)" : "";
    }
    return text + '}';
}

std::string line_json(std::string_view key, const std::string& text) {
    const std::string quoted = Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
    return text.empty() ? "" : fmt::format("      \"{}\": {},\n", key, quoted);
}

std::string level_json(const Level& level) {
    return fmt::format("    {{\n{}{}      \"enemies\": [\n{}\n      ]\n    }}",
                       line_json("name", level.name), line_json("tip", level.tip),
                       joined(rows_of(level.enemies), ",\n", row_json));
}

} // namespace

std::string levels_json(const Levels& levels) {
    return fmt::format(
        "{{\n  \"format\": \"{}\",\n  \"version\": {},\n  \"levels\": [\n{}\n  ]\n}}\n",
        levels_format, levels_version, joined(levels.list, ",\n", level_json));
}

} // namespace pentaglow::breakout

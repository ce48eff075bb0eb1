#include "cli/report/pentagon_report.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace pentaglow::cli {

void PentagonDetails::finish(const pentagon::World& world) {
    mode = world.mode;
    winner = world.winner;
    players = world.players;
    for (const pentagon::Team& team : world.teams) {
        captures.push_back(team.captures);
    }
}

std::string PentagonDetails::text() const {
    std::string line = fmt::format(
        "{} of {} alive", std::ranges::count_if(players, &pentagon::Player::alive), players.size());
    if (mode == pentagon::Mode::CaptureTheFlag) {
        line = fmt::format("captures {}-{}", captures[0], captures[1]);
    }
    if (!winner) {
        return line;
    }
    const auto first = std::ranges::find(players, *winner, &pentagon::Player::team);
    const bool free_for_all = captures.size() == players.size() && first != players.end();
    return free_for_all
               ? fmt::format("winner player {} ({}), {}", first->id, name_of(first->chosen()), line)
               : fmt::format("winner team {}, {}", *winner, line);
}

void PentagonTable::add(const storage::Standing& standing, const Details& details) {
    totals_.add(standing);
    for (const pentagon::Player& player : details.players) {
        Sums& sums = by_ability_[index_of(player.chosen())];
        ++sums.players;
        sums.wins += player.team == details.winner ? 1 : 0;
        sums.kills += player.statistics.kills;
        sums.damage_hp += player.statistics.damage_dealt_hp;
        sums.casts += player.statistics.casts[index_of(player.chosen())];
    }
}

std::string PentagonTable::text() const {
    std::vector<Row> rows{{"Ability", "Players", "Wins", "Win rate", "Kills", "Damage", "Casts"}};
    for (const pentagon::Ability ability : values_of<pentagon::Ability>) {
        if (const Sums& sums = by_ability_[index_of(ability)]; sums.players > 0) {
            rows.push_back({std::string(name_of(ability)), std::to_string(sums.players),
                            std::to_string(sums.wins), percent_text(sums.wins, sums.players),
                            mean_text(sums.kills, sums.players, 1),
                            mean_text(sums.damage_hp, sums.players),
                            mean_text(sums.casts, sums.players, 1)});
        }
    }
    return columns(rows) + "Kills, damage and casts are means for a player who chose it.\n\n" +
           totals_.text();
}

} // namespace pentaglow::cli

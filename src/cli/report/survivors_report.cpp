#include "cli/report/survivors_report.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

namespace pentaglow::cli {

void SurvivorsDetails::finish(const survivors::Run& run) {
    for (const survivors::Weapon& weapon : run.set().weapons) {
        weapon_ids.push_back(weapon.id);
    }
    start = run.set().find_weapon(run.options().start).value_or(0);
    state = run.state();
}

std::string SurvivorsDetails::text() const {
    return fmt::format("start {}, level {}, {}, {}", printable(weapon_ids[start]), state.level,
                       counted(state.kills, "kill"), counted(state.evolutions, "evolution"));
}

void SurvivorsTable::add(const storage::Standing& standing, const Details& details) {
    totals_.add(standing);
    ids_ = details.weapon_ids;
    starts_.resize(ids_.size());
    uses_.resize(ids_.size());

    const survivors::State& state = details.state;
    StartSums& start = starts_[details.start];
    ++start.runs;
    start.wins += standing.outcome == Outcome::Won ? 1 : 0;
    start.seconds += state.time;
    start.levels += state.level;
    start.kills += static_cast<double>(state.kills);
    start.evolutions += state.evolutions;
    for (std::size_t i = 0; i < ids_.size(); ++i) {
        uses_[i].runs += state.weapon_totals[i].damage > 0 ? 1 : 0;
        uses_[i].damage += state.weapon_totals[i].damage;
        uses_[i].kills += static_cast<double>(state.weapon_totals[i].kills);
    }
}

std::string SurvivorsTable::survival_text() const {
    std::vector<Row> rows{
        {"First weapon", "Runs", "Wins", "Win rate", "Survival", "Level", "Kills", "Evolutions"}};
    for (std::size_t i = 0; i < ids_.size(); ++i) {
        if (const StartSums& sums = starts_[i]; sums.runs > 0) {
            rows.push_back({ids_[i], std::to_string(sums.runs), std::to_string(sums.wins),
                            percent_text(sums.wins, sums.runs),
                            mean_clock_text(sums.seconds, sums.runs),
                            mean_text(sums.levels, sums.runs, 1), mean_text(sums.kills, sums.runs),
                            mean_text(sums.evolutions, sums.runs, 1)});
        }
    }
    return columns(rows) + "From survival on, each is a mean for a run.\n";
}

std::string SurvivorsTable::damage_text() const {
    double all_damage = 0;
    for (const UseSums& sums : uses_) {
        all_damage += sums.damage;
    }
    std::vector<Row> rows{{"Weapon", "Runs", "Damage", "Kills", "Share of damage"}};
    for (std::size_t i = 0; i < ids_.size(); ++i) {
        if (const UseSums& sums = uses_[i]; sums.runs > 0) {
            rows.push_back({ids_[i], std::to_string(sums.runs), mean_text(sums.damage, sums.runs),
                            mean_text(sums.kills, sums.runs),
                            percent_text(sums.damage, all_damage)});
        }
    }
    return columns(rows) + "Damage and kills are means for a run in which the weapon hit.\n";
}

std::string SurvivorsTable::text() const {
    return survival_text() + '\n' + damage_text() + '\n' + totals_.text();
}

} // namespace pentaglow::cli

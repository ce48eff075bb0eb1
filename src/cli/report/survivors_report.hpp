#pragma once

#include "cli/report/table.hpp"
#include "games/survivors/game.hpp"

namespace pentaglow::cli {

struct SurvivorsDetails {
    std::vector<std::string> weapon_ids; ///< Of the whole set, by index.
    int start = 0;                       ///< The first weapon's index.
    survivors::State state;

    void finish(const survivors::Run& run);
    std::string text() const;
};

/// Survival by first weapon, and damage by weapon. All runs must have one set.
class SurvivorsTable {
public:
    using Details = SurvivorsDetails;

    void add(const storage::Standing& standing, const Details& details);
    std::string text() const;

private:
    /// Over the runs that started with a weapon.
    struct StartSums {
        int runs = 0;
        int wins = 0;
        double seconds = 0;
        double levels = 0;
        double kills = 0;
        double evolutions = 0;
    };

    /// Over the runs in which it did damage.
    struct UseSums {
        int runs = 0;
        double damage = 0;
        double kills = 0;
    };

    std::string survival_text() const;
    std::string damage_text() const;

    std::vector<std::string> ids_;
    std::vector<StartSums> starts_;
    std::vector<UseSums> uses_;
    Totals totals_{survivors::Rules::ticks_per_second};
};

} // namespace pentaglow::cli

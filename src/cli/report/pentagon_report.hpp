#pragma once

#include "cli/report/table.hpp"
#include "games/pentagon/game.hpp"

namespace pentaglow::cli {

struct PentagonDetails {
    pentagon::Mode mode{};
    std::optional<pentagon::TeamId> winner;
    std::vector<int> captures; ///< By team.
    std::vector<pentagon::Player> players;

    void finish(const pentagon::World& world);
    std::string text() const;
};

/// Win rate by the ability that a player started with.
class PentagonTable {
public:
    using Details = PentagonDetails;

    void add(const storage::Standing& standing, const Details& details);
    std::string text() const;

private:
    struct Sums {
        int players = 0;
        int wins = 0;
        double kills = 0;
        double damage_hp = 0;
        double casts = 0;
    };

    std::array<Sums, pentagon::ability_count> by_ability_{};
    Totals totals_{pentagon::Rules::ticks_per_second};
};

} // namespace pentaglow::cli

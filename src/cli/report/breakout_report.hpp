#pragma once

#include "cli/report/table.hpp"
#include "games/breakout/game.hpp"

#include <map>

namespace pentaglow::cli {

/// What happened in one level, in one game or summed over many.
struct LevelSums {
    std::string name;
    int played = 0;
    int cleared = 0;
    std::int64_t ticks = 0;
    std::int64_t balls_lost = 0;
    std::int64_t hull_lost = 0; ///< As breakout::Health.
};

struct BreakoutDetails {
    int level = 0;
    int score = 0;
    breakout::Health hull = 0;
    std::map<int, LevelSums> levels; ///< By number.

    /// Call at the start, with no events, and after each step.
    void watch(const breakout::World& world, const breakout::Events& events);
    void finish(const breakout::World& world);
    std::string text() const;

    Ticks seen_until = 0;
};

/// How far games get, and what each level costs.
class BreakoutTable {
public:
    using Details = BreakoutDetails;

    void add(const storage::Standing& standing, const Details& details);
    std::string text() const;

private:
    std::map<int, LevelSums> by_level_;
    double score_ = 0;
    Totals totals_{breakout::Rules::ticks_per_second};
};

} // namespace pentaglow::cli

#include "core/vector.hpp"
#include "support/seeds.hpp"

#include <pentaglow/survivors.hpp>

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace pentaglow::survivors {
namespace {

constexpr int starting_weapons = 7;

struct Played {
    State end;
    double first_level_s = 0;
    int turnabouts = 0; // times that the move turned by over a right angle within 0.2 s
    /// Of the seconds from 5 to 120, those with under five enemies on screen.
    int empty_early_seconds = 0;
};

void observe(const Run& run, Played& played) {
    const State& state = run.state();
    if (state.level == 1) {
        played.first_level_s = state.time;
    }
    if (state.tick % ticks_per_second == 0 && state.time >= 5 && state.time <= 120) {
        played.empty_early_seconds += run.view(Scope::on_screen()).enemies.size() < 5 ? 1 : 0;
    }
}

/// The autopilot takes the cards, and steers if it may.
Played play(int seed, bool steers) {
    const std::string& start = builtin_set().weapons[(seed - 1) % starting_weapons].id;
    Run run = create({.seed = static_cast<std::uint64_t>(seed), .start = start}).value();
    Autopilot pilot;
    Played played;
    Vec2 earlier_move;
    while (run.state().status == Status::Playing) {
        const Decision decision = pilot.decide(run);
        if (decision.card) {
            run.choose(*decision.card);
        }
        if (steers) {
            run.move(decision.move.x, decision.move.y);
        }
        if (!run.tick()) {
            continue;
        }
        observe(run, played);
        if (run.state().tick % 12 == 0) {
            played.turnabouts +=
                dot(std::exchange(earlier_move, decision.move), decision.move) < 0 ? 1 : 0;
        }
    }
    played.end = run.state();
    fmt::print(
        "seed {:2} {:14} {:7} at {:3.0f} s, level {:2}, {:5} kills, {} evolutions, {:4} at most\n",
        seed, start, to_string(played.end.status), played.end.time, played.end.level,
        played.end.kills, played.end.evolutions, played.end.peak_enemies);
    return played;
}

const std::vector<Played>& autopilot_runs() {
    static const std::vector<Played> runs = [] {
        std::vector<Played> all;
        for (int seed = 1; seed <= testing::sweep_seeds(); ++seed) {
            all.push_back(play(seed, true));
        }
        return all;
    }();
    return runs;
}

TEST(SurvivorsBalance, TheAutopilotWinsSomeRunsMostWithAnEvolution) {
    int wins = 0;
    int evolved_wins = 0;
    for (const Played& played : autopilot_runs()) {
        const bool won = played.end.status == Status::Won;
        wins += won ? 1 : 0;
        evolved_wins += won && played.end.evolutions > 0 ? 1 : 0;
    }
    fmt::print("{} wins in {}, {} with an evolution\n", wins, testing::sweep_seeds(), evolved_wins);

    // Three runs are too few to demand a loss.
    EXPECT_GE(wins, testing::long_run() ? 6 : 1);
    EXPECT_LE(wins, 18);
    EXPECT_GT(2 * evolved_wins, wins);
}

TEST(SurvivorsBalance, TheFirstMinutesAreLively) {
    double first_level_s = 0;
    double empty_seconds = 0;
    for (const Played& played : autopilot_runs()) {
        first_level_s += played.first_level_s / testing::sweep_seeds();
        empty_seconds += 1.0 * played.empty_early_seconds / testing::sweep_seeds();
    }
    fmt::print(
        "on average, a first card after {:.1f} s, and {:.1f} s of the first two minutes with "
        "under five enemies on screen\n",
        first_level_s, empty_seconds);

    EXPECT_LT(first_level_s, 20);
    EXPECT_LT(empty_seconds, 15);
}

TEST(SurvivorsBalance, TheAutopilotHoldsItsCourse) {
    double seconds = 0;
    int turnabouts = 0;
    for (const Played& played : autopilot_runs()) {
        seconds += played.end.time;
        turnabouts += played.turnabouts;
    }
    fmt::print("it turns about once in {:.1f} s\n", seconds / turnabouts);

    EXPECT_GT(seconds / turnabouts, 2);
}

TEST(SurvivorsBalance, AHeroWhoStandsStillAlwaysLoses) {
    // These runs are short, so every sweep plays them all.
    for (int seed = 1; seed <= 20; ++seed) {
        EXPECT_EQ(play(seed, false).end.status, Status::Lost) << "seed " << seed;
    }
}

} // namespace
} // namespace pentaglow::survivors

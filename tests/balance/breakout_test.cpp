#include "games/breakout/game.hpp"
#include "support/seeds.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace pentaglow::breakout {
namespace {

constexpr int most_frames = 15 * 60 * Rules::ticks_per_second;

template <class Player>
World play_out(int seed, Player next_frame) {
    World world = Rules::create({.seed = static_cast<std::uint64_t>(seed)}).value();
    Pilot pilot = Rules::make_pilot(world);
    Events events;
    for (int frame = 0; frame < most_frames && !is_over(world); ++frame) {
        events.clear();
        Rules::step(world, next_frame(pilot, world), events);
    }
    return world;
}

} // namespace

TEST(BreakoutBalance, AutopilotFinishesEveryGameAndWinsHalf) {
    int wins = 0;
    for (int seed = 1; seed <= testing::sweep_seeds(); ++seed) {
        const World world = play_out(seed, Rules::autopilot);
        fmt::print("seed {:2}: {} on level {} after {} s, score {}, hull {}\n", seed,
                   name_of(Rules::outcome(world)), world.level,
                   world.ticks / Rules::ticks_per_second, world.score, world.ship.hull / hp(1));
        EXPECT_TRUE(is_over(world)) << "seed " << seed;
        wins += world.phase == Phase::Victory ? 1 : 0;
    }
    fmt::print("the autopilot won {} of {}\n", wins, testing::sweep_seeds());
    EXPECT_GE(wins, testing::sweep_seeds() / 2);
}

TEST(BreakoutBalance, ShipThatNeverMovesLoses) {
    for (int seed = 1; seed <= testing::sweep_seeds(); ++seed) {
        const World world = play_out(seed, [](Pilot&, const World& seen) {
            return Frame{.proceed = seen.phase != Phase::Play};
        });
        EXPECT_EQ(Rules::outcome(world), Outcome::Lost) << "seed " << seed;
    }
}

} // namespace pentaglow::breakout

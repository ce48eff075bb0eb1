#include "client/scenes/fixed_step.hpp"

#include <gtest/gtest.h>

namespace pentaglow::client {
namespace {

TEST(FixedStep, TenSecondsAreTheSameStepsAtAnyFrameRate) {
    for (const int frames_per_second : {24, 30, 60, 75, 144, 240}) {
        FixedStep clock(120);
        int steps = 0;
        for (int i = 0; i < 10 * frames_per_second; ++i) {
            steps += clock.advance(1. / frames_per_second);
        }
        EXPECT_EQ(steps, 1200) << frames_per_second;
    }
}

TEST(FixedStep, TheBlendIsWhatIsLeftOver) {
    FixedStep clock(100);

    EXPECT_EQ(clock.advance(0.025), 2);
    EXPECT_NEAR(clock.blend(), 0.5, 1e-6);
}

TEST(FixedStep, AStallCostsAQuarterOfASecondAndTimeNeverRunsBack) {
    FixedStep clock(120);

    EXPECT_EQ(clock.advance(60), 30);
    EXPECT_EQ(clock.advance(-1), 0);
}

} // namespace
} // namespace pentaglow::client

#include "core/angle.hpp"
#include "core/rng.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

namespace pentaglow {
namespace {

constexpr double two_pi = 2 * std::numbers::pi;

TEST(Angles, DirectionAgreesWithLibmToAFloatsRounding) {
    Rng rng = Rng::seeded(1);
    for (int i = 0; i < 20'000; ++i) {
        const float turns = rng.uniform(-5, 5);
        const Vec2 unit = direction({turns});
        ASSERT_NEAR(unit.x, std::cos(turns * two_pi), 6e-8) << turns;
        ASSERT_NEAR(unit.y, std::sin(turns * two_pi), 6e-8) << turns;
    }
}

TEST(Angles, RightAnglesAreExact) {
    EXPECT_EQ(direction(degrees(0)), (Vec2{1, 0}));
    EXPECT_EQ(direction(degrees(90)), (Vec2{0, 1}));
    EXPECT_EQ(direction(degrees(180)), (Vec2{-1, 0}));
    EXPECT_EQ(direction(degrees(-90)), (Vec2{0, -1}));
    EXPECT_EQ(direction(degrees(720)), (Vec2{1, 0}));
    EXPECT_EQ(angle_of({0, 3}), quarter_turn);
    EXPECT_EQ(angle_of({-3, 0}), half_turn);
    EXPECT_EQ(angle_of({0, -3}), -quarter_turn);
}

TEST(Angles, AngleOfAgreesWithLibmAtEveryScale) {
    Rng rng = Rng::seeded(2);
    for (const float scale : {1e-30f, 1.f, 1e30f}) {
        for (int i = 0; i < 10'000; ++i) {
            const float x = rng.uniform(-1, 1) * scale;
            const float y = rng.uniform(-1, 1) * scale;
            ASSERT_NEAR(angle_of({x, y}).turns, std::atan2(double{y}, double{x}) / two_pi, 3e-8);
        }
    }
}

TEST(Angles, TheZeroVectorPointsAlongX) {
    EXPECT_EQ(angle_of({0, 0}), Angle{});
}

TEST(Angles, ATurnTakesTheShorterWayRound) {
    EXPECT_NEAR(to_degrees(turn_between(degrees(350), degrees(10))), 20, 1e-4);
    EXPECT_NEAR(to_degrees(turn_between(degrees(10), degrees(350))), -20, 1e-4);
    EXPECT_NEAR(to_degrees(turn_between(degrees(-720), degrees(90))), 90, 1e-4);
    EXPECT_EQ(std::abs(to_degrees(turn_between(degrees(0), degrees(180)))), 180);
}

} // namespace
} // namespace pentaglow

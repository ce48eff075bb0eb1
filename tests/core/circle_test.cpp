#include "core/circle.hpp"
#include "core/rng.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace pentaglow {
namespace {

constexpr Circle small_mover{{0, 0}, 1};

TEST(CircleSweep, RimsCountAsTouching) {
    EXPECT_TRUE(touches({{0, 0}, 2}, {{3, 4}, 3}));
    EXPECT_FALSE(touches({{0, 0}, 2}, {{3, 4}, 2.99f}));
}

TEST(CircleSweep, GivesTheFractionAtFirstContact) {
    EXPECT_EQ(sweep(small_mover, {20, 0}, {{14, 0}, 3}), 0.5f);
    EXPECT_EQ(sweep(small_mover, {20, 0}, {{14, 3}, 4}), 0.5f);
    EXPECT_EQ(sweep(small_mover, {10, 0}, {{14, 0}, 3}), 1.f);
}

TEST(CircleSweep, AnOverlapIsContactAtOnceWhicheverWayItMoves) {
    EXPECT_EQ(sweep(small_mover, {-5, 0}, {{1, 0}, 1}), 0.f);
    EXPECT_EQ(sweep(small_mover, {0, 0}, {{1, 0}, 1}), 0.f);
}

TEST(CircleSweep, MissesWhatIsBehindBesideOrBeyond) {
    EXPECT_EQ(sweep(small_mover, {20, 0}, {{-5, 0}, 1}), std::nullopt);
    EXPECT_EQ(sweep(small_mover, {20, 0}, {{10, 2.01f}, 1}), std::nullopt);
    EXPECT_EQ(sweep(small_mover, {20, 0}, {{22.01f, 0}, 1}), std::nullopt);
    EXPECT_EQ(sweep(small_mover, {0, 0}, {{5, 0}, 1}), std::nullopt);
}

TEST(CircleSweep, TellsAGrazeFromAMissFarAway) {
    EXPECT_TRUE(sweep(small_mover, {20'000, 0}, {{10'000, 1.99f}, 1}));
    EXPECT_FALSE(sweep(small_mover, {20'000, 0}, {{10'000, 2.01f}, 1}));
}

TEST(CircleSweep, HitsExactlyWhenThePathComesWithinBothRadii) {
    Rng rng = Rng::seeded(1);
    const auto point = [&] {
        const float x = rng.uniform(-30, 30);
        return Vec2{x, rng.uniform(-30, 30)};
    };
    for (int i = 0; i < 5000; ++i) {
        const Vec2 motion = point();
        const Circle target{point(), 7};
        const float nearest =
            std::clamp(dot(target.centre, motion) / dot(motion, motion), 0.f, 1.f);
        const float gap = distance(motion * nearest, target.centre) - 8;
        const std::optional<float> contact = sweep(small_mover, motion, target);
        if (std::abs(gap) > 1e-3f) {
            ASSERT_EQ(contact.has_value(), gap < 0);
        }
        if (contact > 0.f) {
            ASSERT_NEAR(distance(motion * *contact, target.centre), 8, 1e-3);
        }
    }
}

} // namespace
} // namespace pentaglow

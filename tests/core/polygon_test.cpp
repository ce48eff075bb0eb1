#include "core/angle.hpp"
#include "core/box.hpp"
#include "core/rng.hpp"

#include <gtest/gtest.h>

namespace pentaglow {
namespace {

constexpr std::array<Vec2, 3> wedge{{{0, 0}, {40, 0}, {0, 30}}};

Vec2 point_within(Rng& rng, float reach) {
    const float x = rng.uniform(-reach, reach);
    return {x, rng.uniform(-reach, reach)};
}

Box random_box(Rng& rng) {
    const Vec2 centre = point_within(rng, 50);
    const Vec2 half = point_within(rng, 20) + Vec2{21, 21};
    return {centre, half, direction({rng.unit()})};
}

TEST(Polygon, TheNearestPointIsInsideOnASideOrAtACorner) {
    EXPECT_EQ(nearest_point(wedge, {5, 5}), (Vec2{5, 5}));
    EXPECT_EQ(nearest_point(wedge, {26, 23}), (Vec2{20, 15}));
    EXPECT_EQ(nearest_point(wedge, {50, -5}), (Vec2{40, 0}));
    EXPECT_TRUE(contains(wedge, {20, 15}));
    EXPECT_FALSE(contains(wedge, {20, 15.01f}));
}

TEST(Polygon, ACircleTouchesByItsRim) {
    EXPECT_TRUE(touches(Circle{{26, 23}, 10}, wedge));
    EXPECT_FALSE(touches(Circle{{26, 23}, 9.99f}, wedge));
}

TEST(Polygon, TwoTouchWhenTheyCrossOrOneHoldsTheOther) {
    const auto bar = corners(box_between({-10, 10}, {60, 12}));
    EXPECT_TRUE(touches(wedge, bar));
    EXPECT_TRUE(touches(wedge, corners(box_between({1, 1}, {2, 2}))));
    EXPECT_EQ(gap_between(wedge, bar), 0);
    EXPECT_FLOAT_EQ(gap_between(wedge, corners(box_between({26, 23}, {90, 90}))), 10);
    EXPECT_FLOAT_EQ(gap_between(wedge, corners(box_between({47, -9}, {90, 9}))), 7);
}

TEST(Polygon, ASweepStopsAtASideOrACornerHoweverFastItIs) {
    EXPECT_FLOAT_EQ(sweep({{-105, 10}, 5}, {10'000, 0}, wedge).value(), 0.01f);
    EXPECT_FLOAT_EQ(sweep({{-14, 33}, 5}, {20, 0}, wedge).value(), 0.5f);
    EXPECT_EQ(sweep({{5, 5}, 1}, {}, wedge), 0);
    EXPECT_FALSE(sweep({{-14, 35.1f}, 5}, {100, 0}, wedge));
    EXPECT_FALSE(sweep({{-6, 10}, 5}, {-100, 0}, wedge));
    EXPECT_FALSE(sweep({{-6, 10}, 5}, {}, wedge));
}

TEST(Box, ItsDistanceAndBoundsAgreeWithItsCorners) {
    Rng rng = Rng::seeded(1);
    for (int i = 0; i < 500; ++i) {
        const Box box = random_box(rng);
        const Vec2 point = point_within(rng, 100);
        EXPECT_NEAR(distance(box, point), distance(point, nearest_point(corners(box), point)),
                    1e-3);
        const float rightmost = std::ranges::max(corners(box), {}, &Vec2::x).x;
        EXPECT_NEAR(box.centre.x + upright_half(box).x, rightmost, 1e-3);
    }
}

TEST(Box, ASweepAgreesWithSmallSteps) {
    Rng rng = Rng::seeded(2);
    int hits = 0;
    for (int i = 0; i < 1000; ++i) {
        const Box box = random_box(rng);
        const Vec2 from = point_within(rng, 100);
        const Vec2 motion = point_within(rng, 150);
        const float radius = rng.uniform(0, 20);
        const std::optional<float> time = sweep({from, radius}, motion, box);
        for (int step = 0; step < 200 && time != 0.f; ++step) {
            ASSERT_GT(distance(box, from + motion * (time.value_or(1) * step / 200)),
                      radius - 0.01f);
        }
        if (time) {
            ASSERT_LT(distance(box, from + motion * *time), radius + 0.01f);
            ++hits;
        }
    }
    EXPECT_GT(hits, 150);
}

} // namespace
} // namespace pentaglow

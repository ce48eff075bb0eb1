#include "core/rng.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>

namespace pentaglow {
namespace {

TEST(RandomNumbers, FollowThePublishedSplitMix64Sequence) {
    Rng rng{1234567};
    EXPECT_EQ(rng.next(), 6457827717110365317U);
    EXPECT_EQ(rng.next(), 3203168211198807973U);
    EXPECT_EQ(rng.next(), 9817491932198370423U);
}

TEST(RandomNumbers, NeighbouringSeedsAndStreamsShareNoNumber) {
    std::set<std::uint64_t> seen;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        for (std::uint64_t stream = 0; stream < 20; ++stream) {
            Rng rng = Rng::seeded(seed, stream);
            for (int i = 0; i < 20; ++i) {
                seen.insert(rng.next());
            }
        }
    }
    EXPECT_EQ(seen.size(), 20U * 20 * 20);
}

TEST(RandomNumbers, BetweenIncludesBothEndsEvenly) {
    Rng rng = Rng::seeded(1);
    std::map<int, int> counts;
    for (int i = 0; i < 60'000; ++i) {
        ++counts[rng.between(-2, 3)];
    }
    EXPECT_EQ(counts.size(), 6U);
    for (int value = -2; value <= 3; ++value) {
        EXPECT_NEAR(counts[value], 10'000, 400) << value;
    }
    EXPECT_EQ(rng.between(7, 7), 7);
}

TEST(RandomNumbers, UniformStaysInItsRangeAndFillsIt) {
    Rng rng = Rng::seeded(2);
    double sum = 0;
    for (int i = 0; i < 50'000; ++i) {
        const float value = rng.uniform(10, 20);
        ASSERT_GE(value, 10);
        ASSERT_LE(value, 20);
        sum += value;
    }
    EXPECT_NEAR(sum / 50'000, 15, 0.05);
}

TEST(RandomNumbers, ChanceComesUpAsOftenAsAsked) {
    Rng rng = Rng::seeded(3);
    int hits = 0;
    for (int i = 0; i < 50'000; ++i) {
        hits += rng.chance(0.2);
        ASSERT_FALSE(rng.chance(0));
        ASSERT_TRUE(rng.chance(1));
    }
    EXPECT_NEAR(hits, 10'000, 400);
}

} // namespace
} // namespace pentaglow

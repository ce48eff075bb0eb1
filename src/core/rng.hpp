#pragma once

#include "core/fields.hpp"

#include <cstdint>

namespace pentaglow {

/// Spreads every bit of `x` over the result (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t x) {
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
    return x ^ (x >> 31);
}

/// SplitMix64, with distributions of our own: those of <random> differ between libraries.
/// Draw one number per statement, because compilers differ in the order of arguments too.
struct Rng {
    std::uint64_t state = 0;

    /// Different streams of one seed are unrelated.
    static constexpr Rng seeded(std::uint64_t seed, std::uint64_t stream = 0) {
        return {scramble(scramble(seed + 1) + stream)};
    }

    constexpr std::uint64_t next() { return scramble(state += 0x9E3779B97F4A7C15); }

    /// 0 to `count` - 1, biased by less than count / 2^32.
    constexpr std::uint32_t below(std::uint32_t count) {
        return static_cast<std::uint32_t>(((next() >> 32) * count) >> 32);
    }

    /// `low` to `high`, both included.
    constexpr int between(int low, int high) {
        return low + static_cast<int>(below(static_cast<std::uint32_t>(high - low) + 1));
    }

    /// From 0 up to, but not including, 1.
    constexpr float unit() { return static_cast<float>(next() >> 40) * 0x1p-24f; }

    constexpr float uniform(float low, float high) { return low + (high - low) * unit(); }

    constexpr bool chance(double probability) {
        return static_cast<double>(next() >> 11) * 0x1p-53 < probability;
    }

    bool operator==(const Rng&) const = default;
    PENTAGLOW_FIELDS(state)
};

} // namespace pentaglow

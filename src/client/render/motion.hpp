#pragma once

// Curves for animation. For drawing only: they use the platform's maths.

#include "core/rng.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pentaglow::client {

constexpr float saturate(float x) {
    return std::clamp(x, 0.f, 1.f);
}

/// Fast, then slowing, as t goes from 0 to 1.
constexpr float ease_out(float t) {
    const float left = 1 - saturate(t);
    return 1 - left * left * left;
}

/// From 0 to 1 by way of a little more than 1.
constexpr float overshoot(float t) {
    const float left = 1 - saturate(t);
    return 1 - left * left * (2.7f * left - 1.7f);
}

/// A sine from -1 to 1, with a period of one turn.
inline float wave(float turns) {
    return std::sin(turns * 2 * std::numbers::pi_v<float>);
}

/// The same from 0 to 1.
inline float pulse(float turns) {
    return 0.5f + 0.5f * wave(turns);
}

inline float fraction_of(float x) {
    return x - std::floor(x);
}

/// Closes half the gap to `target` in every `half_life` seconds, at any frame rate.
template <class T>
T approach(T value, T target, float half_life, float seconds) {
    return target + (value - target) * std::exp2(-seconds / half_life);
}

/// A fixed number from 0 to 1 for each key and salt: variety with nothing to store.
constexpr float noise(std::uint64_t key, std::uint64_t salt = 0) {
    return Rng::seeded(key, salt).unit();
}

} // namespace pentaglow::client

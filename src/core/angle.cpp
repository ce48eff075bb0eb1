#include "core/angle.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pentaglow {
namespace {

constexpr double radians_per_turn = 2 * std::numbers::pi;

// Taylor series in doubles. Within an eighth of a turn their error is below a float's rounding.
double sine_series(double x) {
    const double xx = x * x;
    return x * (1 + xx * (-1. / 6 + xx * (1. / 120 + xx * (-1. / 5040 + xx * (1. / 362880)))));
}

double cosine_series(double x) {
    const double xx = x * x;
    const double tail = -1. / 720 + xx * (1. / 40320 + xx * (-1. / 3628800));
    return 1 + xx * (-1. / 2 + xx * (1. / 24 + xx * tail));
}

// For a slope in 0..1. Halving the angle twice brings it to where five terms are enough.
double arctangent_turns(double slope) {
    double x = slope / (1 + std::sqrt(1 + slope * slope));
    x = x / (1 + std::sqrt(1 + x * x));
    const double xx = x * x;
    const double series = x * (1 + xx * (-1. / 3 + xx * (1. / 5 + xx * (-1. / 7 + xx * (1. / 9)))));
    return series * (4 / radians_per_turn);
}

} // namespace

Vec2 direction(Angle angle) {
    const double turns = angle.turns - std::floor(static_cast<double>(angle.turns));
    const double quarters = std::floor(turns * 4 + 0.5);
    const double rest = (turns - quarters / 4) * radians_per_turn;
    const auto c = static_cast<float>(cosine_series(rest));
    const auto s = static_cast<float>(sine_series(rest));
    if (quarters == 1) {
        return {-s, c};
    }
    if (quarters == 2) {
        return {-c, -s};
    }
    return quarters == 3 ? Vec2{s, -c} : Vec2{c, s};
}

Angle angle_of(Vec2 v) {
    const double x = std::abs(v.x);
    const double y = std::abs(v.y);
    if (x == 0 && y == 0) {
        return {};
    }
    double turns = arctangent_turns(std::min(x, y) / std::max(x, y));
    turns = y > x ? 0.25 - turns : turns;
    turns = v.x < 0 ? 0.5 - turns : turns;
    return {static_cast<float>(v.y < 0 ? -turns : turns)};
}

Angle turn_between(Angle from, Angle to) {
    const float turns = to.turns - from.turns;
    return {turns - std::floor(turns + 0.5f)};
}

} // namespace pentaglow

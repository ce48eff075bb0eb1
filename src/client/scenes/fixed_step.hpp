#pragma once

#include <algorithm>
#include <cmath>

namespace pentaglow::client {

/// Turns displayed frames of any length into whole steps of a game.
class FixedStep {
public:
    /// After a longer stall the game slows down, rather than jumping ahead unseen.
    static constexpr double longest_frame_seconds = 0.25;

    explicit FixedStep(double steps_per_second) : rate_(steps_per_second) {}

    /// How many steps are due after `seconds` more.
    int advance(double seconds) {
        // The tolerance makes 144 frames of 1/144 s a whole second, however they round.
        constexpr double tolerance = 1e-4;
        owed_ += std::clamp(seconds, 0., longest_frame_seconds) * rate_;
        const double steps = std::floor(owed_ + tolerance);
        owed_ -= steps;
        return static_cast<int>(steps);
    }

    /// How far the display is from the state before the last step (0) to the state after it (1).
    float blend() const { return static_cast<float>(std::max(owed_, 0.)); }

    double step_seconds() const { return 1 / rate_; }

private:
    double rate_;
    double owed_ = 0;
};

} // namespace pentaglow::client

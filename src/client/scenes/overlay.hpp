#pragma once

#include "client/scenes/show.hpp"

#include <array>

namespace pentaglow::client {

/// The developer overlay: tick, hash, counts, and the last frames' times.
class Overlay {
public:
    void note_frame(float seconds, std::size_t instances);
    /// Frames a second, over the frames that it remembers.
    float frame_rate() const;

    /// `show` may be null.
    void draw(const Canvas& canvas, const Show* show) const;

private:
    static constexpr std::size_t remembered = 90;

    std::array<float, remembered> seconds_{};
    std::size_t frames_ = 0;
    std::size_t instances_ = 0;
};

} // namespace pentaglow::client

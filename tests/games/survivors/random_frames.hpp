#pragma once

#include "core/rng.hpp"
#include "games/survivors/game.hpp"

namespace pentaglow::survivors {

/// Input as from a restless player: moves are held for a while, and cards are taken late, out of
/// range, or when none is offered.
inline Frame random_frame(Rng& rng, const Run& run, const Frame& previous) {
    Frame frame{previous.move_x, previous.move_y};
    if (rng.chance(0.03)) {
        frame.move_x = static_cast<std::int8_t>(rng.between(-128, 127));
        frame.move_y = static_cast<std::int8_t>(rng.between(-128, 127));
    } else if (rng.chance(0.005)) {
        frame = {};
    }
    if (rng.chance(run.state().choosing ? 0.7 : 0.01)) {
        frame.choice = static_cast<std::uint8_t>(rng.between(0, run.options().choices));
    }
    return frame;
}

} // namespace pentaglow::survivors

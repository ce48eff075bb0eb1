#pragma once

#include "client/render/canvas.hpp"
#include "client/ui/user_input.hpp"

namespace pentaglow::client {

/// What a scene gets for one displayed frame. Both canvases are in stage units.
struct Screen {
    const UserInput& input;
    float seconds = 0;    ///< Since the last frame.
    float frame_rate = 0; ///< Smoothed, per second.
    bool hitboxes = false;
    Canvas lit;  ///< Blooms.
    Canvas flat; ///< Sharp, and over all that is lit.
};

} // namespace pentaglow::client

#pragma once

#include "core/game.hpp"

namespace pentaglow::breakout {

/// Takes a tick off a timer, and says whether that ended it. A timer at 0 is not running.
constexpr bool count_down(Ticks& timer) {
    const bool ends = timer == 1;
    timer -= timer > 0 ? 1 : 0;
    return ends;
}

} // namespace pentaglow::breakout

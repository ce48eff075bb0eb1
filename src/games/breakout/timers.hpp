#pragma once

#include "core/game.hpp"

namespace pentaglow::breakout {

/// Takes a tick off a timer, and says whether that ended it. A timer at 0 is not running.
constexpr bool count_down(Ticks& timer) {
    return timer > 0 && --timer == 0;
}

} // namespace pentaglow::breakout

#pragma once

#include <cstdlib>

namespace pentaglow::testing {

/// Whether this is `./test --long`, which sets PENTAGLOW_LONG.
inline bool long_run() {
    return std::getenv("PENTAGLOW_LONG") != nullptr;
}

/// How many seeds, from 1 up, a balance sweep plays.
inline int sweep_seeds() {
    return long_run() ? 20 : 3;
}

} // namespace pentaglow::testing

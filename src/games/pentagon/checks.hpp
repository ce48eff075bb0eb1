#pragma once

#include "games/pentagon/world.hpp"

namespace pentaglow::pentagon {

/// Everything in a world from outside that the step, the queries or the bots could not rely on.
/// Paths start at `world`.
[[nodiscard]] Faults check_world(const World& world);

} // namespace pentaglow::pentagon

#pragma once

#include "client/scenes/results.hpp"
#include "games/pentagon/world.hpp"

namespace pentaglow::client::pentagon_scene {

/// Who won, and every player, best first. `own` is the person at this screen.
Results standings(const pentagon::World& world, std::optional<pentagon::PlayerId> own);

} // namespace pentaglow::client::pentagon_scene

#pragma once

#include "client/scenes/cabinet.hpp"

namespace pentaglow::client::pentagon_scene {

/// The choice of mode, bots, teams and ability, which goes into `launch`.
std::unique_ptr<Scene> make_set_up(Launch& launch);

} // namespace pentaglow::client::pentagon_scene

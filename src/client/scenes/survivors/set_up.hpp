#pragma once

#include "client/scenes/cabinet.hpp"

namespace pentaglow::client::survivors_scene {

/// The choice of a first weapon, which goes into `launch`.
std::unique_ptr<Scene> make_set_up(Launch& launch);

} // namespace pentaglow::client::survivors_scene

#pragma once

#include "client/render/canvas.hpp"

#include <pentaglow/survivors.hpp>

namespace pentaglow::client::survivors_scene {

/// The endless haunted wood, lit by a lantern at the middle of the canvas. The canvas counts from
/// `origin` on the field.
void draw_wood(const Canvas& canvas, survivors::Point origin, float seconds);

} // namespace pentaglow::client::survivors_scene

#pragma once

#include "client/render/canvas.hpp"

namespace pentaglow::client {

/// Behind the menus: pentagons of light drifting outward, and motes, `seconds` into their drift.
void draw_menu_backdrop(const Canvas& lit, float seconds, Colour tint);

} // namespace pentaglow::client

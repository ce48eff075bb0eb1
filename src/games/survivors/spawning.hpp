#pragma once

#include "games/survivors/engine.hpp"

namespace pentaglow::survivors {

/// Under `screen_growth`, eases the screen toward the size that the crowd needs.
void grow_screen(Engine& engine);

/// Adds one enemy at a place of the caller's choosing.
void spawn_at(Engine& engine, const Arrival& arrival, Vec2 position);

/// Places the enemies that are due on the outline round the screen.
void spawn_enemies(Engine& engine);

/// Puts enemies that were left far behind back on the outline, ahead of the hero.
void return_strays(Engine& engine);

} // namespace pentaglow::survivors

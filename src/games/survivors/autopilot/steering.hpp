#pragma once

#include "games/survivors/autopilot/outlook.hpp"

namespace pentaglow::survivors {

/// Plays out each of a few moves for the next second and a half, and returns the best. `course` is
/// the one chosen last time, and leaving it has a price.
Vec2 best_course(const Outlook& outlook, Vec2 course);

} // namespace pentaglow::survivors

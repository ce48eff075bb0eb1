#pragma once

// The screens between play. `age` is how many seconds each has been showing.

#include "client/ui/screen.hpp"
#include "client/ui/widgets.hpp"
#include "games/breakout/events.hpp"

namespace pentaglow::client::breakout_scene {

inline constexpr std::array control_hints{Hint{"Mouse", "Fly"}, Hint{"Click", "Launch"},
                                          Hint{"Space", "Pause"}, Hint{"Esc", "Menu"}};

void draw_title(const Screen& screen, float age);
/// `prompts` is for a person, who has to press something.
void draw_level_card(const Screen& screen, const breakout::World& world, float age, bool prompts);
void draw_level_cleared(const Screen& screen, breakout::LevelCleared cleared, float age);
void draw_pause(const Screen& screen, float age, bool prompts);

/// How long `draw_level_cleared` lasts.
inline constexpr float cleared_seconds = 1.6f;

} // namespace pentaglow::client::breakout_scene

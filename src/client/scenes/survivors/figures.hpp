#pragma once

// The silhouettes of Survivors. A set's `look.shape` picks one of them by name.

#include "client/render/figure.hpp"

#include <span>
#include <string_view>

namespace pentaglow::client::survivors_scene {

/// How a creature moves in place, or how a shot flies.
enum class Gait : std::uint8_t { Still, Flap, Lurch, Hover, Bound, Point, Tumble };

struct NamedFigure {
    std::string_view name;
    Gait gait{};
    Figure figure;
};

/// Creatures face right, and weapons point right.
std::span<const NamedFigure> enemy_figures();
std::span<const NamedFigure> weapon_figures();
std::span<const NamedFigure> passive_figures();

struct Props {
    Figure hero;
    Figure crown;
    Figure scythe;
    Figure gem;
    Figure chest;
    Figure food;
    Figure coin;
    Figure vacuum;
    Figure skull;
};

const Props& props();

} // namespace pentaglow::client::survivors_scene

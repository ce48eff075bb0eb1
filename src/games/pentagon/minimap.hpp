#pragma once

// What a player may know of where the others are. The HUD and the bots both ask here.

#include "games/pentagon/world.hpp"

namespace pentaglow::pentagon {

/// The part of the arena that a player at `position` sees.
constexpr Box view_around(Vec2 position) {
    return {position, tuning::view_size / 2};
}

/// A pentagon on the minimap.
struct Blip {
    PlayerId player = 0;
    TeamId team = 0;
    Vec2 position;
    bool live = false; ///< Or else it is where the last radar pulse found them.
};

/// Every living player, in seat order. Allies, flag carriers and enemies in the viewer's own view
/// are live. The rest show where they stood at the last radar pulse, so that nobody can hide.
std::vector<Blip> minimap_blips(const World& world, const Player& viewer);

/// The time since the last pulse, below `tuning::radar_period`: for fading the blips.
Ticks radar_age(const World& world);

} // namespace pentaglow::pentagon

#include "games/pentagon/minimap.hpp"

#include "games/pentagon/tick.hpp"

namespace pentaglow::pentagon {

void pulse_radar(World& world) {
    if (world.now % tuning::radar_period == 0) {
        for (Player& player : world.players) {
            player.radar_position = player.position;
        }
    }
}

Ticks radar_age(const World& world) {
    return std::max(0, world.now - 1) % tuning::radar_period;
}

std::vector<Blip> minimap_blips(const World& world, const Player& viewer) {
    std::vector<Blip> blips;
    blips.reserve(world.players.size());
    for (const Player& player : world.players) {
        if (player.alive()) {
            const bool live =
                player.team == viewer.team || carries_flag(world, player) ||
                touches(Circle{player.position, tuning::body.radius}, view_around(viewer.position));
            blips.push_back(
                {player.id, player.team, live ? player.position : player.radar_position, live});
        }
    }
    return blips;
}

} // namespace pentaglow::pentagon

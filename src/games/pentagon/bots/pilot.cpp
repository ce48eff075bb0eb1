#include "games/pentagon/game.hpp"
#include "games/pentagon/minimap.hpp"

namespace pentaglow::pentagon {

Faults check_pilot(const Pilot&, const World&) {
    return {};
}

Pilot Rules::make_pilot(const World&) {
    return {};
}

Frame Rules::autopilot(Pilot& pilot, const World& world) {
    Frame frame;
    for (const Player& player : world.players) {
        Input& input = frame.inputs[player.id] = player.input;
        hold(input, 0, false);
        Vec2 way{1e5f, 0};
        for (const Blip& blip : minimap_blips(world, player)) {
            if (blip.team != player.team &&
                distance(blip.position, player.position) < length(way)) {
                way = blip.position - player.position;
            }
        }
        if (player.bot || pilot.drives_people) {
            input.aim = aim_toward(way);
            hold(input, move_from_stick(way + perpendicular(way)), length(way) < 600);
            if (world.now % seconds(2) == 0) {
                press_cast(input, 0, cursor_at(way / 2));
            }
        }
    }
    return frame;
}

} // namespace pentaglow::pentagon

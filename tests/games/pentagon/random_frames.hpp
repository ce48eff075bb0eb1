#pragma once

#include "games/pentagon/world.hpp"

namespace pentaglow::pentagon {

/// What restless players might send after `previous`: held controls that change now and then, every
/// kind of press, and once in a long while a command.
inline Frame random_frame(Rng& rng, const World& world, const Frame& previous) {
    Frame frame{previous.inputs};
    for (const Player& player : world.players) {
        Input& input = frame.inputs[player.id];
        TickInput held = input.ticks.back();
        for (TickInput& tick : input.ticks) {
            if (rng.chance(0.02)) {
                held.move = static_cast<Move>(rng.between(0, move_directions));
            }
            held.fire = held.fire != rng.chance(0.02);
            tick = held;
        }
        const int swing = rng.chance(0.03) ? aim_steps / 2 : 20;
        input.aim = (input.aim + aim_steps + rng.between(-swing, swing)) % aim_steps;
        if (rng.chance(0.001)) {
            press_shield(input);
        }
        if (rng.chance(0.03)) {
            const float reach = rng.uniform(0, 900);
            const int slot = rng.between(0, static_cast<int>(player.owned().size()));
            press_cast(input, slot, cursor_at(aim_vector(input.aim) * reach));
        }
    }
    if (rng.chance(0.001)) {
        const CommandKind kind = rng.chance(0.2) ? CommandKind::Leave : CommandKind::TakeOver;
        frame.commands.push_back({kind, static_cast<PlayerId>(rng.below(max_players))});
    }
    return frame;
}

} // namespace pentaglow::pentagon

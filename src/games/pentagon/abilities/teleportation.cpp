#include "games/pentagon/abilities/abilities.hpp"

namespace pentaglow::pentagon {
namespace {

std::optional<Refusal> refuse_teleportation(const World& world, const Cast& cast) {
    const auto blocks = [&](const Box& box) {
        return distance(box, cast.cursor) < tuning::body.radius;
    };
    if (const std::optional<Refusal> outside = refuse_outside_arena(world, cast)) {
        return outside;
    }
    if (std::ranges::any_of(world.arena.walls, blocks)) {
        return Refusal::InWall;
    }
    for (const Barrier& barrier : world.barriers) {
        if (barrier.team != cast.caster.team && barrier.ends_at > world.now &&
            blocks(barrier.box)) {
            return Refusal::InBarrier;
        }
    }
    return std::nullopt;
}

void cast_teleportation(Tick& tick, const Cast& cast, ShotId /*id*/) {
    tick.world.players[cast.caster.id].position = cast.cursor;
}

Footprint landing_footprint(const Cast& cast) {
    return Circle{cast.cursor, tuning::body.radius};
}

} // namespace

constinit const AbilityRules teleportation_rules{
    .info = {"Teleportation", "Jump to the cursor, across anything.",
             tuning::teleportation.cooldown},
    .cast = cast_teleportation,
    .refusal = refuse_teleportation,
    .footprint = landing_footprint,
};

} // namespace pentaglow::pentagon

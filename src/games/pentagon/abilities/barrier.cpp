#include "games/pentagon/abilities/abilities.hpp"

namespace pentaglow::pentagon {
namespace {

Box barrier_box(const Cast& cast) {
    constexpr float half = tuning::barrier.side / 2;
    return {cast.cursor, {half, half}, normalized(cast.cursor - cast.caster.position)};
}

std::optional<Refusal> refuse_barrier(const World& world, const Cast& cast) {
    if (const std::optional<Refusal> outside = refuse_outside_arena(world, cast)) {
        return outside;
    }
    const Box box = barrier_box(cast);
    for (const Player& player : world.players) {
        if (player.alive() && player.team != cast.caster.team &&
            distance(box, player.position) < tuning::body.radius) {
            return Refusal::OnEnemy;
        }
    }
    return std::nullopt;
}

void cast_barrier(Tick& tick, const Cast& cast, ShotId id) {
    tick.world.barriers.push_back(
        {id, cast.caster.team, barrier_box(cast), tick.world.now + tuning::barrier.duration});
}

Footprint barrier_footprint(const Cast& cast) {
    return barrier_box(cast);
}

} // namespace

constinit const AbilityRules barrier_rules{
    .info = {"Barrier",
             "A block at the cursor for 5 seconds. It stops enemies and their bullets, while your "
             "team moves and shoots through it.",
             tuning::barrier.cooldown},
    .cast = cast_barrier,
    .refusal = refuse_barrier,
    .footprint = barrier_footprint,
};

} // namespace pentaglow::pentagon

#include "games/pentagon/abilities/abilities.hpp"

namespace pentaglow::pentagon {
namespace {

Box amplifier_box(const Cast& cast) {
    return {cast.cursor, tuning::bullet_amplifier.size / 2, direction(cast.aim)};
}

void cast_bullet_amplifier(Tick& tick, const Cast& cast, ShotId id) {
    World& world = tick.world;
    world.amplifiers.push_back({.id = id,
                                .team = cast.caster.team,
                                .box = amplifier_box(cast),
                                .ends_at = world.now + tuning::bullet_amplifier.duration,
                                .serial = ++world.amplifiers_made});
}

Footprint amplifier_footprint(const Cast& cast) {
    return amplifier_box(cast);
}

} // namespace

bool can_amplify(const Amplifier& amplifier, const Bullet& bullet) {
    const auto passed = std::span(bullet.amplifiers).first(bullet.amplified);
    return amplifier.team == bullet.team && passed.size() < bullet.amplifiers.size() &&
           std::ranges::find(passed, amplifier.serial) == passed.end();
}

void amplify(Tick& tick, const Amplifier& amplifier, Bullet& bullet) {
    bullet.amplifiers[bullet.amplified++] = amplifier.serial;
    tick.events.emplace_back(BulletAmplified{bullet.id, bullet.team, bullet.position});
}

constinit const AbilityRules bullet_amplifier_rules{
    .info = {"Bullet Amplifier",
             "A gate at the cursor for 10 seconds. Your team's bullets leave it with twice the "
             "size and damage.",
             tuning::bullet_amplifier.cooldown},
    .cast = cast_bullet_amplifier,
    .refusal = refuse_outside_arena,
    .footprint = amplifier_footprint,
};

} // namespace pentaglow::pentagon

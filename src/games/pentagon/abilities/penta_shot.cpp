#include "games/pentagon/abilities/abilities.hpp"

namespace pentaglow::pentagon {
namespace {

/// An even fan, its middle bullet on the aim line.
void cast_penta_shot(Tick& tick, const Cast& cast, ShotId id) {
    constexpr int count = tuning::penta_shot.bullet_count;
    constexpr Angle gap = tuning::penta_shot.half_spread * 2 / (count - 1);
    const Angle first = cast.aim - tuning::penta_shot.half_spread;

    for (int i = 0; i < count; ++i) {
        const ShotId bullet = i == 0 ? id : next_shot_id(tick.world.players[id.owner]);
        shoot(tick, cast.caster, bullet, BulletKind::Penta, direction(first + gap * i));
    }
}

} // namespace

constinit const AbilityRules penta_shot_rules{
    .info = {"Penta Shot", "Five fast bullets in a narrow fan. Up close, all five hit.",
             tuning::penta_shot.cooldown},
    .cast = cast_penta_shot,
};

} // namespace pentaglow::pentagon

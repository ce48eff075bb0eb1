#include "games/pentagon/abilities/abilities.hpp"

namespace pentaglow::pentagon {
namespace {

void cast_big_bullet(Tick& tick, const Cast& cast, ShotId id) {
    shoot(tick, cast.caster, id, BulletKind::Big, direction(cast.aim));
}

} // namespace

constinit const AbilityRules big_bullet_rules{
    .info = {"Big Bullet", "One bullet with three times the size and damage, at twice the speed.",
             tuning::big_bullet.cooldown},
    .cast = cast_big_bullet,
};

} // namespace pentaglow::pentagon

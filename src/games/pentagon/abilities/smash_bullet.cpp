#include "games/pentagon/abilities/abilities.hpp"

namespace pentaglow::pentagon {
namespace {

void cast_smash_bullet(Tick& tick, const Cast& cast, ShotId id) {
    shoot(tick, cast.caster, id, BulletKind::Smash, direction(cast.aim));
}

} // namespace

constinit const AbilityRules smash_bullet_rules{
    .info = {"Smash Bullet",
             "A swelling saw that flies through walls and takes half the health of the first enemy "
             "it touches. It never kills.",
             tuning::smash_bullet.cooldown},
    .cast = cast_smash_bullet,
};

} // namespace pentaglow::pentagon

#include "games/pentagon/abilities/abilities.hpp"

namespace pentaglow::pentagon {
namespace {

void cast_bullet_glue(Tick& tick, const Cast& cast, ShotId id) {
    const Glue glue{id, cast.caster.team, tick.world.now + tuning::bullet_glue.duration};
    tick.world.glues.push_back(glue);
    for (Bullet& bullet : tick.world.bullets) {
        apply_glue(glue, bullet);
    }
}

} // namespace

void apply_glue(const Glue& glue, Bullet& bullet) {
    if (bullet.team != glue.team && bullet.kind != BulletKind::Smash &&
        bullet.glued < tuning::bullet_glue.most_per_bullet) {
        ++bullet.glued;
    }
}

constinit const AbilityRules bullet_glue_rules{
    .info = {"Bullet Glue",
             "Halves the speed of every enemy bullet in flight, and of all that are fired in the "
             "next 5 seconds.",
             tuning::bullet_glue.cooldown},
    .cast = cast_bullet_glue,
};

} // namespace pentaglow::pentagon

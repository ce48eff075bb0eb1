#pragma once

#include "games/pentagon/scene.hpp"

namespace pentaglow::pentagon {

/// A bot whose ability changes nothing unless it is shot at.
inline Actor bot_at(Vec2 place, Difficulty difficulty = Difficulty::Hard, TeamId team = 0) {
    return {team, place, Ability::BulletGlue, 100, difficulty};
}

inline Actor bot_with(Ability ability, Vec2 place = {}, int health_hp = 100) {
    return {0, place, ability, health_hp, Difficulty::Hard};
}

/// Plays for `time`, calling `script` before each frame.
template <class Script>
void play(Scene& scene, Ticks time, Script script) {
    for (const Ticks end = scene.world.now + time;
         scene.world.now < end && scene.world.outcome == Outcome::Unfinished;) {
        script();
        scene.step();
    }
}

/// Has `shooter` fire at where `target` is, and restores the shooter's health.
inline void keep_firing(Scene& scene, PlayerId shooter, PlayerId target) {
    scene.aim_at(shooter, scene.player(target).position);
    hold(scene.frame.inputs[shooter], 0, true);
    scene.player(shooter).health_hp = 100;
}

inline int damage_by(const Scene& scene, Cause cause, PlayerId victim) {
    int total_hp = 0;
    for (const Damaged& hit : scene.all<Damaged>()) {
        total_hp += hit.cause == cause && hit.victim == victim ? hit.lost_hp : 0;
    }
    return total_hp;
}

} // namespace pentaglow::pentagon

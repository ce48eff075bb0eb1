#pragma once

// Everything that stands or flies on the field.

#include "client/scenes/survivors/wardrobe.hpp"

namespace pentaglow::client::survivors_scene {

/// One displayed frame's look at the run.
struct Glimpse {
    const survivors::View& view;
    const survivors::Set& set;
    const Wardrobe& wardrobe;
    float blend = 1;
    float seconds = 0; ///< A clock for animation.

    /// Where something that has a position and a motion is drawn.
    template <class Thing>
    Vec2 place(const Thing& thing) const {
        return thing.position - thing.motion * (1 - blend);
    }

    Vec2 hero() const { return place(view.hero); }
};

Pose enemy_pose(const Glimpse& glimpse, const survivors::EnemyView& enemy);

void draw_loot(const Canvas& canvas, const Glimpse& glimpse);
void draw_enemies(const Canvas& canvas, const Glimpse& glimpse);
void draw_hero(const Canvas& canvas, const Glimpse& glimpse);
void draw_hitboxes(const Canvas& canvas, const Glimpse& glimpse);

// In attacks.cpp. Auras lie on the ground, under the loot.
void draw_auras(const Canvas& canvas, const Glimpse& glimpse);
void draw_attacks(const Canvas& canvas, const Glimpse& glimpse);

} // namespace pentaglow::client::survivors_scene

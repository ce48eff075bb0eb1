#pragma once

#include "client/scenes/survivors/field.hpp"
#include "client/ui/widgets.hpp"

namespace pentaglow::client::survivors_scene {

/// Experience, clock, kills, slots, health, bosses, and the way to chests.
class Hud {
public:
    void follow(const survivors::State& state, const survivors::View& view, float seconds);

    /// What stays while cards are chosen. `gain` brightens the experience bar.
    void draw_frame(const Canvas& canvas, const survivors::Run& run, const Wardrobe& wardrobe,
                    float gain) const;
    /// What belongs to the field, which is drawn at `scale`.
    void draw_field(const Canvas& canvas, const survivors::State& state, const Glimpse& glimpse,
                    float scale) const;

private:
    Gauge health_;
    Gauge boss_;
    float experience_ = 0;
};

} // namespace pentaglow::client::survivors_scene

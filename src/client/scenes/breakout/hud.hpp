#pragma once

#include "client/ui/screen.hpp"
#include "client/ui/widgets.hpp"
#include "games/breakout/world.hpp"

namespace pentaglow::client::breakout_scene {

/// Lies along the bottom, since the fleet fills the top, and thins out where the ship flies under
/// it.
class Hud {
public:
    explicit Hud(const breakout::World& world);

    void follow(const breakout::World& world, float seconds);
    void draw(const Screen& screen, const breakout::World& world) const;

private:
    void draw_bars(const Canvas& canvas, const breakout::World& world) const;
    void draw_score(const Canvas& canvas, const breakout::World& world) const;

    Gauge shield_;
    Gauge hull_;
    double shown_score_; ///< Rolls up to the real one.
    float seconds_ = 0;
};

} // namespace pentaglow::client::breakout_scene

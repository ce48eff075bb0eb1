#pragma once

#include "client/render/canvas.hpp"

namespace pentaglow::client::breakout_scene {

/// The backdrop: stars, a striped planet behind mountains, and a grid that rushes toward the
/// player.
class Sky {
public:
    struct Weather {
        int level = 1;
        int level_count = 1;
        Vec2 ship; ///< The view leans toward it.
        bool warping = false;
    };

    explicit Sky(const Weather& weather);

    void follow(const Weather& weather, float seconds);
    /// Lights the grid for a moment; `strength` is 0 to 1.
    void flare(float strength) { flare_ = std::max(flare_, strength); }
    void draw(const Canvas& canvas) const;

private:
    void draw_stars(const Canvas& canvas) const;
    void draw_planet(const Canvas& canvas) const;
    void draw_mountains(const Canvas& canvas) const;
    void draw_grid(const Canvas& canvas) const;
    void draw_horizon(const Canvas& canvas) const;

    float nearness_; ///< Of the planet: 0 on the first level, 1 on the last.
    Colour crown_;
    Colour foot_;
    float lean_ = 0; ///< -1 to 1.
    float warp_ = 0;
    float flare_ = 0;
    double travelled_ = 0; ///< In seconds at cruising speed.
};

} // namespace pentaglow::client::breakout_scene

#pragma once

#include "client/render/canvas.hpp"

namespace pentaglow::client::pentagon_scene {

/// The arena's grid, which ripples under blasts.
class Floor {
public:
    /// `strength` is how far the grid is pushed, and the wave dies at `reach`.
    void disturb(Vec2 centre, float strength, float reach, Colour colour);
    void advance(float seconds);
    void draw(const Canvas& canvas, Vec2 arena_size) const;

private:
    struct Ripple {
        Vec2 centre;
        float strength = 0;
        float reach = 0;
        Colour colour;
        float front = 0;
    };

    struct Node {
        Vec2 position;
        Colour light; ///< Transparent at rest.
    };

    Node node_at(Vec2 rest) const;
    void draw_thread(const Canvas& canvas, Vec2 from, Vec2 to, bool major) const;

    std::vector<Ripple> ripples_;
};

} // namespace pentaglow::client::pentagon_scene

#pragma once

#include "games/pentagon/events.hpp"
#include "games/pentagon/world.hpp"

namespace pentaglow::client::pentagon_scene {

/// Whom the view follows: the first seat while it lives, and otherwise someone who does.
class Camera {
public:
    pentagon::PlayerId subject() const { return subject_; }
    /// From the subject to the middle of the view, while it glides to a new one.
    Vec2 lag() const { return lag_; }

    void after_step(const pentagon::World& world, const pentagon::Events& events);
    void advance(const pentagon::World& world, float seconds);
    /// To the next or the previous of the living.
    void cycle(const pentagon::World& world, int step);

private:
    void follow(const pentagon::World& world, pentagon::PlayerId player);

    pentagon::PlayerId subject_ = 0;
    pentagon::PlayerId killer_ = pentagon::nobody;
    Vec2 lag_;
    float seconds_dead_ = 0;
};

} // namespace pentaglow::client::pentagon_scene

#pragma once

#include "client/render/effects.hpp"
#include "client/scenes/survivors/field.hpp"
#include "client/ui/banner.hpp"

namespace pentaglow::client::survivors_scene {

/// What the run's events look like.
struct Feedback {
    Effects effects{1.2f};
    Banners banners;
    float hurt = 0; ///< 1 at a blow, then fading.
    float gain = 0; ///< The same for a gem.

    void react(const Glimpse& glimpse, std::span<const survivors::Event> events);
    void advance(float seconds);
};

} // namespace pentaglow::client::survivors_scene

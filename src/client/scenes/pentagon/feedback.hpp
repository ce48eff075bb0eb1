#pragma once

#include "client/render/effects.hpp"
#include "client/scenes/pentagon/floor.hpp"
#include "client/scenes/pentagon/sight.hpp"

namespace pentaglow::client::pentagon_scene {

/// What a match's events look like in the arena.
class Feedback {
public:
    void react(const Sight& sight, const pentagon::Event& event);
    void advance(float seconds);

    const Floor& floor() const { return floor_; }
    const Effects& effects() const { return effects_; }
    /// Particles, beams and afterimages.
    void draw(const Canvas& canvas) const;

private:
    struct Beam {
        pentagon::Triangle triangle;
        Colour colour;
        float age = 0;
    };

    struct Afterimage {
        Vec2 from;
        Vec2 to;
        Colour colour;
        float age = 0;
    };

    void show(const Sight& sight, const pentagon::BulletFired& fired);
    void show(const Sight& sight, const pentagon::BulletAmplified& amplified);
    void show(const Sight& sight, const pentagon::BulletEnded& ended);
    void show(const Sight& sight, const pentagon::ShieldRaised& raised);
    void show(const Sight& sight, const pentagon::AbilityCast& cast);
    void show(const Sight& sight, const pentagon::LaserFired& fired);
    void show(const Sight& sight, const pentagon::Damaged& damaged);
    void show(const Sight& sight, const pentagon::Killed& killed);
    void show(const Sight& sight, const pentagon::Respawned& respawned);
    void show(const Sight& sight, const pentagon::Healed& healed);
    void show(const Sight& sight, const pentagon::TokenCollected& collected);
    void show(const Sight& sight, const pentagon::TurretDamaged& damaged);
    void show(const Sight& sight, const pentagon::TurretRebuilt& rebuilt);
    void show(const Sight& sight, const pentagon::FlagTaken& taken);
    void show(const Sight& sight, const pentagon::FlagCaptured& captured);
    /// The rest are only news.
    template <class Other>
    void show(const Sight&, const Other&) {}

    /// Light, a shock wave and sparks, reaching about `size`.
    void blast(Vec2 at, Colour colour, float size);

    Effects effects_{2};
    Floor floor_;
    std::vector<Beam> beams_;
    std::vector<Afterimage> afterimages_;
};

} // namespace pentaglow::client::pentagon_scene

#pragma once

#include "client/render/effects.hpp"
#include "games/breakout/events.hpp"

#include <deque>
#include <map>

namespace pentaglow::client::breakout_scene {

/// Something that happened `age` seconds ago.
struct Jolt {
    Vec2 at; ///< Or which way: its owner says.
    float age = 60;

    /// 1 as it happens, and 0 from `seconds` later.
    float left(float seconds) const { return std::max(0.f, 1 - age / seconds); }
};

/// The marks that events leave on the picture. Nothing here reaches the game.
class Feedback {
public:
    /// A ball's positions, one a tick, the newest first.
    using Trail = std::deque<Vec2>;
    static constexpr std::size_t trail_ticks = 49;

    /// After each step.
    void react(const breakout::World& world, const breakout::Events& events);
    void advance(float seconds);

    Jolt hit_on(breakout::Id enemy) const { return find(hits_, enemy); }
    Jolt shot_by(breakout::Id enemy) const { return find(shots_, enemy); }
    const Trail* trail_of(breakout::Id ball) const;

    Effects effects{3};
    Jolt paddle_hit; ///< From the ship's position.
    Jolt shield_hit; ///< From the hull's centre.
    Jolt hull_hit;
    Jolt big_blow;
    /// For the sky, from the last step.
    float flare = 0;

private:
    using Jolts = std::map<breakout::Id, Jolt>;
    static Jolt find(const Jolts& jolts, breakout::Id id);

    void on(const breakout::World& world, const breakout::PhaseChanged& change);
    void on(const breakout::World& world, const breakout::BallLaunched& launch);
    void on(const breakout::World& world, const breakout::WallBounce& bounce);
    void on(const breakout::World& world, const breakout::PaddleHit& hit);
    void on(const breakout::World& world, const breakout::BallLost& loss);
    void on(const breakout::World& world, const breakout::ShotFired& shot);
    void on(const breakout::World& world, const breakout::EnemyHit& hit);
    void on(const breakout::World& world, const breakout::EnemyKilled& kill);
    void on(const breakout::World& world, const breakout::MissileExploded& blast);
    void on(const breakout::World& world, const breakout::ShipHit& hit);
    void on(const breakout::World& world, const breakout::PickupDropped& drop);
    void on(const breakout::World& world, const breakout::PickupTaken& pickup);
    static void on(const breakout::World&, const breakout::LevelCleared&) {}

    void explode(const Figure& figure, const Pose& pose, Colour colour);
    void burn_wreck(float seconds);
    void puff(Vec2 at, Vec2 velocity, float size, float life);
    void extend_trails(const breakout::World& world);
    void shed_smoke(const breakout::World& world);

    Jolts hits_; ///< Along the blow.
    Jolts shots_;
    Jolt wreck_;
    std::map<breakout::Id, Trail> trails_;
};

} // namespace pentaglow::client::breakout_scene

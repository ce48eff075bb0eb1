#pragma once

#include "client/scenes/results.hpp"
#include "games/breakout/events.hpp"

namespace pentaglow::client::breakout_scene {

/// What the results screen tells of a game, counted from its events.
class Tally {
public:
    void count(const breakout::Events& events);
    Results results(const breakout::World& world) const;

private:
    std::array<int, count_of<breakout::EnemyKind>> kills_{};
    int balls_lost_ = 0;
};

} // namespace pentaglow::client::breakout_scene

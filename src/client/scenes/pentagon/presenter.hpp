#pragma once

#include "client/scenes/pentagon/camera.hpp"
#include "client/scenes/pentagon/controls.hpp"
#include "client/scenes/pentagon/feedback.hpp"
#include "client/scenes/pentagon/news.hpp"
#include "client/scenes/presenter.hpp"
#include "games/pentagon/game.hpp"

namespace pentaglow::client::pentagon_scene {

/// Pentagon Bullets: a stadium of light. A person has the first seat. See client::Presenter.
class PentagonPresenter {
public:
    using Rules = pentagon::Rules;
    using World = pentagon::World;

    PentagonPresenter(const World& world, Driver driver);

    void listen(const UserInput& input, const World& world);
    pentagon::Frame next_frame(const World& world, pentagon::Pilot& pilot);
    void before_step(const World& world);
    void after_step(const World& world, const pentagon::Events& events);
    void animate(const World& world, float seconds);

    void draw_world(const Canvas& lit, const World& world, Moment moment) const;
    void draw_hud(const Screen& screen, const World& world, Moment moment) const;

    Stance stance(const World& world) const;
    Results results(const World& world) const;
    Counts counts(const World& world) const;

private:
    Sight sight(const World& world, float blend) const;
    bool is_out(const World& world) const { return own_ && !world.players[*own_].alive(); }

    std::optional<pentagon::PlayerId> own_;
    std::vector<Body> bodies_;
    Controls controls_;
    Camera camera_;
    Feedback feedback_;
    News news_;
    float seconds_ = 0;
    float hurt_ = 0;
    bool hurrying_ = false;
};

} // namespace pentaglow::client::pentagon_scene

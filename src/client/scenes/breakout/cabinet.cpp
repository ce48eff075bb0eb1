#include "client/scenes/presenter.hpp"

namespace pentaglow::client {
namespace {

// The least that lets the menu run; the game's own look replaces it.
struct BarePresenter {
    using Rules = breakout::Rules;
    using World = Rules::World;

    BarePresenter(const World&, Driver) {}
    void listen(const UserInput&, const World&) {}
    Rules::Frame next_frame(const World& world, Rules::Pilot& pilot) {
        return Rules::autopilot(pilot, world);
    }
    void before_step(const World&) {}
    void after_step(const World&, const Rules::Events&) {}
    void animate(const World&, float) {}
    void draw_world(const Canvas&, const World&, Moment) const {}
    void draw_hud(const Screen&, const World&, Moment) {}
    Stance stance(const World&) const { return {}; }
    Results results(const World&) const { return {}; }
    Counts counts(const World&) const { return {}; }
};

} // namespace

const Cabinet& breakout_cabinet() {
    static const Cabinet cabinet{
        .game = GameKind::Breakout,
        .title = "Breakout Invaders",
        .tagline = "One ship, one ball, and bricks that shoot back.",
        .accent = palette::magenta,
        .demo_seconds = 8,
        .start = [](const Launch& launch,
                    Start start) { return start_show<BarePresenter>(launch.breakout, start); },
        .replay = replay_show<BarePresenter>};
    return cabinet;
}

} // namespace pentaglow::client

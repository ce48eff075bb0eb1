#include "client/scenes/pentagon/presenter.hpp"
#include "client/scenes/pentagon/set_up.hpp"

namespace pentaglow::client {
namespace {

using pentagon_scene::PentagonPresenter;

MadeShow start_match(const Launch& launch, Start start) {
    pentagon::MatchChoices choices = launch.pentagon;
    choices.seed = start.seed;
    return make_setup(choices).and_then(
        [&](const pentagon::Setup& setup) { return start_show<PentagonPresenter>(setup, start); });
}

} // namespace

const Cabinet& pentagon_cabinet() {
    static constexpr std::array controls{
        Hint{"W A S D", "Move"},       Hint{"Left button", "Fire"}, Hint{"Right button", "Ability"},
        Hint{"Wheel", "Next ability"}, Hint{"E", "Shield"},         Hint{"Tab", "Scores"}};
    static const Cabinet cabinet{
        .game = GameKind::Pentagon,
        .title = "Pentagon Bullets",
        .tagline = "An arena of light for 2 to 32. Pick an ability, then take theirs.",
        .accent = palette::cyan,
        .controls = controls,
        .demo = {.pentagon = {.players = 2, .difficulty = pentagon::Difficulty::Hard}},
        .demo_seconds = 5,
        .demo_zoom = 1.35f,
        .start = start_match,
        .replay = replay_show<PentagonPresenter>,
        .set_up = pentagon_scene::make_set_up};
    return cabinet;
}

} // namespace pentaglow::client

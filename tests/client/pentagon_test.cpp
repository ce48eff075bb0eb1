#include "client/scenes/pentagon/looks.hpp"
#include "client/scenes/pentagon/presenter.hpp"
#include "client/sitter.hpp"

#include <gtest/gtest.h>

#include <set>

namespace pentaglow::client::pentagon_scene {
namespace {

// A duel with an easy bot, just past its countdown.
struct Duellist : Sitter {
    explicit Duellist(pentagon::Ability ability = pentagon::Ability::BigBullet)
        : Sitter({.game = GameKind::Pentagon,
                  .seed = 1,
                  .pentagon = {.players = 2,
                               .ability = ability,
                               .difficulty = pentagon::Difficulty::Easy,
                               .person = true}}) {
        wait(3);
    }

    const pentagon::Player& you() const { return world<PentagonPresenter>().players[0]; }
};

TEST(PentagonControls, WMovesUpTheScreenAt200) {
    Duellist duel;
    const Vec2 start = duel.you().position;

    duel.input.press(Key::W);
    duel.wait(0.1f);

    EXPECT_NEAR(duel.you().position.y - start.y, 20, 0.01);
    EXPECT_EQ(duel.you().position.x, start.x);
}

TEST(PentagonControls, AClickBetweenTwoStepsFiresOnceTowardThePointer) {
    Duellist duel;
    duel.input.pointer = arena_area.centre() + Vec2{-200, -200};

    duel.input.press(Key::MouseLeft);
    duel.input.release(Key::MouseLeft);
    duel.frame(0);
    duel.wait(0.5f);

    EXPECT_EQ(duel.you().shots, 1u);
    EXPECT_EQ(duel.you().input.aim, 4096 * 3 / 8);
}

TEST(PentagonControls, TheRightButtonCastsAtThePointerAndEShields) {
    Duellist duel(pentagon::Ability::Laser);
    const Vec2 toward_centre = normalized(-duel.you().position) * 100;
    duel.input.pointer = arena_area.centre() + Vec2{toward_centre.x, -toward_centre.y} * 1.28f;

    duel.tap(Key::MouseRight);
    duel.tap(Key::E);

    ASSERT_TRUE(duel.you().launcher);
    EXPECT_LT(distance(duel.you().launcher->position, duel.you().position + toward_centre), 1);
    EXPECT_EQ(duel.you().statistics.shields, 1);
}

TEST(PentagonControls, TheWheelGoesRoundTheOwnedAbilitiesAndQuickCastsAllArrive) {
    pentagon::Player player;
    for (std::size_t slot = 0; slot < 3; ++slot) {
        player.abilities[slot] = {values_of<pentagon::Ability>[slot], 1};
    }
    Controls controls;
    UserInput input{.wheel = 1};
    input.press(Key::MouseRight);
    input.press(Key::Two);

    controls.listen(input, player);
    const pentagon::Input first = controls.take({});
    const pentagon::Input second = controls.take(first);

    EXPECT_EQ(first.slot, 2);
    EXPECT_EQ(second.slot, 1);
    EXPECT_EQ(controls.take(second).cast_presses, 2);
}

TEST(PentagonScene, TheViewIs1500By800AndTheCursorStaysInIt) {
    EXPECT_EQ(arena_offset({-500, -500}), (Vec2{-750, 400}));
    EXPECT_EQ(arena_offset({1920, 1080}), (Vec2{750, -400}));
}

TEST(PentagonScene, StandingStillEndsInDefeat) {
    Duellist duel;

    ASSERT_TRUE(duel.wait_for("Pentagon Bullets: Results", 300));

    const Results results = duel.show().results();
    EXPECT_EQ(results.title, "DEFEAT");
    EXPECT_EQ(results.rows.at(1).cells.at(0), "2. You");
}

TEST(PentagonScene, LevelCapturesAtTheLimitAreAWinOnHealth) {
    Sitter sitter({.game = GameKind::Pentagon,
                   .pentagon = {.mode = pentagon::Mode::CaptureTheFlag,
                                .players = 3,
                                .person = true,
                                .time_limit_seconds = 1}});

    ASSERT_TRUE(sitter.wait_for("Pentagon Bullets: Results", 10));

    EXPECT_EQ(sitter.show().results().subtitle, "Team Cyan won on health in 0:01");
}

TEST(PentagonScene, NoTwoTeamsLookAlike) {
    std::set<std::pair<float, std::uint64_t>> looks;
    for (pentagon::TeamId team = 0; team < 32; ++team) {
        looks.emplace(team_colour(team).g, team_emblem(team).key());
    }

    EXPECT_EQ(looks.size(), 32u);
}

} // namespace
} // namespace pentaglow::client::pentagon_scene

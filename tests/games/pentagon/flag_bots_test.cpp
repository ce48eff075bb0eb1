#include "games/pentagon/bot_scene.hpp"

namespace pentaglow::pentagon {
namespace {

TEST(PentagonFlagBots, AnAttackerGetsPastTheTurretsAndCaptures) {
    for (const Difficulty difficulty : {Difficulty::Normal, Difficulty::Hard}) {
        World world = *Rules::create(*make_setup({.mode = Mode::CaptureTheFlag,
                                                  .players = 2,
                                                  .difficulty = difficulty,
                                                  .person = true}));
        world.players[0].position = {0, -950};
        Pilot pilot = Rules::make_pilot(world);
        pilot.drives_people = false;
        for (Events events; world.now < seconds(90) && world.teams[1].captures == 0;) {
            Rules::step(world, Rules::autopilot(pilot, world), events);
        }
        EXPECT_EQ(world.teams[1].captures, 1) << name_of(difficulty);
    }
}

TEST(PentagonFlagBots, AnAllyEscortsTheCarrier) {
    Scene scene(Mode::CaptureTheFlag, {bot_at({600, -300}), {0, {1000, 600}}, {1, {1950, 950}}});
    scene.world.teams[1].flag_carrier = 1;
    scene.walk(1, {-1, 0});
    scene.run_for(seconds(9));
    EXPECT_LT(distance(scene.player(0).position, scene.player(1).position), 250);
}

TEST(PentagonFlagBots, TheFourthOfATeamGuardsTheFlag) {
    const Actor idle{0, {-1950, 950}};
    Scene scene(Mode::CaptureTheFlag, {idle, idle, idle, bot_at({-1950, -950}), {1, {1950, 950}}});
    scene.run_for(seconds(20));
    EXPECT_LT(distance(scene.player(3).position, {-1960, 0}), 400);

    scene.player(4).position = {-1600, 450};
    scene.run_for(seconds(10));
    EXPECT_EQ(scene.player(3).statistics.kills, 1);
}

TEST(PentagonFlagBots, WhenTheirFlagIsTakenOnlyThoseInTheirOwnHalfTurnBack) {
    Scene scene(Mode::CaptureTheFlag,
                {bot_at({-300, 700}), bot_at({300, -700}), {1, {-1900, 800}}});
    scene.world.teams[0].flag_carrier = 2;
    scene.run_for(seconds(2));
    EXPECT_LT(scene.player(0).position.x, -450);
    EXPECT_GT(scene.player(1).position.x, 450);
}

TEST(PentagonFlagBots, AGuardFollowsTheirFlagAllTheWay) {
    const Actor idle{0, {-1950, 950}};
    Scene scene(Mode::CaptureTheFlag, {idle, idle, idle, bot_at({-300, 600}), {1, {1200, 600}}});
    scene.world.teams[0].flag_carrier = 4;
    scene.run_for(seconds(15));
    EXPECT_EQ(scene.all<FlagReturned>().size(), 1);
}

TEST(PentagonFlagBots, TheyHuntDownACarrierWhoHides) {
    Scene scene(Mode::CaptureTheFlag, {bot_at({0, 500}, Difficulty::Easy), {1, {-1950, -950}}});
    scene.world.teams[0].flag_carrier = 1;
    scene.run_for(seconds(30));
    EXPECT_EQ(scene.all<FlagReturned>().size(), 1);
}

TEST(PentagonFlagBots, WithBothFlagsOutACarrierWaitsAtHomeUnlessItIsAlone) {
    for (const bool alone : {false, true}) {
        Scene scene(Mode::CaptureTheFlag, {bot_at({-1000, 600}), {1, {1000, 600}}, {0, {0, -900}}});
        scene.world.teams[0].flag_carrier = 1;
        scene.world.teams[1].flag_carrier = 0;
        if (alone) {
            scene.command(CommandKind::Leave, 2);
        }
        scene.run_for(seconds(35));
        EXPECT_EQ(scene.world.teams[0].captures, alone ? 1 : 0);
        EXPECT_TRUE(alone || contains(capture_area(0), scene.player(0).position));
    }
}

} // namespace
} // namespace pentaglow::pentagon

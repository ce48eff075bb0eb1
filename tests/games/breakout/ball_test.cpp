#include "games/breakout/siege.hpp"

namespace pentaglow::breakout {

TEST(BreakoutRules, B1_ShipRisingIntoABallLeavesItOnTop) {
    for (int gap = 0; gap < 60; ++gap) {
        Siege siege;
        siege.send_ball({960, 800.f - gap}, 270);
        siege.pointer.y = 463;
        for (int tick = 0; tick < 17; ++tick) {
            siege.run(1);
            ASSERT_LE(siege.ball().position.y, siege.world.ship.position.y - 22.5f);
        }
        EXPECT_EQ(siege.world.ship.position.y, 896 - 17 * 24);
        EXPECT_NEAR(siege.ball_heading(), 90, 1e-3);
    }
}

TEST(BreakoutRules, B2_CornerSendsTheBallBackInsideTheField) {
    Siege siege;
    siege.send_ball({21, 21}, 135);
    siege.run(1);

    EXPECT_NEAR(siege.ball_heading(), 315, 1e-3);
    EXPECT_GE(siege.ball().position.x, 22.5f);
    EXPECT_GE(siege.ball().position.y, 22.5f);
}

TEST(BreakoutRules, B3_BouncesNeverLeaveTheBallNearlyLevel) {
    struct Case {
        float x, arriving, leaving;
    };
    for (const Case bounce : {Case{21, 178, 5}, {1899, 2, 175}, {21, 180, 355}, {1899, 0, 185}}) {
        Siege siege;
        siege.send_ball({bounce.x, 500}, bounce.arriving);
        siege.run(1);

        EXPECT_NEAR(siege.ball_heading(), bounce.leaving, 1e-3);
        EXPECT_NEAR(length(siege.ball().velocity), 5, 1e-5);
    }
}

TEST(BreakoutRules, B4_PaddleIsAMirrorWithCurvedEnds) {
    Siege flat;
    flat.send_ball({980, 876}, 300);
    flat.run(1);
    EXPECT_NEAR(flat.ball_heading(), 60, 1e-3);

    Siege curved;
    curved.send_ball({960 + 113, 800}, 270);
    curved.run(20);
    EXPECT_NEAR(curved.ball_heading(), 54.2, 0.1);
}

TEST(BreakoutRules, B5_ShipCannotSqueezeABallThroughTheWall) {
    for (int y = 900; y <= 970; y += 10) {
        Siege siege;
        siege.put_ship({260, 896});
        siege.send_ball({23, static_cast<float>(y)}, 185);
        siege.pointer.x = 0;
        for (int tick = 0; tick < 10; ++tick) {
            siege.run(1);
            ASSERT_GE(siege.ball().position.x, 22.5f);
            ASSERT_NEAR(length(siege.ball().velocity), 5, 1e-5);
        }
        EXPECT_EQ(siege.world.ship.position.x, 150);
        EXPECT_FALSE(siege.seen<PaddleHit>().empty());
    }
}

TEST(BreakoutRules, B6_BallBetweenTwoSentriesHurtsBothAndBouncesOnce) {
    Siege siege({{EnemyKind::Sentry, 390, 280}, {EnemyKind::Sentry, 480, 280}});
    siege.send_ball({435, 450}, 90);
    siege.run(50);

    EXPECT_EQ(siege.enemy(0).health, hp(50));
    EXPECT_EQ(siege.enemy(1).health, hp(50));
    EXPECT_NEAR(siege.ball_heading(), 270, 1e-3);
}

TEST(BreakoutRules, B7_OneBallHurtsOneEnemyOnceIn20Ticks) {
    Siege siege({{EnemyKind::Soldier, 500, 100, true}});
    siege.send_ball({500, 200}, 90);
    const auto touch = [&] {
        siege.ball().position = {500, 200};
        siege.run(1);
    };
    for (int tick = 0; tick < 20; ++tick) {
        touch();
    }
    EXPECT_EQ(siege.enemy().health, hp(150));
    touch();
    EXPECT_EQ(siege.enemy().health, hp(100));
}

TEST(BreakoutRules, B7_TwoBallsInOneTickBothHurt) {
    Siege siege({{EnemyKind::Soldier, 500, 100, true}});
    siege.send_ball({490, 230}, 90);
    siege.send_ball({510, 230}, 90);
    siege.run(1);

    EXPECT_EQ(siege.enemy().health, hp(100));
}

TEST(BreakoutRules, B8_TwoBallsKillOneScoutOnce) {
    Siege siege({{EnemyKind::Scout, 500, 100, true}, bystander});
    siege.send_ball({495, 190}, 90);
    siege.send_ball({505, 190}, 90);
    siege.run(1);

    EXPECT_EQ(siege.world.score, 50);
    EXPECT_EQ(siege.seen<EnemyKilled>().size(), 1);
    EXPECT_EQ(siege.world.deaths_since_drop + siege.world.pickups.size(), 1);
    EXPECT_GT(siege.world.balls.at(0).velocity.y, 0);
    EXPECT_GT(siege.world.balls.at(1).velocity.y, 0);
}

TEST(BreakoutRules, B12_OnlyTheLastBallCosts) {
    Siege one;
    one.world.held.clear();
    one.send_ball({100, 1103}, 270);
    one.send_ball({100, 1102}, 270);
    one.run(1);
    EXPECT_EQ(one.world.balls.size(), 1);
    EXPECT_EQ(one.world.ship.hull, hp(100));

    Siege both;
    both.world.held.clear();
    both.send_ball({100, 1103}, 270);
    both.send_ball({200, 1103}, 270);
    both.run(1);
    EXPECT_EQ(both.world.ship.hull, hp(75));
    EXPECT_EQ(both.world.ship.shield + drain, hp(100));
    EXPECT_EQ(both.world.balls.size(), 0);
    EXPECT_EQ(both.world.held.size(), 1);
}

TEST(BreakoutRules, B13_LastBallLostAtHull25EndsTheGameWhateverTheShield) {
    Siege siege;
    siege.world.held.clear();
    siege.world.ship.hull = hp(25);
    siege.send_ball({100, 1103}, 270);
    siege.run(1);

    EXPECT_EQ(Rules::outcome(siege.world), Outcome::Lost);
}

TEST(BreakoutRules, B14_HeldBallsLeaveAfter400TicksEach) {
    Siege siege;
    siege.press({.debug = {.add_ball = true}});
    siege.run(398);
    EXPECT_EQ(siege.world.held.size(), 2);
    siege.run(1);
    EXPECT_EQ(siege.world.held.size(), 1);
    siege.run(399);
    EXPECT_EQ(siege.world.held.size(), 1);
    siege.run(1);
    EXPECT_EQ(siege.world.held.size(), 0);
}

TEST(BreakoutRules, ClickSendsTheHeldBallStraightUp) {
    Siege siege;
    siege.press({.click = true});

    EXPECT_EQ(siege.ball().position, (Vec2{960, 896 - 22.5f - 5}));
    EXPECT_NEAR(siege.ball_heading(), 90, 1e-3);
}

TEST(BreakoutRules, NoBallIsAddedPast100) {
    Siege siege;
    for (int i = 0; i < 120; ++i) {
        siege.press({.click = i % 3 == 0, .debug = {.add_ball = true}});
    }
    EXPECT_EQ(siege.world.balls.size() + siege.world.held.size(), 100);
}

TEST(BreakoutRules, BallUnderThePaddlesMiddleIsPushedDown) {
    Siege siege;
    siege.send_ball({960, 896 + 45}, 90);
    siege.run(1);

    EXPECT_EQ(siege.ball().position.y, 896 + 44 + 66.5f);
    EXPECT_NEAR(siege.ball_heading(), 270, 1e-3);
}

TEST(BreakoutRules, BallOnThePaddlesTipStillLeavesUpward) {
    Siege siege;
    siege.send_ball({960 + 170, 800}, 270);
    siege.run(30);

    EXPECT_GT(siege.ball_heading(), 0);
    EXPECT_LT(siege.ball_heading(), 90);
}

TEST(BreakoutRules, EnemyCannotPushABallThroughAWall) {
    Siege siege({{EnemyKind::Soldier, 500, 0, true}});
    siege.send_ball({500, 30}, 10);
    siege.run(1);

    EXPECT_EQ(siege.ball().position.y, 22.5f);
}

} // namespace pentaglow::breakout

#include "games/breakout/siege.hpp"

namespace pentaglow::breakout {
namespace {

// `aside` is from the middle of the paddle.
void drop_ball_on_paddle(Siege& siege, float aside) {
    siege.send_ball({960 + aside, 890}, 270);
    siege.run(1);
}

Siege with_fresh_magnet() {
    Siege siege;
    siege.give(PickupKind::MagneticPaddle);
    siege.run(1);
    siege.world.held.clear();
    return siege;
}

void kill_scouts(Siege& siege, std::size_t count) {
    siege.world.enemies.resize(1 + count, {.id = 99, .position = {100, 100}, .health = 0});
    siege.world.pickups.clear();
    siege.events.clear();
    siege.watch(1);
}

} // namespace

TEST(BreakoutRules, B15_MagnetHoldsBallsUntilClicksFreeThemOldestFirst) {
    Siege siege = with_fresh_magnet();
    drop_ball_on_paddle(siege, 80);
    drop_ball_on_paddle(siege, -80);
    const std::vector<PaddleHit> catches = siege.seen<PaddleHit>();
    ASSERT_EQ(catches.size(), 2);

    siege.run(1000);
    ASSERT_EQ(siege.world.held.size(), 2);
    siege.press({.click = true});
    ASSERT_EQ(siege.world.balls.size(), 1);
    EXPECT_EQ(siege.ball().id, catches[0].ball);
    siege.press({.click = true});
    EXPECT_EQ(siege.world.balls.at(1).id, catches[1].ball);
}

TEST(BreakoutRules, B16_SecondMagnetRestartsTheTimerAndItsEndStartsTheHold) {
    Siege siege = with_fresh_magnet();
    drop_ball_on_paddle(siege, 0);
    siege.run(15 * 120 - 1);
    ASSERT_EQ(siege.world.ship.magnet_left, 5 * 120);

    siege.give(PickupKind::MagneticPaddle);
    siege.run(1);
    EXPECT_EQ(siege.world.ship.magnet_left, 20 * 120);

    siege.run(20 * 120);
    EXPECT_FALSE(magnet_is_on(siege.world));
    siege.run(399);
    EXPECT_EQ(siege.world.held.size(), 1);
    siege.run(1);
    EXPECT_EQ(siege.world.held.size(), 0);
}

TEST(BreakoutRules, CaughtBallChargesTheShieldAndSlidesHomeAt12) {
    Siege siege = with_fresh_magnet();
    siege.world.ship.shield = hp(50) + drain;
    drop_ball_on_paddle(siege, 48);
    EXPECT_EQ(siege.world.ship.shield, hp(65));

    siege.pointer.x = 300;
    siege.run(1);
    EXPECT_EQ(siege.world.held.at(0).offset, (Vec2{36, 0}));
    siege.run(3);
    EXPECT_EQ(siege.world.held.at(0).offset, Vec2{});
}

TEST(BreakoutRules, BallReleasedWhileStillSlidingLeavesFromTheTop) {
    Siege siege = with_fresh_magnet();
    siege.send_ball({960 + 100, 980}, 270);
    siege.run(1);
    ASSERT_EQ(siege.world.held.size(), 1);
    siege.press({.click = true});

    EXPECT_LT(siege.ball().position.y, 896);
    EXPECT_NEAR(siege.ball_heading(), 90, 1e-3);
}

TEST(BreakoutRules, ExtraBallQueuesAheadOfCaughtOnesAndDoesNotWaitForTheMagnet) {
    Siege siege = with_fresh_magnet();
    drop_ball_on_paddle(siege, 0);
    const Id caught = siege.world.held.at(0).id;
    siege.give(PickupKind::ExtraBall);
    siege.run(1 + 400);

    EXPECT_EQ(siege.world.balls.size(), 1);
    ASSERT_EQ(siege.world.held.size(), 1);
    EXPECT_EQ(siege.world.held[0].id, caught);
}

TEST(BreakoutRules, B17_HealthPackMendsAFifthOfTheHull) {
    for (const auto& [before, after] : {std::pair{50, 70}, {90, 100}}) {
        Siege siege;
        siege.world.ship = {.hull = hp(before), .shield = hp(40) + drain};
        siege.give(PickupKind::HealthPack);
        siege.run(1);

        EXPECT_EQ(siege.world.ship.hull, hp(after));
        EXPECT_EQ(siege.world.ship.shield, hp(40));
    }
}

TEST(BreakoutRules, PickupsFallAtTheirSpeedsAndAreTakenByTheShipsWholeBox) {
    Siege siege;
    siege.world.pickups = {{90, PickupKind::ExtraBall, {960 + 174, 500}},
                           {91, PickupKind::MagneticPaddle, {960 + 176, 500}},
                           {92, PickupKind::HealthPack, {960 - 171, 500}}};
    siege.run(10);
    EXPECT_EQ(siege.world.pickups.at(0).position.y, 520);
    EXPECT_EQ(siege.world.pickups.at(1).position.y, 530);
    EXPECT_EQ(siege.world.pickups.at(2).position.y, 520);

    siege.run(300);
    ASSERT_EQ(siege.seen<PickupTaken>().size(), 1);
    EXPECT_EQ(siege.seen<PickupTaken>()[0].kind, PickupKind::ExtraBall);
    EXPECT_TRUE(siege.world.pickups.empty());
}

TEST(BreakoutRules, B25_WithTheWorstLuckThe19thDeathDrops) {
    Rng unlucky;
    while (Rng(unlucky).unit() < 0.99999f) {
        unlucky.next();
    }
    Siege siege;
    for (int death = 1; death <= 19; ++death) {
        siege.world.rng = unlucky;
        kill_scouts(siege, 1);
        EXPECT_EQ(siege.world.pickups.size(), death == 19 ? 1 : 0) << death;
    }
}

TEST(BreakoutRules, B25_AMillionDeathsDropAtTheStatedRates) {
    Siege siege;
    std::array<double, 3> percent{};
    for (int batch = 0; batch < 10'000; ++batch) {
        kill_scouts(siege, 100);
        for (const Pickup& pickup : siege.world.pickups) {
            percent.at(index_of(pickup.kind)) += 1e-4;
        }
    }
    EXPECT_NEAR(percent[0] + percent[1] + percent[2], 19.8, 0.2);
    EXPECT_NEAR(percent[index_of(PickupKind::ExtraBall)], 7.3, 0.1);
    EXPECT_NEAR(percent[index_of(PickupKind::MagneticPaddle)], 6.6, 0.1);
    EXPECT_NEAR(percent[index_of(PickupKind::HealthPack)], 5.9, 0.1);
}

} // namespace pentaglow::breakout

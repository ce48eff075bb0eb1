#include "games/breakout/siege.hpp"

namespace pentaglow::breakout {

TEST(BreakoutRules, ShipFliesStraightAt24WithinItsRange) {
    Siege siege;
    siege.pointer = {960 + 400, 896 - 300};
    siege.run(1);
    EXPECT_NEAR(siege.world.ship.position.x, 960 + 19.2, 1e-3);
    EXPECT_NEAR(siege.world.ship.position.y, 896 - 14.4, 1e-3);

    siege.pointer = {INT16_MIN, INT16_MIN};
    siege.run(60);
    EXPECT_EQ(siege.world.ship.position, (Vec2{150, 463}));
    siege.pointer = {INT16_MAX, INT16_MAX};
    siege.run(80);
    EXPECT_EQ(siege.world.ship.position, (Vec2{1770, 946}));
}

TEST(BreakoutRules, B9_DamageEmptiesTheShieldFirst) {
    Siege siege;
    siege.world.ship.shield = hp(12) + drain;
    siege.aim_lance_at_ship();
    siege.run(1);

    EXPECT_EQ(siege.world.ship.shield, 0);
    EXPECT_EQ(siege.world.ship.hull, hp(92));
    EXPECT_TRUE(siege.world.lasers.empty());
}

TEST(BreakoutRules, LasersPassThroughThePaddleBesideTheHull) {
    Siege siege;
    siege.world.lasers = {{90, LaserKind::Lance, {960 + 122, 700}},
                          {91, LaserKind::Lance, {960 - 121, 700}}};
    siege.run(80);

    ASSERT_EQ(siege.seen<ShipHit>().size(), 1);
    EXPECT_LT(siege.seen<ShipHit>()[0].position.x, 960);
    EXPECT_TRUE(siege.world.lasers.empty());
}

TEST(BreakoutRules, B10_PaddleChargesTheShieldAtMostOnceIn50Ticks) {
    Siege siege;
    siege.world.ship.shield = hp(60);
    std::vector<Health> after_contacts;
    for (int tick = 0; tick <= 100; ++tick) {
        const bool contact = tick == 0 || tick == 49 || tick == 50 || tick == 100;
        siege.world.balls.clear();
        if (contact) {
            siege.send_ball({960, 876}, 270);
        }
        siege.world.ship.shield += drain;
        siege.run(1);
        if (contact) {
            after_contacts.push_back(siege.world.ship.shield);
        }
    }
    EXPECT_EQ(after_contacts, (std::vector{hp(75), hp(75), hp(90), hp(100)}));
}

TEST(BreakoutRules, B11_ShieldDrainsToNothingAndSparesTheHull) {
    Siege siege;
    const auto run_holding = [&](Ticks ticks) {
        for (Ticks i = 0; i < ticks; ++i) {
            siege.world.held.at(0).waited = 0;
            siege.run(1);
        }
    };
    run_holding(120);
    EXPECT_EQ(siege.world.ship.shield, 9640);
    run_holding(3333 - 120);
    EXPECT_GT(siege.world.ship.shield, 0);
    run_holding(1);
    EXPECT_EQ(siege.world.ship.shield, 0);
    run_holding(100);
    EXPECT_EQ(siege.world.ship.shield, 0);
    EXPECT_EQ(siege.world.ship.hull, hp(100));
}

TEST(BreakoutRules, HullZeroIsFinalEvenWithAHealthPackInReach) {
    Siege siege;
    siege.world.ship = {.hull = hp(10), .shield = 0};
    siege.aim_lance_at_ship();
    siege.give(PickupKind::HealthPack);
    siege.run(1);

    EXPECT_EQ(siege.world.ship.hull, 0);
    EXPECT_EQ(siege.world.phase, Phase::GameOver);
}

} // namespace pentaglow::breakout

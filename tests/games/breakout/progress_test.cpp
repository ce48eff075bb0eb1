#include "games/breakout/siege.hpp"

namespace pentaglow::breakout {

TEST(BreakoutRules, GameWaitsAtTheFirstCardUntilSpace) {
    World world = Rules::create({}).value();
    const std::uint64_t at_start = Rules::hash(world);
    Events events;
    Rules::step(world, {.pointer = {5, 5}, .click = true, .debug = {true, true, true, true}},
                events);
    EXPECT_EQ(Rules::hash(world), at_start);
    EXPECT_EQ(world.phase, Phase::LevelCard);

    Rules::step(world, {.proceed = true}, events);
    EXPECT_EQ(world.phase, Phase::Play);
    EXPECT_EQ(Rules::ticks(world), 0);
}

TEST(BreakoutRules, B18_PauseChangesNothing) {
    Siege siege(breakout::Setup{.seed = 3});
    siege.press({.click = true, .debug = {.add_ball = true}});
    siege.give(PickupKind::MagneticPaddle);
    siege.run(150);
    const std::string before = Rules::save(siege.world);

    siege.press({.proceed = true});
    for (int tick = 0; tick < 60 * 120; ++tick) {
        siege.pointer = pointer_at({static_cast<float>(tick % 1920), 600});
        siege.press({.click = tick % 7 == 0, .debug = {.next_level = true}});
    }
    EXPECT_EQ(siege.world.phase, Phase::Paused);
    siege.press({.proceed = true});

    EXPECT_EQ(Rules::save(siege.world), before);
}

TEST(BreakoutRules, LosingFocusPausesAndNeverResumes) {
    Siege siege;
    siege.press({.pause = true});
    EXPECT_EQ(siege.world.phase, Phase::Paused);
    siege.press({.pause = true});
    siege.press({.proceed = true, .pause = true});
    EXPECT_EQ(siege.world.phase, Phase::Paused);
}

TEST(BreakoutRules, B28_HullZeroOnTheLastKillIsGameOverWithNoBonus) {
    Siege siege({{EnemyKind::Scout, 500, 100, true}});
    siege.world.ship = {.hull = hp(20), .shield = 0};
    siege.send_ball({500, 190}, 90);
    siege.aim_lance_at_ship();
    siege.run(1);

    EXPECT_TRUE(siege.world.enemies.empty());
    EXPECT_EQ(Rules::outcome(siege.world), Outcome::Lost);
    EXPECT_EQ(siege.world.score, 50);
}

TEST(BreakoutRules, AfterTheLastKillShotsVanishAndTheLevelWaitsForPickups) {
    Siege siege({{EnemyKind::Scout, 500, 100, true}});
    siege.world.held.clear();
    siege.world.deaths_since_drop = 18;
    siege.world.lasers.push_back({90, LaserKind::Lance, {100, 100}});
    siege.world.missiles.push_back({.id = 91, .position = {100, 100}});
    siege.world.dark_balls.push_back({92, {100, 100}, ball_velocity(270)});
    siege.send_ball({500, 190}, 90);
    siege.run(1);
    EXPECT_TRUE(siege.world.lasers.empty() && siege.world.missiles.empty() &&
                siege.world.dark_balls.empty());
    EXPECT_EQ(siege.world.pickups.at(0).position, (Vec2{500, 140}));

    siege.run(250);
    EXPECT_EQ(siege.seen<BallLost>().size(), 1);
    EXPECT_EQ(siege.world.ship.hull, hp(100));
    EXPECT_EQ(siege.world.phase, Phase::Play);

    siege.run(250);
    EXPECT_EQ(Rules::outcome(siege.world), Outcome::Won);
    EXPECT_EQ(siege.world.score, 50 + 1000);
}

TEST(BreakoutRules, NextLevelRefillsTheShieldRecentresTheShipAndKeepsTheRest) {
    Siege siege(breakout::Setup{});
    siege.put_ship({300, 600});
    siege.press({.click = true, .debug = {.add_ball = true}});
    siege.world.ship.hull = hp(40);
    siege.world.ship.shield = hp(5);
    siege.world.ship.magnet_left = 501;
    siege.world.deaths_since_drop = 7;
    siege.world.enemies.clear();
    siege.run(1);

    const World& world = siege.world;
    EXPECT_EQ(world.phase, Phase::LevelCard);
    EXPECT_EQ(world.level, 2);
    EXPECT_EQ(world.ship.position, (Vec2{960, 896}));
    EXPECT_EQ(world.ship.shield, hp(100));
    EXPECT_EQ(world.ship.hull, hp(40));
    EXPECT_EQ(world.ship.magnet_left, 500);
    EXPECT_EQ(world.deaths_since_drop, 7);
    EXPECT_EQ(world.balls.size(), 0);
    EXPECT_EQ(world.held.size(), 2);
}

TEST(BreakoutRules, B29_HFixesTheHullAt100) {
    Siege siege;
    siege.world.ship = {.hull = hp(10), .shield = 0};
    siege.press({.debug = {.fixed_hull = true}});
    EXPECT_EQ(siege.world.ship.hull, hp(100));

    siege.world.missiles.push_back({.id = 90, .position = {960, 900}});
    siege.run(1);
    EXPECT_EQ(siege.seen<MissileExploded>().size(), 1);
    EXPECT_EQ(siege.world.ship.hull, hp(100));

    siege.press({.debug = {.fixed_hull = true}});
    EXPECT_EQ(siege.world.ship.hull, hp(100));
    siege.aim_lance_at_ship();
    siege.run(1);
    EXPECT_EQ(siege.world.ship.hull, hp(80));
}

TEST(BreakoutRules, B30_NSkipsEachLevelWithItsScore) {
    Siege siege(breakout::Setup{});
    std::vector<int> scores;
    for (int level = 1; level <= 3; ++level) {
        siege.press({.debug = {.next_level = true}});
        scores.push_back(siege.world.score);
        siege.press({.proceed = true});
    }
    EXPECT_EQ(scores, (std::vector{4150, 8850, 14750}));
    EXPECT_EQ(siege.world.phase, Phase::Victory);
    EXPECT_TRUE(siege.seen<PickupDropped>().empty());
}

TEST(BreakoutRules, MTogglesAMagnetThatNeverEnds) {
    Siege siege;
    siege.press({.click = true, .debug = {.endless_magnet = true}});
    siege.run(6000);
    EXPECT_EQ(siege.world.held.size(), 1);
    EXPECT_EQ(siege.seen<BallLaunched>().size(), 1);

    siege.press({.debug = {.endless_magnet = true}});
    siege.run(399);
    EXPECT_EQ(siege.seen<BallLaunched>().size(), 2);
}

TEST(BreakoutRules, EachDebugKeyMarksTheGameForGood) {
    for (const DebugKeys keys : {DebugKeys{.add_ball = true},
                                 {.fixed_hull = true},
                                 {.endless_magnet = true},
                                 {.next_level = true}}) {
        Siege siege;
        siege.press({.click = true});
        EXPECT_FALSE(siege.world.debug.used);
        siege.press({.debug = keys});
        siege.press({.debug = keys});
        siege.run(1);
        EXPECT_TRUE(siege.world.debug.used);
    }
}

TEST(BreakoutRules, NothingChangesOnceTheGameIsOver) {
    Siege siege;
    siege.press({.debug = {.next_level = true}});
    const std::uint64_t at_end = Rules::hash(siege.world);
    siege.events.clear();
    siege.press({.click = true, .proceed = true, .debug = {true, true, true, true}});

    EXPECT_EQ(Rules::hash(siege.world), at_end);
    EXPECT_TRUE(siege.events.empty());
}

} // namespace pentaglow::breakout

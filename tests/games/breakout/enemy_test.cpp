#include "games/breakout/siege.hpp"

#include <numeric>
#include <set>

namespace pentaglow::breakout {
namespace {

Range gaps_between(const std::vector<Ticks>& ticks) {
    std::vector<Ticks> gaps(ticks.size());
    std::adjacent_difference(ticks.begin(), ticks.end(), gaps.begin());
    const auto [least, most] = std::minmax_element(gaps.begin() + 1, gaps.end());
    return {*least, *most};
}

void hit_first_enemy(Siege& siege) {
    siege.world.balls.clear();
    siege.send_ball(siege.enemy().position + Vec2{0, 70}, 90);
    siege.run(1);
}

} // namespace

TEST(BreakoutRules, EachKindTakesItsHitsAndGivesItsScore) {
    struct Case {
        EnemyKind kind;
        int hits, score;
    };
    for (const Case enemy : {Case{EnemyKind::Scout, 1, 50},
                             {EnemyKind::Sentry, 2, 150},
                             {EnemyKind::Soldier, 4, 300},
                             {EnemyKind::Gunner, 3, 350},
                             {EnemyKind::MissileLauncher, 2, 350},
                             {EnemyKind::Doppelganger, 24, 1700}}) {
        Siege siege({{enemy.kind, 500, 100}, bystander});
        int hits = 0;
        for (; siege.world.enemies.size() == 2 && hits < 99; ++hits) {
            EXPECT_EQ(looks_damaged(siege.enemy()), hits * 2 >= enemy.hits);
            hit_first_enemy(siege);
        }
        EXPECT_EQ(hits, enemy.hits) << name_of(enemy.kind);
        EXPECT_EQ(siege.world.score, enemy.score) << name_of(enemy.kind);
    }
}

TEST(BreakoutRules, MoversKeepTheirSpeedsTurnTimersAndSteps) {
    struct Case {
        EnemyKind kind;
        float speed;
        Range turn;
        float step;
    };
    for (const Case mover : {Case{EnemyKind::Scout, 2, {200, 399}, 10},
                             {EnemyKind::Soldier, 3, {150, 549}, 6},
                             {EnemyKind::Wraith, 3, {130, 429}, 5},
                             {EnemyKind::Spectre, 3, {130, 429}, 5}}) {
        std::set<float> first_moves;
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            Siege siege({{mover.kind, 960, 0}}, seed);
            siege.watch(1);
            first_moves.insert(siege.enemy().position.x - 960);
            while (siege.enemy().position.y == 0 && siege.world.ticks < 999) {
                siege.enemy().position.x = 960;
                siege.watch(1);
            }
            EXPECT_GE(siege.world.ticks, mover.turn.least);
            EXPECT_LE(siege.world.ticks, mover.turn.most);
            EXPECT_EQ(siege.enemy().position.y, mover.step);
        }
        EXPECT_EQ(first_moves, (std::set{-mover.speed, mover.speed}));
    }
}

TEST(BreakoutRules, GunnerStartsRightAndTurnsOnlyAtWalls) {
    Siege siege({{EnemyKind::Gunner, 640, 0}});
    siege.watch(305);
    EXPECT_EQ(siege.enemy().position, (Vec2{1860, 0}));
    siege.watch(450);
    EXPECT_EQ(siege.enemy().position, (Vec2{60, 0}));
}

TEST(BreakoutRules, LancesStartOnTick100AndFollowAtEachKindsPace) {
    for (const auto& [kind, pace] :
         {std::pair{EnemyKind::Soldier, Range{40, 139}}, {EnemyKind::Wraith, {20, 169}}}) {
        Siege siege({{kind, 300, 0, true}});
        const std::vector<Ticks> shots = siege.ticks_of<ShotFired>(80'000);

        EXPECT_EQ(shots.at(0), 100);
        EXPECT_EQ(gaps_between(shots).least, pace.least);
        EXPECT_EQ(gaps_between(shots).most, pace.most);
    }
}

TEST(BreakoutRules, LaserFallsFromItsShootersBottomAndOutlivesIt) {
    Siege siege({{EnemyKind::Soldier, 300, 0, true}, bystander});
    siege.watch(100);
    siege.enemy().health = 0;
    siege.watch(9);

    EXPECT_EQ(siege.world.enemies.size(), 1);
    EXPECT_EQ(siege.world.lasers.at(0).position, (Vec2{300, 129 + 10 * 5}));
}

// That it is never drawn is tested with the client.
TEST(BreakoutRules, B19_WraithDiesOnTheThirdHit) {
    Siege siege({{EnemyKind::Wraith, 500, 100}, bystander});
    hit_first_enemy(siege);
    hit_first_enemy(siege);
    EXPECT_EQ(siege.world.enemies.size(), 2);
    hit_first_enemy(siege);

    EXPECT_EQ(siege.world.enemies.size(), 1);
    EXPECT_EQ(siege.world.score, 300);
}

TEST(BreakoutRules, B20_SpectresKeepTheLevelGoingUntilTick5000) {
    Siege siege({{EnemyKind::Spectre, 300, 0, true}, {EnemyKind::Spectre, 1600, 0, true}});
    siege.world.held.clear();
    siege.send_ball({100, 1103}, 270);
    siege.run(1);
    EXPECT_EQ(siege.world.ship.hull, hp(75));

    siege.watch(4998);
    EXPECT_EQ(siege.world.enemies.size(), 2);
    EXPECT_EQ(siege.world.phase, Phase::Play);
    EXPECT_GT(siege.seen<ShotFired>().size(), 2 * 4900 / 169);
    siege.watch(1);
    EXPECT_TRUE(siege.world.enemies.empty());
    EXPECT_EQ(siege.seen<EnemyKilled>().at(0).score, 300);
    EXPECT_EQ(siege.seen<EnemyKilled>().at(1).score, 300);
}

TEST(BreakoutRules, BallsPassThroughSpectres) {
    Siege siege({{EnemyKind::Spectre, 300, 200, true}});
    siege.send_ball({300, 400}, 90);
    siege.run(50);

    EXPECT_NEAR(siege.ball_heading(), 90, 1e-3);
    EXPECT_EQ(siege.enemy().health, hp(150) - 50 * 3);
}

TEST(BreakoutRules, B21_BlastHurtsTheShipAndSolidEnemies) {
    Siege siege({{EnemyKind::Spectre, 900, 250, true}, {EnemyKind::Scout, 1020, 300, true}});
    siege.put_ship({960, 463});
    siege.world.ship.shield = hp(30) + drain;
    siege.world.missiles.push_back({.id = 90, .position = {960, 425}});
    siege.run(2);

    EXPECT_EQ(siege.seen<MissileExploded>().size(), 1);
    EXPECT_EQ(siege.world.ship.hull, hp(80));
    EXPECT_EQ(siege.world.score, 50);
    ASSERT_EQ(siege.world.enemies.size(), 1);
    EXPECT_EQ(siege.enemy().health, hp(150) - 2 * 3);
}

TEST(BreakoutRules, B22_DodgedMissileDetonatesAtAge1120WithItsLauncherDead) {
    Siege siege({{EnemyKind::MissileLauncher, 240, 10}, bystander});
    siege.watch(100);
    ASSERT_EQ(siege.world.missiles.size(), 1);
    siege.enemy().health = 0;
    for (Ticks age = 1; age <= 1120; ++age) {
        ASSERT_EQ(siege.world.missiles.size(), 1) << age;
        siege.put_ship({siege.world.missiles[0].position.x < 960 ? 1770.f : 150.f, 946});
        siege.watch(1);
    }
    EXPECT_TRUE(siege.world.missiles.empty());
    EXPECT_EQ(siege.seen<MissileExploded>().size(), 1);
    EXPECT_TRUE(siege.seen<ShipHit>().empty());
}

TEST(BreakoutRules, MissilesLeaveEvery800TicksAndTurnADegreeATick) {
    Siege siege({{EnemyKind::MissileLauncher, 240, 10}});
    siege.watch(109);
    const Missile before = siege.world.missiles.at(0);
    siege.watch(1);
    EXPECT_NEAR(heading_of(before.heading), 280, 1e-2);
    EXPECT_NEAR(distance(before.position, siege.world.missiles.at(0).position), 2, 1e-3);

    EXPECT_EQ(siege.ticks_of<ShotFired>(1600), (std::vector{900, 1700}));
}

TEST(BreakoutRules, B23_DoppelgangerMirrorsTheShip) {
    Siege siege({{EnemyKind::Doppelganger}});
    for (const auto& [ship_y, y] : {std::pair{896.f, 64.f}, {700, 246}, {463, 158}}) {
        siege.pointer = pointer_at({ship_y + 100, ship_y});
        siege.run(25);
        EXPECT_EQ(siege.enemy().position, (Vec2{ship_y + 100, y}));
    }
}

TEST(BreakoutRules, B24_DarkBallHurtsAndIsNeverYours) {
    Siege siege;
    siege.world.ship = {.shield = hp(50), .magnet_left = 2400};
    siege.world.held.clear();
    siege.send_ball({100, 1103 - 29 * 5}, 270);
    siege.world.dark_balls.push_back({90, {960, 800}, ball_velocity(270)});
    siege.run(29);
    EXPECT_EQ(siege.world.ship.shield + 29 * drain, hp(30));
    EXPECT_TRUE(siege.world.held.empty());
    EXPECT_NEAR(heading_of(siege.world.dark_balls.at(0).velocity), 90, 1e-3);

    siege.run(1);
    EXPECT_EQ(siege.world.ship.hull, hp(75));
}

TEST(BreakoutRules, DarkBallHurtsOnceIn20Ticks) {
    Siege siege;
    siege.world.dark_balls.push_back({90, {}, ball_velocity(270)});
    for (int tick = 0; tick < 21; ++tick) {
        EXPECT_LE(siege.seen<ShipHit>().size(), 1);
        siege.world.dark_balls.at(0).position = {960, 920};
        siege.run(1);
    }
    EXPECT_EQ(siege.seen<ShipHit>().size(), 2);
}

TEST(BreakoutRules, DarkBallBouncesOffSideAndBottomAndLeavesByTheTop) {
    Siege siege;
    siege.world.dark_balls.push_back({90, {60, 900}, ball_velocity(240)});
    siege.run(100);
    EXPECT_NEAR(heading_of(siege.world.dark_balls.at(0).velocity), 60, 1e-3);
    siege.run(200);
    EXPECT_TRUE(siege.world.dark_balls.empty());
}

TEST(BreakoutRules, DoppelgangerCarriesEachDarkBall120TicksAndThrowsItDownward) {
    Siege siege({{EnemyKind::Doppelganger}});
    siege.pointer.x = 500;
    siege.watch(100);
    EXPECT_EQ(siege.world.dark_balls.at(0).position, (Vec2{500, 64 + 155}));
    EXPECT_EQ(siege.ticks_of<ShotFired>(480), (std::vector{220, 400, 580}));

    for (int throws = 0; throws < 100; ++throws) {
        EXPECT_NEAR(heading_of(siege.world.dark_balls.back().velocity), 270, 60.001);
        siege.world.dark_balls.clear();
        siege.watch(180);
    }
}

TEST(BreakoutRules, OnlyTheCarriedDarkBallDiesWithTheDoppelganger) {
    Siege siege({{EnemyKind::Doppelganger}, bystander});
    siege.watch(290);
    ASSERT_EQ(siege.world.dark_balls.size(), 2);
    const Id thrown = siege.world.dark_balls[0].id;
    siege.enemy().health = 0;
    siege.watch(1);

    ASSERT_EQ(siege.world.dark_balls.size(), 1);
    EXPECT_EQ(siege.world.dark_balls[0].id, thrown);
}

TEST(BreakoutRules, B26_GunnerFiresVolleysOfTenPairsWorth80) {
    Siege siege({{EnemyKind::Gunner, 960, 0, true}});
    EXPECT_EQ(siege.ticks_of<ShotFired>(240),
              (std::vector{37, 44, 51, 58, 65, 72, 79, 86, 93, 100, 237}));
    EXPECT_EQ(siege.world.ship.shield + 240 * drain, hp(100 - 80));

    ASSERT_EQ(siege.world.lasers.size(), 2);
    EXPECT_EQ(siege.world.lasers[0].position, (Vec2{950, 109 + 4 * 7}));
    EXPECT_EQ(siege.world.lasers[1].position, (Vec2{970, 109 + 4 * 7}));
}

TEST(BreakoutRules, B27_ScoutStaysInsideTheWallsAndStopsDropping) {
    Siege siege({{EnemyKind::Scout, 384, 180}});
    for (int tick = 0; tick < 10 * 60 * 120; ++tick) {
        siege.watch(1);
        ASSERT_NEAR(siege.enemy().position.x, 960, 960 - 40);
    }
    EXPECT_EQ(siege.enemy().position.y, 320);
}

TEST(BreakoutRules, MoverPlacedLowKeepsItsHeight) {
    Siege siege({{EnemyKind::Scout, 384, 600}});
    siege.watch(1000);
    EXPECT_EQ(siege.enemy().position.y, 600);
}

} // namespace pentaglow::breakout

#include "games/pentagon/bot_scene.hpp"
#include "games/pentagon/bots/route.hpp"
#include "games/pentagon/bots/sight.hpp"

namespace pentaglow::pentagon {
namespace {

TEST(PentagonBots, SightHoldsTheViewAndNoMore) {
    Scene scene{{0, {0, 0}}, {1, {760, 0}}, {1, {780, 0}}, {1, {0, 430}}, {0, {100, 0}}};
    scene.add_heal_unit({0, -380});
    scene.add_heal_unit({0, -420});
    scene.click_at(3, {100, 430});
    scene.click_at(4, {100, 100});
    scene.shoot_at(1, {0, 0});
    const Sight sight = sight_of(scene.world, scene.player(0));

    ASSERT_EQ(sight.enemies.size(), 1);
    EXPECT_EQ(sight.enemies[0].id, 1);
    EXPECT_EQ(sight.allies.size(), 1);
    EXPECT_EQ(sight.enemy_bullets.size(), 1);
    EXPECT_EQ(sight.heal_units.size(), 1);
    EXPECT_EQ(sight.blips.size(), 5);
}

TEST(PentagonBots, WhatAPersonCannotSeeChangesNothing) {
    Scene plain{bot_at({0, 0}), {1, {400, 0}}, {1, {-2000, 0}}};
    plain.step();
    Scene secret = plain;
    secret.world.rng = Rng::seeded(99);
    secret.player(1).abilities[0] = {Ability::Laser, 5, 0};
    secret.player(2).position = {0, 2000};
    secret.player(2).health_hp = 1;
    secret.add_heal_unit({0, -1500});
    for (int frame = 0; frame < 200; ++frame) {
        plain.step();
        secret.step();
        ASSERT_EQ(plain.frame.inputs[0], secret.frame.inputs[0]) << frame;
    }
    EXPECT_LT(plain.health(1), 100);
}

TEST(PentagonBots, APersonsSeatIsPlayedAsAHardBotUnlessThePilotIsToldNotTo) {
    const auto inputs_of = [](bool person, bool drives_people) {
        World world = *Rules::create(
            *make_setup({.players = 2, .difficulty = Difficulty::Hard, .person = person}));
        Pilot pilot = Rules::make_pilot(world);
        pilot.drives_people = drives_people;
        std::vector<Input> inputs;
        for (Events events; world.now < seconds(2); inputs.push_back(world.players[0].input)) {
            Rules::step(world, Rules::autopilot(pilot, world), events);
        }
        return inputs;
    };
    EXPECT_EQ(inputs_of(true, true), inputs_of(false, true));
    EXPECT_NE(inputs_of(true, true).back(), Input{});
    EXPECT_THAT(inputs_of(true, false), ::testing::Each(Input{}));
}

TEST(PentagonBots, TheyTakeAHumanTimeToReact) {
    for (const auto& [difficulty, least_ms] :
         {std::pair{Difficulty::Easy, 500}, {Difficulty::Normal, 330}, {Difficulty::Hard, 200}}) {
        Ticks quickest = seconds(9);
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            Scene scene(Mode::Standard, {bot_at({0, 0}, difficulty), {1, {300, 0}}}, seed);
            scene.run_for(seconds(2));
            for (const Ticks time : scene.times<BulletFired>()) {
                quickest = std::min(quickest, time);
            }
        }
        EXPECT_GE(quickest, milliseconds(least_ms));
        EXPECT_LE(quickest, milliseconds(least_ms + 200));
    }
}

/// The share of a bot's shots that hit an enemy who keeps to `way`, over several seeds.
double accuracy(Difficulty difficulty, Vec2 way) {
    double hits = 0;
    double shots = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Scene scene(Mode::Standard, {bot_at({0, 0}, difficulty), {1, {250, 0}}}, seed);
        scene.walk(1, way);
        play(scene, seconds(8), [&] {
            scene.player(1).health_hp = 100;
            scene.player(0).position = scene.player(1).position - Vec2{250, 0};
        });
        hits += scene.all<Damaged>().size();
        shots += scene.all<BulletFired>().size();
    }
    return hits / shots;
}

TEST(PentagonBots, HarderBotsAimBetter) {
    EXPECT_LT(accuracy(Difficulty::Easy, {}), 0.6);
    EXPECT_LT(accuracy(Difficulty::Easy, {}), accuracy(Difficulty::Normal, {}));
    EXPECT_LT(accuracy(Difficulty::Normal, {}), accuracy(Difficulty::Hard, {}));
    EXPECT_GT(accuracy(Difficulty::Hard, {}), 0.85);
}

TEST(PentagonBots, TheyLeadAMovingTarget) {
    // A shot at where the target is would pass 100 behind it.
    EXPECT_GT(accuracy(Difficulty::Hard, {0, 1}), 0.35);
    EXPECT_LT(accuracy(Difficulty::Easy, {0, 1}), 0.15);
}

TEST(PentagonBots, TheyDodgeABulletThatWouldHit) {
    const auto hits_taken = [](Difficulty difficulty) {
        int hits = 0;
        for (int shot = 0; shot < 60; ++shot) {
            // It walks straight at the only enemy, who is out of view.
            Scene scene{bot_at({0, 0}, difficulty), {1, {2900, 0}, Ability::BulletGlue}};
            scene.world.bullets.push_back({.id = {1, 0, static_cast<std::uint32_t>(shot)},
                                           .team = 1,
                                           .position = {600, shot / 3.f - 10},
                                           .direction = {-1, 0}});
            scene.run_for(seconds(2));
            hits += scene.health(0) < 100;
        }
        return hits;
    };
    EXPECT_EQ(hits_taken(Difficulty::Hard), 0);
    EXPECT_GE(hits_taken(Difficulty::Easy), 36);
}

TEST(PentagonBots, TheyWalkOutOfAPocketAndRoundALongWallToAHider) {
    for (const Difficulty difficulty : values_of<Difficulty>) {
        Scene scene{bot_at({0, 0}, difficulty), {1, {600, 0}}};
        scene.add_wall({100, -300}, {110, 300});
        scene.add_wall({-150, 290}, {110, 300});
        scene.add_wall({-150, -300}, {110, -290});
        scene.run_for(seconds(30));
        EXPECT_EQ(scene.world.winner, 0) << name_of(difficulty);
    }
}

TEST(PentagonBots, TheyHuntAHiderAcrossTheLargestArena) {
    Scene scene{bot_at({-2900, -2900}, Difficulty::Easy), {1, {2970, 2970}}};
    scene.add_wall({2850, 2850}, {2940, 2940});
    scene.run_for(seconds(80));
    EXPECT_EQ(scene.world.winner, 0);
}

TEST(PentagonBots, ARouteIsTheShortWayRoundAndNoneLeadsIntoASealedRoom) {
    Arena arena = open_arena({2000, 2000});
    arena.walls.push_back(box_between({0, -100}, {10, 400}));
    const std::optional<Route> route = find_route({arena.size, arena.walls}, {-200, 0}, {200, 0});
    EXPECT_THAT(route.value().waypoint, is_near({-25, -125}));
    EXPECT_NEAR(route.value().length, 482, 2);

    arena.walls.push_back(box_between({100, -1000}, {110, 1000}));
    EXPECT_FALSE(find_route({arena.size, arena.walls}, {-200, 0}, {200, 0}));
}

TEST(PentagonBots, TheyFetchHealUnitsOnlyWhenHurtAndTokensAlways) {
    for (const int health : {50, 100}) {
        Scene scene{bot_with(Ability::BigBullet, {}, health), {1, {2900, 0}}};
        scene.add_heal_unit({-200, 250});
        scene.world.tokens.push_back({1, Ability::Barrier, {-400, 100}});
        scene.run_for(seconds(5));

        EXPECT_EQ(scene.world.heal_units.empty(), health == 50);
        EXPECT_EQ(scene.player(0).owned().size(), 2);
    }
}

TEST(PentagonBots, TheyPassUpAPickupInAZoneOrALongWalkAway) {
    Scene scene{bot_with(Ability::BigBullet, {}, 80), {1, {2900, 0}}};
    scene.add_wall({-1000, 100}, {2000, 110});
    scene.add_heal_unit({0, 150});
    scene.add_damage_zone({0, -250}, seconds(100));
    scene.add_heal_unit({0, -250});
    scene.run_for(seconds(3));
    EXPECT_GT(scene.player(0).position.x, 500);
}

TEST(PentagonBots, TheyGoRoundDamageZonesAndStepOutOfThem) {
    for (const Difficulty difficulty : values_of<Difficulty>) {
        Scene scene{bot_at({0, 0}, difficulty), {1, {2900, 0}}};
        scene.add_damage_zone({400, 0}, seconds(120));
        scene.add_damage_zone({550, 150}, seconds(100));
        scene.run_for(seconds(6));
        EXPECT_EQ(scene.health(0), 100);
        EXPECT_GT(scene.player(0).position.x, 800);

        scene.add_damage_zone(scene.player(0).position, seconds(60));
        scene.run_for(seconds(3));
        EXPECT_GE(scene.health(0), 90);
    }
}

TEST(PentagonBots, TheyWadeThroughAZoneThatBlocksTheOnlyGap) {
    Scene scene{bot_at({0, 0}), {1, {2900, 0}}};
    scene.add_wall({400, 80}, {410, 3000});
    scene.add_wall({400, -80}, {410, -3000});
    scene.add_damage_zone({405, 0}, seconds(100));
    scene.run_for(seconds(4));
    EXPECT_GT(scene.player(0).position.x, 600);
}

TEST(PentagonBots, TheyLeaveTheMistAndDoNotFollowAnEnemyIntoIt) {
    Scene scene{bot_at({700, 700}, Difficulty::Easy), {1, {1200, 1200}}, {2, {1300, 1200}}};
    scene.world.now = seconds(400);
    play(scene, seconds(10), [&] { scene.player(1).health_hp = scene.player(2).health_hp = 100; });

    EXPECT_TRUE(contains(Box{{}, {480, 480}}, scene.player(0).position));
    EXPECT_GE(scene.health(0), 75);
}

TEST(PentagonBots, TheyKeepTheShieldUntilTheyAreHurtAndUnderFire) {
    Scene calm{bot_with(Ability::BigBullet, {}, 20), {1, {2900, 0}}};
    calm.run_for(seconds(3));
    EXPECT_TRUE(calm.all<ShieldRaised>().empty());

    Scene scene{bot_with(Ability::BigBullet), {1, {80, 0}}};
    play(scene, seconds(3), [&] {
        scene.player(0).position = {};
        keep_firing(scene, 1, 0);
    });
    EXPECT_EQ(scene.all<ShieldRaised>().size(), 1);
    EXPECT_THAT(scene.health(0), ::testing::AllOf(::testing::Ge(40), ::testing::Le(70)));
}

TEST(PentagonBots, TheyBackAwayFromAShieldedEnemyAndHoldFire) {
    Scene scene{bot_at({0, 0}), {1, {200, 0}}};
    scene.raise_shield(1);
    scene.run_for(seconds(3));

    EXPECT_TRUE(scene.all<BulletFired>().empty());
    EXPECT_GT(distance(scene.player(0).position, scene.player(1).position), 400);
}

TEST(PentagonBots, TheyShootDownATurret) {
    Scene scene{bot_at({0, 0}), {1, {450, 0}, Ability::GunTurret}};
    scene.cast_at(1, {});
    scene.player(1).position = {2900, 2900};
    scene.run_for(seconds(6));
    EXPECT_TRUE(scene.world.turrets.empty());
    EXPECT_GE(scene.health(0), 70);
}

TEST(PentagonBots, TheirAimAndCourseChangeSmoothly) {
    Scene scene{bot_at({0, 0}), bot_at({400, 0}, Difficulty::Hard, 1)};
    Input last;
    int reversals = 0;
    Vec2 course;
    play(scene, seconds(20), [&] {
        scene.player(0).health_hp = scene.player(1).health_hp = 100;
        const Input& input = scene.frame.inputs[0];
        const Angle turn = turn_between(aim_angle(last.aim), aim_angle(input.aim));
        EXPECT_LE(std::abs(to_degrees(turn)), 14.1);
        const Vec2 way = move_vector(input.ticks[0].move);
        const Vec2 last_way = move_vector(last.ticks[0].move);
        EXPECT_TRUE(way == Vec2{} || last_way == Vec2{} || dot(way, last_way) > 0.5f);
        if (scene.world.now % 12 == 0 && way != Vec2{}) {
            reversals += dot(std::exchange(course, way), way) < 0;
        }
        last = input;
    });
    EXPECT_LT(reversals, 40);
}

} // namespace
} // namespace pentaglow::pentagon

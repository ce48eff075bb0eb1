#include "games/pentagon/scene.hpp"

namespace pentaglow::pentagon {
namespace {

using ::testing::ElementsAre;

TEST(PentagonRules, P28_CopiesDivideTheCooldown) {
    for (const auto& [copies, ticks] : {std::pair{2, 600}, {3, 400}, {7, 172}}) {
        Scene scene{{0, {0, 0}, Ability::BigBullet}, {1, far_away}};
        for (int i = 1; i < copies; ++i) {
            scene.give(0, Ability::BigBullet);
        }
        scene.cast_at(0, {100, 0});
        EXPECT_EQ(cooldown_of(scene.world, scene.player(0).abilities[0]).total, ticks);
        scene.run_for(ticks - 4);
        EXPECT_EQ(scene.try_cast_at(0, {100, 0}), Refusal::CoolingDown);
        EXPECT_EQ(scene.try_cast_at(0, {100, 0}), std::nullopt);
    }
}

TEST(PentagonRules, P28_TwoLasersHalveTheCooldownButNotTheWarmUp) {
    Scene scene{{0, {0, 0}, Ability::Laser}, {1, far_away}};
    scene.give(0, Ability::Laser);
    scene.cast_at(0, {100, 0});
    scene.run_for(seconds(1) - 4);
    EXPECT_EQ(scene.try_cast_at(0, {}), Refusal::LauncherWarmingUp);
    EXPECT_EQ(scene.try_cast_at(0, {}), std::nullopt);
    EXPECT_EQ(scene.cooldown(0), seconds(4) - 2);
}

TEST(PentagonRules, P29_ACopyShortensARunningCooldownAndANewKindArrivesReady) {
    Scene early{{0, {0, 0}, Ability::BigBullet}, {1, far_away}};
    early.cast_at(0, {100, 0});
    Scene late = early;

    early.run_until(seconds(3));
    early.give(0, Ability::BigBullet);
    EXPECT_EQ(early.world.now + early.cooldown(0), seconds(5));
    early.give(0, Ability::PentaShot);
    EXPECT_EQ(early.try_cast_at(0, {100, 0}, 1), std::nullopt);
    EXPECT_EQ(early.all<AbilityCast>().back().ability, Ability::PentaShot);

    late.run_until(seconds(6));
    late.give(0, Ability::BigBullet);
    EXPECT_EQ(late.try_cast_at(0, {100, 0}), std::nullopt);
}

TEST(PentagonRules, P30_TheDeadDropOnlyTheirChosenAbilityForAnyoneToTake) {
    Scene scene{{0, {0, 0}, Ability::Laser, 10}, {1, {200, 0}}, {2, far_away}};
    scene.give(0, Ability::Barrier);
    scene.give(0, Ability::GunTurret);
    scene.shoot_at(1, {0, 0});
    scene.run_for(seconds(60));
    ASSERT_EQ(scene.world.tokens.size(), 1);
    EXPECT_EQ(scene.world.tokens[0].ability, Ability::Laser);
    EXPECT_FALSE(scene.player(0).alive());

    scene.walk(1, {-1, 0});
    scene.run_for(seconds(1));
    EXPECT_TRUE(scene.world.tokens.empty());
    EXPECT_EQ(scene.player(1).owned().back().ability, Ability::Laser);
}

TEST(PentagonRules, P31_WhatTheDeadLeftKeepsWorkingButKeepsNoTeamAlive) {
    Scene scene{
        {0, {0, 0}, Ability::Laser, 10}, {0, {0, 300}, {}, 50}, {1, {600, 0}}, {1, {-30, 0}}};
    const std::array<std::pair<Ability, Vec2>, 5> casts{{{Ability::GunTurret, {}},
                                                         {Ability::HealingZone, {0, 300}},
                                                         {Ability::BulletAmplifier, {200, 0}},
                                                         {Ability::Barrier, {100, 0}},
                                                         {Ability::BulletGlue, {}}}};
    scene.cast_at(0, {100, 100});
    for (const auto& [ability, place] : casts) {
        scene.give(0, ability);
        scene.cast_at(0, place, scene.player(0).owned().size() - 1);
    }
    scene.click_at(0, {600, 0});
    scene.shoot_at(3, {0, 0});
    scene.player(3).position = far_away;
    ASSERT_FALSE(scene.player(0).alive());
    EXPECT_FALSE(scene.player(0).launcher);

    scene.shoot_at(2, {0, 0});
    EXPECT_EQ(speed_of(scene.world.bullets.back()), 200);
    scene.run_for(milliseconds(1500));
    EXPECT_EQ(scene.health(1), 65);
    EXPECT_EQ(scene.health(2), 60); // Their own bullet and their turret's first, both amplified.
    scene.player(2).position = far_away;
    scene.run_for(seconds(1));
    EXPECT_EQ(std::ranges::count(scene.all<BulletEnded>(), Impact::Barrier, &BulletEnded::impact),
              1);

    scene.command(CommandKind::Leave, 1);
    EXPECT_EQ(scene.world.winner, 1);
}

TEST(PentagonRules, P32_AHealUnitGivesUpToFifteenAndIsAlwaysUsedUp) {
    for (const auto& [before, after] : {std::pair{50, 65}, {95, 100}, {100, 100}}) {
        Scene scene{{0, {0, 0}, {}, before}, {1, {0, 0}, {}, 50}};
        scene.add_heal_unit({29, 0});
        scene.step();

        EXPECT_EQ(scene.health(0), after);
        EXPECT_EQ(scene.health(1), 50);
        EXPECT_TRUE(scene.world.heal_units.empty());
    }
}

TEST(PentagonRules, P33_DeathComesBeforeAHealUnit) {
    Scene scene{{0, {0, 0}, {}, 10}, {1, {-35, 0}}, {2, far_away}};
    scene.add_heal_unit({25, 0});
    scene.shoot_at(1, {0, 0});

    EXPECT_FALSE(scene.player(0).alive());
    EXPECT_EQ(scene.world.heal_units.size(), 1);
}

TEST(PentagonRules, P34_ZonesAndMistAddUp) {
    Scene scene{{0, {2950, 0}}, {1, {0, 0}}, {2, {0, 100}}};
    scene.world.now = seconds(100) + 2;
    scene.add_damage_zone({2950, 0});
    scene.add_damage_zone({2960, 0}, 20);
    for (const int health : {85, 70, 55}) {
        scene.run_for(scene.health(0) == 100 ? 62 : 60);
        EXPECT_EQ(scene.health(0), health);
    }
    EXPECT_EQ(scene.health(1), 100);
}

TEST(PentagonRules, P35_ADamageZoneGrowsByTwoEveryTwoSecondsUntil150) {
    Scene scene{{0, {1000, 0}}, {1, far_away}};
    scene.add_damage_zone({0, 0});
    for (const auto& [age_ms, radius] :
         {std::pair{1900, 5}, {2000, 7}, {144'000, 149}, {145'980, 149}}) {
        scene.run_through(milliseconds(age_ms));
        EXPECT_EQ(scene.world.damage_zones.at(0).radius, radius) << age_ms;
    }
    scene.run_through(seconds(146));
    EXPECT_TRUE(scene.world.damage_zones.empty());
}

template <class Hazard>
void expect_fair_place(const World& world, const Hazard& hazard) {
    const float half = *clear_side(world, hazard.born_at) / 2 - 50;
    EXPECT_LE(std::max(std::abs(hazard.position.x), std::abs(hazard.position.y)), half);
    for (const Player& player : world.players) {
        EXPECT_GT(distance(player.position, hazard.position), 100);
    }
}

TEST(PentagonRules, HealUnitsAndZonesAppearOnTimeAndClearOfPentagonsAndMist) {
    Scene scene(MatchChoices{.seed = 3, .players = 3});
    std::vector<Ticks> units;
    std::vector<Ticks> zones;
    while (scene.world.now <= seconds(140)) {
        const Ticks now = scene.world.now;
        for (Player& player : scene.world.players) {
            player.health_hp = 100;
        }
        scene.step();
        const World& world = scene.world;
        if (!world.heal_units.empty() && world.heal_units.back().born_at == now) {
            units.push_back(now);
            expect_fair_place(world, world.heal_units.back());
            EXPECT_EQ(world.heal_units.size(), std::min<std::size_t>(units.size(), 3));
            EXPECT_TRUE(std::ranges::none_of(world.arena.walls, [&](const Box& wall) {
                return touches(Circle{world.heal_units.back().position, 10}, wall);
            }));
        }
        if (!world.damage_zones.empty() && world.damage_zones.back().born_at == now) {
            zones.push_back(now);
            expect_fair_place(world, world.damage_zones.back());
        }
    }
    ASSERT_EQ(units.size(), 28);
    ASSERT_EQ(zones.size(), 20);
    EXPECT_THAT((std::array{units[0], units[1], zones[0], zones[1]}),
                ElementsAre(seconds(5), seconds(10), seconds(2), seconds(9)));
}

TEST(PentagonRules, ASpawnWithNoRoomIsSkipped) {
    Scene scene(MatchChoices{.players = 2});
    scene.add_wall({-460, -460}, {460, 460});
    scene.run_until(seconds(6));

    EXPECT_TRUE(scene.world.heal_units.empty());
    EXPECT_EQ(scene.world.damage_zones.size(), 1);
}

TEST(PentagonRules, P37_TheMistClosesInStepsToTheSizeOfADuel) {
    Scene scene(MatchChoices{.players = 3});
    scene.command(CommandKind::Leave, 2);
    const auto side_at = [&](Ticks time) {
        scene.world.now = time;
        return clear_side(scene.world);
    };
    EXPECT_EQ(side_at(0), 2000);
    EXPECT_GT(side_at(seconds(60) - 1), 1750);
    EXPECT_EQ(side_at(seconds(60)), 1750);
    EXPECT_EQ(side_at(seconds(62) - 1), 1750);
    EXPECT_LT(side_at(seconds(62)), 1750);
    EXPECT_EQ(side_at(seconds(900)), 1000);
    EXPECT_EQ(side_at(seconds(120)), 1000);

    scene.player(0).position = {481, 0};
    scene.player(1).position = {479, 0};
    scene.step();
    EXPECT_EQ(scene.health(0), 95);
    EXPECT_EQ(scene.health(1), 100);
}

TEST(PentagonRules, P37_ADuelAndCaptureTheFlagHaveNoMist) {
    EXPECT_FALSE(clear_side(Scene(MatchChoices{.players = 2}).world, seconds(300)));
    EXPECT_FALSE(clear_side(Scene(MatchChoices{.mode = Mode::CaptureTheFlag}).world, seconds(300)));
}

TEST(PentagonRules, TheMistTakesLongerInALargeArena) {
    // 6477 across, it closes in 0.06 * 5477 = 328.62 s.
    const World world = Scene(MatchChoices{.players = 32}).world;
    EXPECT_NEAR(*clear_side(world, seconds(200)), 4448.3, 0.1);
    EXPECT_GT(clear_side(world, seconds(328)), 1000);
    EXPECT_EQ(clear_side(world, seconds(330)), 1000);
}

} // namespace
} // namespace pentaglow::pentagon

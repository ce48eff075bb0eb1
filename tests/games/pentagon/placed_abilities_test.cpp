#include "games/pentagon/scene.hpp"

namespace pentaglow::pentagon {
namespace {

using ::testing::ElementsAre;

TEST(PentagonRules, PlacingOutsideTheArenaIsRefusedAndOverAWallIsNot) {
    for (const Ability ability :
         {Ability::HealingZone, Ability::BulletAmplifier, Ability::Barrier, Ability::Laser}) {
        Scene scene{{0, {2800, 0}, ability}, {1, far_away}};
        scene.add_wall({2600, -50}, {2700, 50});
        EXPECT_EQ(scene.try_cast_at(0, {3001, 0}), Refusal::OutsideArena);
        EXPECT_EQ(scene.try_cast_at(0, {2650, 0}), std::nullopt);
    }
}

TEST(PentagonRules, P16_TeleportingTooNearAWallOrEnemyBarrierIsRefusedAtNoCost) {
    Scene scene{{0, {2500, 0}, Ability::Teleportation}, {1, {2500, 500}, Ability::Barrier}};
    scene.add_wall({2700, -100}, {2710, 100});
    scene.cast_at(1, {2500, 300});

    EXPECT_EQ(scene.try_cast_at(0, {2729, 0}), Refusal::InWall);
    EXPECT_EQ(scene.try_cast_at(0, {2981, 0}), Refusal::InWall);
    EXPECT_EQ(scene.try_cast_at(0, {3100, 0}), Refusal::OutsideArena);
    EXPECT_EQ(scene.try_cast_at(0, {2500, 243}), Refusal::InBarrier);
    EXPECT_EQ(scene.player(0).position, (Vec2{2500, 0}));
    EXPECT_EQ(scene.cooldown(0), 0);
}

TEST(PentagonRules, P16_TeleportingJustClearOrOntoAnEnemyOrAnAlliedBarrierIsAllowed) {
    for (const Vec2 place : {Vec2{231, 0}, {0, 241}, {0, 400}, {-300, 0}}) {
        Scene scene{{0, {0, 0}, Ability::Teleportation},
                    {0, {-400, 0}, Ability::Barrier},
                    {1, {0, 400}, Ability::Barrier}};
        scene.add_wall({200, -100}, {210, 100});
        scene.press_cast_at(1, {-300, 0});
        scene.cast_at(2, {0, 300});

        EXPECT_EQ(scene.try_cast_at(0, place), std::nullopt);
        EXPECT_EQ(scene.player(0).position, place);
    }
}

TEST(PentagonRules, P17_ATeleportTouchesNothingOnTheWayAndEndsAtTheViewsEdge) {
    Scene scene{{0, {0, 0}, Ability::Teleportation, 50}, {1, {500, 100}}};
    scene.add_heal_unit({200, 0});
    scene.add_damage_zone({300, 0});
    scene.world.tokens.push_back({1, Ability::Laser, {400, 0}});
    scene.run_until(36);
    scene.shoot_at(1, {500, 0});
    scene.run_until(60); // The zone pulses on this tick, with the bullet on the line.
    press_cast(scene.frame.inputs[0], 0, {5000, 0});
    scene.step();

    EXPECT_EQ(scene.player(0).position, (Vec2{750, 0}));
    EXPECT_EQ(scene.health(0), 50);
    EXPECT_EQ(scene.world.heal_units.size(), 1);
    EXPECT_EQ(scene.world.tokens.size(), 1);
}

TEST(PentagonRules, P18_ABarrierIsRefusedOnAnEnemyAndEndsTheirBulletsOnAnAlly) {
    Scene scene{{0, {0, 0}, Ability::Barrier}, {0, {0, 200}}, {1, {300, 230}}};
    EXPECT_EQ(scene.try_cast_at(0, {300, 230}), Refusal::OnEnemy);
    EXPECT_EQ(scene.cooldown(0), 0);

    scene.shoot_at(2, {0, 230});
    scene.run_for(80);
    ASSERT_NEAR(scene.world.bullets.at(0).position.x, 0, 10);
    EXPECT_EQ(scene.try_cast_at(0, {0, 200}), std::nullopt);
    EXPECT_EQ(scene.all<BulletEnded>().at(0).impact, Impact::Barrier);
}

TEST(PentagonRules, ABarrierIsAWallToEnemiesOnlyForFiveSeconds) {
    Scene scene{{0, {0, 0}, Ability::Barrier}, {1, {400, 0}}};
    scene.cast_at(0, {200, 0});
    scene.shoot_at(0, {400, 0});
    scene.shoot_at(1, {0, 0});
    scene.run_for(seconds(1));
    EXPECT_EQ(scene.health(0), 100);
    EXPECT_EQ(scene.health(1), 90);

    scene.walk(0, {1, 0});
    scene.walk(1, {-1, 0});
    scene.run_until(seconds(5));
    EXPECT_GT(scene.player(0).position.x, 700);
    EXPECT_THAT(scene.player(1).position, is_near({257.5f, 0}));
    scene.run_until(seconds(6));
    EXPECT_THAT(scene.player(1).position, is_near({57.5f, 0}));
}

TEST(PentagonRules, P19_ATurretFiresAtTheNearestEnemyEvenBehindCover) {
    for (const Impact cover : {Impact::Wall, Impact::Barrier}) {
        Scene scene{
            {0, {0, 0}, Ability::GunTurret}, {1, {300, 0}, Ability::Barrier}, {1, {0, 500}}};
        if (cover == Impact::Wall) {
            scene.add_wall({150, -50}, {160, 50});
        } else {
            scene.press_cast_at(1, {150, 0});
        }
        scene.cast_at(0, {});
        scene.run_for(seconds(4));

        EXPECT_GE(scene.all<BulletEnded>().size(), 15);
        EXPECT_THAT(scene.all<BulletEnded>(),
                    ::testing::Each(::testing::Field(&BulletEnded::impact, cover)));
        EXPECT_TRUE(scene.all<Damaged>().empty());
    }
}

TEST(PentagonRules, P20_ATurretFiresFiveTimesASecondUpTo1400Away) {
    Scene scene{{0, {0, 0}, Ability::GunTurret}, {1, {1400, 0}}};
    scene.cast_at(0, {});
    scene.run_through(seconds(2));

    EXPECT_THAT(scene.times<BulletFired>(),
                ElementsAre(24, 48, 72, 96, 120, 144, 168, 192, 216, 240));
    EXPECT_EQ(scene.all<BulletFired>().at(0).position, Vec2{});
}

TEST(PentagonRules, P20_AnIdleTurretIgnoresTurretsAndFiresAsSoonAsItCan) {
    Scene scene{{0, {0, 0}, Ability::GunTurret}, {1, {100, 0}, Ability::GunTurret}};
    scene.press_cast_at(1, {});
    scene.cast_at(0, {});
    scene.player(0).position = far_away;
    scene.player(1).position = {1401, 0};
    scene.run_until(250);
    EXPECT_TRUE(scene.all<BulletFired>().empty());

    scene.walk(1, {-1, 0});
    scene.step();
    EXPECT_THAT(scene.times<BulletFired>(), ElementsAre(250));
}

/// Seat 0 faces an enemy turret at (200, 0), which wastes its fire on a wall.
Scene turret_range(Ability ability) {
    Scene scene{{0, {0, 0}, ability}, {0, {200, 100}}, {1, {200, 0}, Ability::GunTurret}};
    scene.add_wall({150, 60}, {250, 70});
    scene.cast_at(2, {});
    scene.player(2).position = far_away;
    return scene;
}

TEST(PentagonRules, P21_ATurretFallsToTenBulletsOrFourBigOnesOrFourLasers) {
    const auto blows_to_destroy = [](Ability ability, auto strike) {
        Scene scene = turret_range(ability);
        int blows = 0;
        for (; !scene.world.turrets.empty() && blows < 20; ++blows) {
            strike(scene);
        }
        EXPECT_TRUE(scene.all<TurretDamaged>().back().destroyed);
        return blows;
    };
    const auto shot = [](Scene& scene) {
        scene.shoot_at(0, {200, 0});
        scene.run_for(seconds(1));
    };
    const auto big = [](Scene& scene) {
        scene.cast_at(0, {200, 0});
        scene.run_for(seconds(10));
    };
    const auto laser = [](Scene& scene) {
        scene.cast_at(0, {300, 0});
        scene.run_for(seconds(1));
        scene.cast_at(0, {});
        scene.run_for(seconds(8));
    };
    EXPECT_EQ(blows_to_destroy({}, shot), 10);
    EXPECT_EQ(blows_to_destroy(Ability::BigBullet, big), 4);
    EXPECT_EQ(blows_to_destroy(Ability::Laser, laser), 4);
}

TEST(PentagonRules, P21_MistAndZonesNeitherHurtNorHealATurret) {
    Scene scene{{0, {2950, 0}, Ability::GunTurret}, {0, {2900, 0}, Ability::HealingZone}, {1, {}}};
    scene.world.now = seconds(100);
    scene.add_damage_zone({2950, 0});
    scene.press_cast_at(1, {2950, 0});
    scene.cast_at(0, {});
    scene.world.turrets.at(0).health_hp = 50;
    scene.run_for(seconds(2));

    EXPECT_LT(scene.health(0), 100);
    EXPECT_EQ(scene.world.turrets.at(0).health_hp, 50);
}

TEST(PentagonRules, APlayersShareOfTurretsIs128OverThePlayers) {
    std::vector<Actor> actors{{0, {0, 0}, Ability::GunTurret}};
    actors.resize(30, {1, {-1200, -1200}});
    Scene scene(Mode::Standard, actors);
    for (int built = 0; built < 4; ++built) {
        EXPECT_EQ(scene.try_cast_at(0, {}), std::nullopt);
        scene.run_for(seconds(30));
    }
    EXPECT_EQ(scene.try_cast_at(0, {}), Refusal::TooManyTurrets);
    scene.world.turrets.pop_back();
    EXPECT_EQ(scene.try_cast_at(0, {}), std::nullopt);
}

TEST(PentagonRules, P22_AHealingZoneGivesFortyToAnAllyAndNothingToAnEnemy) {
    Scene scene{{0, {0, 0}, Ability::HealingZone, 30}, {1, {10, 0}, {}, 20}};
    scene.cast_at(0, {0, 0});
    scene.run_until(seconds(4));
    EXPECT_EQ(scene.health(0), 65);
    scene.step();

    EXPECT_EQ(scene.health(0), 70);
    EXPECT_EQ(scene.health(1), 20);
    EXPECT_TRUE(scene.world.healing_zones.empty());
}

TEST(PentagonRules, P23_AHealingZoneIsSharedUntilItRunsOut) {
    Scene scene{{0, {0, 0}, Ability::HealingZone, 50},
                {0, {10, 0}, {}, 50},
                {0, {0, 10}, {}, 50},
                {1, far_away}};
    scene.cast_at(0, {0, 0});
    scene.run_through(milliseconds(1500));

    EXPECT_THAT((std::array{scene.health(0), scene.health(1), scene.health(2)}),
                ElementsAre(65, 65, 60));
    EXPECT_TRUE(scene.world.healing_zones.empty());
}

TEST(PentagonRules, TheLastOfAHealingZoneGoesToTheLowest) {
    Scene scene{{0, {0, 0}, Ability::HealingZone, 80}, {0, {10, 0}, {}, 20}, {1, far_away}};
    scene.cast_at(0, {0, 0});
    scene.world.healing_zones.at(0).left_hp = 7;
    scene.run_for(seconds(1));

    EXPECT_EQ(scene.health(0), 82);
    EXPECT_EQ(scene.health(1), 25);
}

TEST(PentagonRules, P24_AHealingZoneSpendsOnlyWhatItRestoresAndEndsAtSixtySeconds) {
    Scene scene{{0, {0, 0}, Ability::HealingZone}, {0, {10, 0}, {}, 98}, {1, far_away}};
    scene.cast_at(0, {0, 0});
    scene.run_until(seconds(60));
    EXPECT_EQ(scene.health(1), 100);
    EXPECT_EQ(scene.world.healing_zones.at(0).left_hp, 38);
    scene.step();
    EXPECT_TRUE(scene.world.healing_zones.empty());
}

TEST(PentagonRules, P24_OverlappingHealingZonesAddUp) {
    Scene scene{
        {0, {0, 0}, Ability::HealingZone, 50}, {0, {300, 0}, Ability::HealingZone}, {1, far_away}};
    scene.press_cast_at(1, {0, 0});
    scene.cast_at(0, {0, 0});
    scene.run_through(milliseconds(500));

    EXPECT_EQ(scene.health(0), 60);
}

TEST(PentagonRules, P25_ALaserWarmsUpForASecondAndCoolsDownFromFiring) {
    Scene scene{{0, {0, 0}, Ability::Laser}, {1, far_away}};
    scene.run_until(seconds(10));
    scene.cast_at(0, {400, 0});
    scene.run_until(milliseconds(10900));
    EXPECT_EQ(scene.try_cast_at(0, {}), Refusal::LauncherWarmingUp);
    scene.run_until(seconds(11));
    EXPECT_EQ(Scene(scene).try_cast_at(0, {}), std::nullopt);

    scene.run_until(seconds(30));
    scene.cast_at(0, {});
    EXPECT_THAT(scene.times<LaserFired>(), ElementsAre(seconds(30)));
    scene.run_until(seconds(38) - 2);
    EXPECT_EQ(scene.try_cast_at(0, {400, 0}), Refusal::CoolingDown);
    EXPECT_EQ(scene.try_cast_at(0, {400, 0}), std::nullopt);
}

TEST(PentagonRules, P26_ALaserBurnsItsTriangleThroughWalls) {
    Scene scene{{0, {0, 0}, Ability::Laser},
                {1, {200, 0}},
                {1, {390, 50}},
                {1, {100, 50}},
                {1, {430, 0}},
                {0, {300, 0}}};
    scene.add_wall({50, -100}, {60, 100});
    scene.cast_at(0, {400, 0});
    scene.run_for(seconds(1));
    scene.cast_at(0, {-100, 0});
    scene.run_for(seconds(1));

    EXPECT_THAT((std::array{scene.health(1), scene.health(2), scene.health(3), scene.health(4),
                            scene.health(5)}),
                ElementsAre(70, 70, 100, 100, 100));
    EXPECT_THAT(scene.all<LaserFired>().at(0).triangle,
                ElementsAre(is_near({0, 0}), is_near({400, -40}), is_near({400, 40})));
    EXPECT_FALSE(scene.player(0).launcher);
}

TEST(PentagonRules, P27_ALaserIsRefusedFromOnItsLauncher) {
    Scene scene{{0, {0, 0}, Ability::Laser}, {1, far_away}};
    scene.cast_at(0, {1, 0});
    scene.run_for(seconds(1));
    scene.player(0).position.x = 0.1f;
    EXPECT_EQ(scene.try_cast_at(0, {100, 0}), Refusal::OnLauncher);
    EXPECT_TRUE(scene.player(0).launcher);

    scene.player(0).position.x = 0;
    EXPECT_EQ(scene.try_cast_at(0, {100, 0}), std::nullopt);
}

TEST(PentagonQueries, AFootprintIsWhatTheCastThenCovers) {
    const auto footprint = [](Scene& scene) {
        return cast_footprint(scene.player(0), 0, aim_toward({0, 1}), {0, 200});
    };
    Scene barrier{{0, {10, 0}, Ability::Barrier}, {1, far_away}};
    const Box square = std::get<Box>(footprint(barrier));
    barrier.cast_at(0, {10, 200});
    EXPECT_EQ(square, (Box{{10, 200}, {37.5f, 37.5f}, {0, 1}}));
    EXPECT_EQ(barrier.world.barriers.at(0).box, square);

    Scene amplifier{{0, {10, 0}, Ability::BulletAmplifier}, {1, far_away}};
    EXPECT_EQ(std::get<Box>(footprint(amplifier)), (Box{{10, 200}, {10, 50}, {0, 1}}));

    Scene zone{{0, {10, 0}, Ability::HealingZone}, {1, far_away}};
    EXPECT_EQ(std::get<Circle>(footprint(zone)).radius, 40);

    Scene laser{{0, {10, 0}, Ability::Laser}, {1, far_away}};
    EXPECT_EQ(std::get<Box>(footprint(laser)), (Box{{10, 200}, {20, 20}}));
    laser.cast_at(0, {110, 0});
    EXPECT_EQ(std::get<Triangle>(footprint(laser)), (Triangle{{{10, 0}, {110, -40}, {110, 40}}}));

    Scene glue{{0, {10, 0}, Ability::BulletGlue}, {1, far_away}};
    EXPECT_TRUE(std::holds_alternative<std::monostate>(footprint(glue)));
}

} // namespace
} // namespace pentaglow::pentagon

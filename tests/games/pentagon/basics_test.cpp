#include "games/pentagon/scene.hpp"

namespace pentaglow::pentagon {
namespace {

using ::testing::ElementsAre;

TEST(PentagonRules, P1_ASecondOfMovementCovers200InAnyDirection) {
    Scene scene{{0, {0, 0}}, {1, {0, 500}}, {2, {0, -500}}};
    hold(scene.frame.inputs[0], move_from_keys(false, false, false, true), false);
    hold(scene.frame.inputs[1], move_from_keys(true, true, false, false), false);
    hold(scene.frame.inputs[2], move_from_keys(true, true, true, true), false);
    scene.run_for(seconds(1));

    EXPECT_THAT(scene.player(0).position, is_near({200, 0}));
    EXPECT_THAT(scene.player(1).position, is_near({-141.42f, 641.42f}));
    EXPECT_THAT(scene.player(2).position, is_near({0, -500}, 0));
}

TEST(PentagonRules, P1_APentagonSlidesAlongAWall) {
    Scene scene{{0, {0, 0}}, {1, far_away}};
    scene.add_wall({20, -500}, {30, 500});
    scene.walk(0, {1, 1});
    scene.run_for(seconds(1));

    EXPECT_THAT(scene.player(0).position, is_near({0, 141.42f}));
}

TEST(PentagonRules, APentagonStopsInACornerAndCannotSqueezeThroughANarrowGap) {
    Scene scene{{0, {2900, 2950}}, {1, {0, 0}}};
    scene.add_wall({50, 19}, {150, 200});
    scene.add_wall({50, -19}, {150, -200});
    scene.walk(0, {1, 1});
    scene.walk(1, {1, 0});
    scene.run_for(seconds(2));

    EXPECT_THAT(scene.player(0).position, is_near({2980, 2980}));
    EXPECT_LT(scene.player(1).position.x, 50);
}

TEST(PentagonRules, PentagonsAndTurretsBlockNobody) {
    Scene scene{{0, {0, 0}}, {1, {100, 0}, Ability::GunTurret}};
    scene.cast_at(1, {});
    scene.walk(0, {1, 0});
    scene.run_for(seconds(1));

    EXPECT_THAT(scene.player(0).position, is_near({200, 0}));
}

TEST(PentagonRules, P2_HeldFireAndAClickKeepEighteenTicksApart) {
    Scene scene{{0, {0, 0}}, {1, far_away}};
    hold(scene.frame.inputs[0], 0, true);
    scene.run_until(120);
    hold(scene.frame.inputs[0], 0, false);
    scene.run_until(200);
    EXPECT_THAT(scene.times<BulletFired>(), ElementsAre(0, 18, 36, 54, 72, 90, 108));

    Scene clicked{{0, {0, 0}}, {1, far_away}};
    hold(clicked.frame.inputs[0], 0, true);
    clicked.run_until(118);
    clicked.frame.inputs[0].ticks[0].fire = false;
    clicked.step();
    hold(clicked.frame.inputs[0], 0, false);
    clicked.run_until(200);
    EXPECT_THAT(clicked.times<BulletFired>(), ElementsAre(0, 18, 36, 54, 72, 90, 108, 126));
}

TEST(PentagonRules, P2_FastClickingGainsNothingAndCastsIgnoreTheLimit) {
    Scene scene{{0, {0, 0}, Ability::BigBullet}, {1, far_away}};
    scene.frame.inputs[0].ticks[0].fire = true;
    scene.step();
    scene.cast_at(0, {100, 0});
    scene.run_until(40);

    EXPECT_THAT(scene.times<BulletFired>(), ElementsAre(0, 2, 18, 36));
}

TEST(PentagonRules, ABulletStartsAtTheRimAndInheritsNoVelocity) {
    Scene scene{{0, {0, 0}}, {1, far_away}};
    scene.walk(0, {0, 1});
    scene.shoot_at(0, {100, 0});
    scene.run_until(seconds(1));

    EXPECT_THAT(scene.all<BulletFired>().at(0).position, is_near({20, 1.67f}));
    EXPECT_THAT(scene.world.bullets.at(0).position, is_near({420, 1.67f}));
}

void expect_flight(Scene& scene, Ticks lasting) {
    const Vec2 muzzle = scene.all<BulletFired>().at(0).position;
    scene.run_until(lasting - 2);
    EXPECT_TRUE(scene.all<BulletEnded>().empty());
    scene.run_until(lasting);
    EXPECT_TRUE(scene.world.bullets.empty());
    for (const BulletEnded& end : scene.all<BulletEnded>()) {
        EXPECT_EQ(end.impact, Impact::Nothing);
        EXPECT_NEAR(distance(muzzle, end.position), 2000, 0.1);
    }
}

TEST(PentagonRules, P3_ReachIsADistanceWhateverTheSpeed) {
    Scene normal{{0, {0, 0}}, {1, far_away}};
    normal.shoot_at(0, {100, 0});
    expect_flight(normal, seconds(5));

    Scene big{{0, {0, 0}, Ability::BigBullet}, {1, far_away}};
    big.cast_at(0, {100, 0});
    expect_flight(big, milliseconds(2500));

    Scene penta{{0, {0, 0}, Ability::PentaShot}, {1, far_away}};
    penta.cast_at(0, {100, 0});
    expect_flight(penta, seconds(4));

    Scene glued{{0, {0, 0}}, {1, far_away, Ability::BulletGlue}};
    glued.press_cast_at(1, {});
    glued.shoot_at(0, {100, 0});
    expect_flight(glued, seconds(10));
}

TEST(PentagonRules, P4_ClippingACornerBetweenTwoTicksStopsABullet) {
    // The bullet is at x = 100 and 103.33 on two ticks, and out of reach of the corner on both.
    for (const float clip : {0.1f, -0.1f}) {
        Scene scene{{0, {0, 0}}, {1, far_away}};
        const Vec2 centre{101.67f, 4 - clip + 70.7107f};
        scene.world.arena.walls.push_back({centre, {50, 50}, direction(degrees(45))});
        scene.shoot_at(0, {100, 0});
        scene.run_for(seconds(1));

        EXPECT_EQ(scene.world.bullets.empty(), clip > 0);
    }
}

TEST(PentagonRules, P4_ABigBulletNeverHurtsThroughAThinWall) {
    for (int back = 0; back < 14; ++back) {
        Scene scene{{0, {back * -1.f, 0}, Ability::BigBullet}, {1, {50, 0}}};
        scene.add_wall({20, -100}, {30, 100});
        scene.aim_at(1, {0, 0});
        scene.cast_at(0, {100, 0});
        scene.run_for(seconds(1));

        EXPECT_EQ(scene.health(1), 100) << back;
        EXPECT_EQ(scene.all<BulletEnded>().at(0).impact, Impact::Wall) << back;
    }
}

TEST(PentagonRules, P5_ABulletCrossesAlliesAndHurtsOneOfTwoStackedEnemies) {
    Scene scene{{0, {0, 0}}, {0, {100, 0}, Ability::GunTurret}, {1, {1600, 0}}, {1, {1600, 0}}};
    scene.cast_at(1, {});
    scene.shoot_at(0, {100, 0});
    scene.run_for(seconds(5));

    EXPECT_EQ(scene.health(1), 100);
    EXPECT_EQ(scene.world.turrets.at(0).health_hp, 100);
    EXPECT_EQ(scene.health(2), 90);
    EXPECT_EQ(scene.health(3), 100);
}

TEST(PentagonRules, TheHitboxIsThePentagonAndTurnsWithTheAim) {
    // Passing 23 from the centre, a bullet of radius 4 clips a corner but clears a side.
    for (const float facing : {1.f, -1.f}) {
        Scene scene{{0, {0, 23}}, {1, {200, 0}}};
        scene.aim_at(1, {200, 100 * facing});
        scene.shoot_at(0, {100, 23});
        scene.run_for(seconds(1));

        EXPECT_EQ(scene.health(1), facing > 0 ? 90 : 100);
    }
}

TEST(PentagonRules, BulletsIgnoreEachOther) {
    Scene scene{{0, {0, 0}}, {1, {300, 0}}};
    scene.click_at(0, {300, 0});
    scene.shoot_at(1, {0, 0});
    scene.run_for(seconds(1));

    EXPECT_EQ(scene.health(0), 90);
    EXPECT_EQ(scene.health(1), 90);
}

TEST(PentagonRules, P10_AShieldStopsEveryKindOfDamage) {
    Scene scene{{0, {2990 - 20, 0}, {}, 50},
                {1, {2700, 0}, Ability::SmashBullet},
                {1, {2700, 0}, Ability::Laser}};
    scene.world.now = seconds(60); // The mist covers all three by now.
    scene.add_damage_zone(scene.player(0).position);
    scene.raise_shield(0);
    scene.cast_at(2, {2990, 0});
    scene.cast_at(1, {2990, 0});
    scene.shoot_at(1, {2990, 0});
    scene.run_for(seconds(1));
    scene.cast_at(2, {});

    std::vector<Cause> blocked;
    for (const Damaged& hit : scene.all<Damaged>()) {
        if (hit.victim == 0 && hit.shielded) {
            blocked.push_back(hit.cause);
        }
    }
    EXPECT_THAT(blocked, ::testing::IsSupersetOf({Cause::Bullet, Cause::SmashBullet, Cause::Laser,
                                                  Cause::Mist, Cause::DamageZone}));
    EXPECT_EQ(scene.health(0), 50);
    EXPECT_TRUE(scene.world.bullets.empty());
}

TEST(PentagonRules, P10_TheShieldedStillShootAndHeal) {
    Scene scene{{0, {0, 0}, {}, 50}, {1, {100, 0}}};
    scene.raise_shield(0);
    scene.add_heal_unit({0, 0});
    scene.shoot_at(0, {100, 0});
    scene.run_for(seconds(1));

    EXPECT_EQ(scene.health(0), 65);
    EXPECT_EQ(scene.health(1), 90);
}

TEST(PentagonRules, P11_AShieldLastsFiveSecondsFromItsOwnTickAndIsReadyInSixty) {
    Scene scene{{0, {0, 0}}, {1, {30, 0}}, {1, {-30, 0}}};
    scene.run_until(seconds(10));
    scene.click_at(1, {0, 0});
    scene.raise_shield(0);
    scene.run_until(seconds(15) - 2);
    scene.shoot_at(2, {0, 0});
    EXPECT_THAT(scene.times<Damaged>(), ElementsAre(seconds(10), seconds(15) - 2));
    EXPECT_EQ(scene.health(0), 100);

    scene.shoot_at(1, {0, 0});
    EXPECT_EQ(scene.health(0), 90);

    scene.run_until(seconds(70) - 2);
    EXPECT_EQ(shield_cooldown(scene.world, scene.player(0)).left, 2);
    scene.raise_shield(0);
    scene.raise_shield(0);
    EXPECT_THAT(scene.times<CastRefused>(), ElementsAre(seconds(70) - 2));
    EXPECT_THAT(scene.times<ShieldRaised>(), ElementsAre(seconds(10), seconds(70)));
}

TEST(PentagonRules, NobodyActsInTheCountdown) {
    Scene scene(MatchChoices{.players = 2, .ability = Ability::BigBullet});
    const Vec2 start = scene.player(0).position;
    EXPECT_EQ(scene.world.now, -360);
    hold(scene.frame.inputs[0], 1, true);
    scene.raise_shield(0);
    scene.cast_at(0, {});
    scene.run_until(0);

    EXPECT_EQ(scene.player(0).position, start);
    EXPECT_TRUE(scene.all<BulletFired>().empty());

    scene.step();
    EXPECT_THAT(scene.times<MatchStarted>(), ElementsAre(0));
    EXPECT_THAT(scene.times<BulletFired>(), ElementsAre(0));
    EXPECT_EQ(scene.cooldown(0), 0);
    EXPECT_TRUE(scene.all<ShieldRaised>().empty());
}

TEST(PentagonRules, AKillIsCreditedInTheEventAndTheStatistics) {
    Scene scene{{0, {0, 0}, Ability::BigBullet}, {1, {200, 0}, {}, 25}, {2, far_away}};
    scene.raise_shield(0);
    scene.cast_at(0, {200, 0});
    scene.run_for(seconds(1));

    const Killed killed = scene.all<Killed>().at(0);
    EXPECT_EQ(killed.attacker, 0);
    EXPECT_EQ(killed.victim, 1);
    EXPECT_EQ(killed.cause, Cause::BigBullet);
    const Statistics& counts = scene.player(0).statistics;
    EXPECT_EQ(counts.kills, 1);
    EXPECT_EQ(counts.damage_dealt_hp, 25);
    EXPECT_EQ(counts.shields, 1);
    EXPECT_THAT(counts.casts, ElementsAre(1, 0, 0, 0, 0, 0, 0, 0, 0, 0));
    EXPECT_EQ(scene.player(1).statistics.deaths, 1);
    EXPECT_THAT(scene.player(1).last_blow->from, is_near({-1, 0}));
}

TEST(PentagonRules, APlayersShotNumbersDoNotDependOnAnyOtherGun) {
    const auto own_shots = [](Vec2 enemy) {
        Scene scene{{0, {0, 0}, Ability::GunTurret}, {1, enemy}};
        hold(scene.frame.inputs[0], 0, true);
        hold(scene.frame.inputs[1], 0, enemy != far_away);
        scene.cast_at(0, {100, 0});
        scene.run_for(seconds(1));
        std::vector<std::uint64_t> keys;
        for (const BulletFired& shot : scene.all<BulletFired>()) {
            if (shot.id.owner == 0 && shot.id.turret == 0) {
                keys.push_back(shot.id.key());
            }
        }
        return keys;
    };
    EXPECT_EQ(own_shots(far_away).size(), 7);
    EXPECT_EQ(own_shots(far_away), own_shots({0, 500}));
}

} // namespace
} // namespace pentaglow::pentagon

#include "games/pentagon/scene.hpp"

namespace pentaglow::pentagon {
namespace {

using ::testing::ElementsAre;

TEST(PentagonRules, EachAbilityStartsReadyAndHasItsCooldown) {
    constexpr std::array cooldown_seconds{10, 10, 20, 30, 15, 15, 30, 20, 20};
    for (std::size_t i = 0; i < cooldown_seconds.size(); ++i) {
        SCOPED_TRACE(names_of<Ability>[i]);
        Scene scene{{0, {0, 0}, values_of<Ability>[i]}, {1, far_away}};
        EXPECT_EQ(scene.try_cast_at(0, {100, 0}), std::nullopt);
        scene.run_until(seconds(cooldown_seconds[i]) - 2);
        EXPECT_EQ(scene.try_cast_at(0, {200, 0}), Refusal::CoolingDown);
        EXPECT_EQ(scene.try_cast_at(0, {200, 0}), std::nullopt);
    }
}

TEST(PentagonRules, AnEmptySlotAndADeadCasterAreRefused) {
    Scene scene{{0, {0, 0}}, {0, {0, 500}}, {1, far_away}};
    EXPECT_EQ(scene.try_cast_at(0, {100, 0}, 1), Refusal::EmptySlot);
    EXPECT_EQ(scene.try_cast_at(0, {100, 0}, 200), Refusal::EmptySlot);
    scene.command(CommandKind::Leave, 0);
    EXPECT_EQ(scene.try_cast_at(0, {100, 0}), Refusal::NotPlaying);
}

TEST(PentagonRules, ABigBulletIsThreeTimesAsWideAndHard) {
    Scene scene{{0, {0, 0}, Ability::BigBullet}, {1, {400, 31}}};
    scene.aim_at(1, {400, 0});
    scene.cast_at(0, {100, 0});
    EXPECT_EQ(radius_of(scene.world.bullets.at(0)), 12);
    scene.run_for(seconds(1));

    EXPECT_EQ(scene.health(1), 70);
}

TEST(PentagonRules, P6_PentaShotFansOutEvenlyFromOnePoint) {
    Scene scene{{0, {0, 0}, Ability::PentaShot}, {1, far_away}};
    scene.cast_at(0, {100, 0});

    const std::vector<BulletFired> shots = scene.all<BulletFired>();
    ASSERT_EQ(shots.size(), 5);
    for (int i = 0; i < 5; ++i) {
        EXPECT_NEAR(std::atan2(shots[i].direction.y, shots[i].direction.x),
                    (i - 2) * 3.14159265 / 32, 1e-6);
        EXPECT_THAT(shots[i].position, is_near({20, 0}));
        EXPECT_EQ(shots[i].id.shot, i + 1);
    }
}

TEST(PentagonRules, P6_PentaShotPointBlankTakesFifty) {
    Scene scene{{0, {0, 0}, Ability::PentaShot}, {1, {60, 0}}};
    scene.cast_at(0, {60, 0});
    scene.run_for(seconds(1));

    EXPECT_EQ(scene.health(1), 50);
}

TEST(PentagonRules, P7_SmashTakesHalfRoundedDownNeverKillsAndIsSpent) {
    for (const auto& [before, after] : {std::pair{100, 50}, {25, 13}, {2, 1}, {1, 1}}) {
        Scene scene{{0, {0, 0}, Ability::SmashBullet}, {1, {200, 0}, {}, before}, {1, {300, 0}}};
        scene.cast_at(0, {200, 0});
        scene.run_for(seconds(1));

        EXPECT_EQ(scene.health(1), after);
        EXPECT_EQ(scene.health(2), 100);
        EXPECT_TRUE(scene.world.bullets.empty());
    }
}

TEST(PentagonRules, P8_SmashLandsBeforeABulletOfTheSameTick) {
    Scene scene{{0, {-121.5f, 0}}, {0, {30, 0}, Ability::SmashBullet}, {1, {0, 0}, {}, 40}};
    // The older bullet has 81.3 to fly, so it lands on tick 24.
    scene.shoot_at(0, {0, 0});
    scene.run_until(24);
    ASSERT_EQ(scene.health(2), 40);
    scene.cast_at(1, {0, 0});

    const std::vector<Damaged> hits = scene.all<Damaged>();
    ASSERT_EQ(hits.size(), 2);
    EXPECT_EQ(hits[0].lost_hp, 20);
    EXPECT_EQ(scene.health(2), 10);
}

TEST(PentagonRules, P9_SmashCrossesWallsBarriersAndTurretsAsItGrows) {
    Scene scene{{0, {0, 0}, Ability::SmashBullet},
                {1, {400, 300}, Ability::Barrier},
                {1, {600, 0}, Ability::GunTurret}};
    scene.add_wall({200, -100}, {210, 100});
    scene.press_cast_at(1, {400, 0});
    scene.press_cast_at(2, {});
    scene.cast_at(0, {100, 0});
    scene.walk(2, {0, 1});
    EXPECT_EQ(scene.world.barriers.size(), 1);

    scene.run_until(milliseconds(1250));
    EXPECT_FLOAT_EQ(radius_of(scene.world.bullets.at(0)), 40);
    scene.run_until(milliseconds(2500) - 2);
    EXPECT_EQ(scene.world.bullets.at(0).kind, BulletKind::Smash);
    scene.step();
    EXPECT_EQ(std::ranges::count(scene.world.bullets, BulletKind::Smash, &Bullet::kind), 0);
    EXPECT_EQ(scene.world.turrets.at(0).health_hp, 100);
}

/// Seat 0 at the origin, an enemy at (1200, 0), and `count` allies who have put amplifiers between.
Scene amplified_range(int count, Ability ability = {}) {
    std::vector<Actor> actors{{0, {0, 0}, ability}, {1, {1200, 0}}};
    actors.resize(2 + count, {0, {-100, 0}, Ability::BulletAmplifier});
    Scene scene(Mode::Standard, actors);
    for (int i = 0; i < count; ++i) {
        scene.press_cast_at(2 + i, {100.f + 15 * i, 0});
    }
    scene.step();
    return scene;
}

TEST(PentagonRules, P12_EachAmplifierDoublesRadiusAndDamageOnce) {
    for (const auto& [count, radius, damage] : {std::tuple{1, 8, 20}, {2, 16, 40}}) {
        Scene scene = amplified_range(count);
        scene.shoot_at(0, {100, 0});
        scene.run_for(seconds(1));
        EXPECT_EQ(radius_of(scene.world.bullets.at(0)), radius);
        EXPECT_THAT(scene.measure_bullet_speeds(), ElementsAre(400));
        scene.run_for(seconds(3));
        EXPECT_EQ(scene.health(1), 100 - damage);
    }
}

TEST(PentagonRules, P12_ANinthAmplifierChangesNothing) {
    for (const int count : {8, 9}) {
        Scene scene = amplified_range(count);
        scene.player(1).position = {2500, 0};
        scene.shoot_at(0, {100, 0});
        scene.run_for(seconds(1));

        EXPECT_EQ(radius_of(scene.world.bullets.at(0)), 1024);
        EXPECT_EQ(damage_of(scene.world.bullets.at(0)), 2560);
        EXPECT_EQ(scene.all<BulletAmplified>().size(), 8);
    }
}

TEST(PentagonRules, P12_ABigBulletThroughAnAmplifierTakesSixty) {
    Scene scene = amplified_range(1, Ability::BigBullet);
    scene.cast_at(0, {100, 0});
    scene.run_for(seconds(1));
    EXPECT_EQ(radius_of(scene.world.bullets.at(0)), 24);
    EXPECT_THAT(scene.measure_bullet_speeds(), ElementsAre(800));
    scene.run_for(seconds(1));
    EXPECT_EQ(scene.health(1), 40);
}

TEST(PentagonRules, P13_AnAmplifierDoublesAlliedTurretBulletsButNotTheEnemys) {
    Scene scene = amplified_range(1, Ability::GunTurret);
    scene.cast_at(0, {});
    scene.player(0).position = {-50, 0};
    scene.player(1).position = {1200, 0};
    scene.shoot_at(1, {0, 0});
    scene.run_for(milliseconds(3200));

    EXPECT_EQ(scene.all<Damaged>().at(0).cause, Cause::Turret);
    EXPECT_EQ(scene.all<Damaged>().at(0).lost_hp, 20);
    EXPECT_EQ(scene.all<TurretDamaged>().at(0).lost_hp, 10);
}

TEST(PentagonRules, P13_AnAmplifiedSmashIsTwiceAsWideAndStillTakesHalf) {
    Scene scene = amplified_range(1, Ability::SmashBullet);
    scene.player(1).position = {900, 0};
    scene.cast_at(0, {100, 0});
    scene.run_for(milliseconds(1250) - 2);
    EXPECT_FLOAT_EQ(radius_of(scene.world.bullets.at(0)), 80);
    scene.run_for(seconds(1));
    EXPECT_EQ(scene.health(1), 50);
}

TEST(PentagonRules, AnAmplifierStandsSquareToTheAimForTenSeconds) {
    Scene scene{{0, {0, 0}, Ability::BulletAmplifier}, {0, {53, 0}}, {0, {55, 0}}, {1, far_away}};
    scene.cast_at(0, {0, 200});
    scene.click_at(1, {53, 200});
    scene.shoot_at(2, {55, 200});
    scene.run_for(seconds(1));
    ASSERT_EQ(scene.all<BulletAmplified>().size(), 1);
    EXPECT_EQ(scene.all<BulletAmplified>()[0].id.owner, 1);

    scene.run_until(seconds(10));
    EXPECT_EQ(scene.world.amplifiers.size(), 1);
    scene.step();
    EXPECT_TRUE(scene.world.amplifiers.empty());
}

TEST(PentagonRules, P14_GlueHalvesEnemyBulletsButNotSmashOrItsOwnTeams) {
    Scene scene{{0, {-1000, 0}, Ability::BulletGlue},
                {1, {0, 100}, Ability::BigBullet},
                {1, {0, 500}, Ability::PentaShot},
                {1, {0, 900}, Ability::SmashBullet},
                {1, {0, -100}, Ability::GunTurret}};
    for (const PlayerId id : {1, 2, 3, 4}) {
        scene.press_cast_at(id, scene.player(id).position + Vec2{100, 0});
    }
    scene.click_at(0, {-1000, 100});
    scene.shoot_at(1, {100, 100});
    scene.run_until(30);
    EXPECT_THAT(scene.measure_bullet_speeds(),
                ElementsAre(800, 500, 500, 500, 500, 500, 400, 400, 400, 400));
    scene.cast_at(0, {});
    EXPECT_THAT(scene.measure_bullet_speeds(),
                ElementsAre(400, 250, 250, 250, 250, 250, 400, 400, 200, 200));
}

TEST(PentagonRules, P15_GlueCatchesBulletsFiredForFiveSecondsAndHoldsThemForLife) {
    Scene scene{{0, far_away, Ability::BulletGlue}, {1, {0, 0}}, {1, {0, 100}}};
    scene.run_until(seconds(10));
    scene.cast_at(0, {});
    scene.run_until(milliseconds(14900));
    scene.shoot_at(1, {100, 0});
    scene.run_until(seconds(15));
    scene.shoot_at(2, {100, 100});
    scene.run_until(seconds(19));

    EXPECT_THAT(scene.measure_bullet_speeds(), ElementsAre(200, 400));
}

TEST(PentagonRules, P15_GluesStackThreeDeep) {
    for (const auto& [glues, speed] : {std::pair{2, 100}, {3, 50}, {4, 50}}) {
        std::vector<Actor> actors{{0, {0, 0}}};
        actors.resize(1 + glues, {1, far_away, Ability::BulletGlue});
        Scene scene(Mode::Standard, actors);
        scene.shoot_at(0, {100, 0});
        for (int i = 1; i <= glues; ++i) {
            scene.cast_at(i, {});
        }
        scene.run_for(seconds(1));
        scene.shoot_at(0, {100, 0});

        EXPECT_THAT(scene.measure_bullet_speeds(), ElementsAre(speed, speed));
    }
}

} // namespace
} // namespace pentaglow::pentagon

#include "games/pentagon/bot_scene.hpp"

namespace pentaglow::pentagon {
namespace {

TEST(PentagonBotCasts, NoAbilityIsWastedWithNobodyAbout) {
    for (const Ability ability : values_of<Ability>) {
        Scene scene{bot_with(ability), {1, {2900, 2900}}};
        scene.run_for(seconds(4));
        EXPECT_TRUE(scene.all<AbilityCast>().empty()) << name_of(ability);
    }
}

TEST(PentagonBotCasts, BigBulletPentaShotAndLaserLand) {
    for (const auto& [ability, cause] : {std::pair{Ability::BigBullet, Cause::BigBullet},
                                         {Ability::PentaShot, Cause::PentaShot},
                                         {Ability::Laser, Cause::Laser}}) {
        Scene scene{bot_with(ability), {1, {400, 100}}};
        play(scene, seconds(7), [&] { scene.player(1).health_hp = 100; });
        EXPECT_GE(damage_by(scene, cause, 1), 10) << name_of(ability);
        EXPECT_TRUE(scene.all<CastRefused>().empty());
    }
}

TEST(PentagonBotCasts, SmashGoesThroughAWallAtTheHealthyOnly) {
    for (const int health : {100, 20}) {
        Scene scene{bot_with(Ability::SmashBullet), {1, {300, 0}, {}, health}};
        scene.add_wall({150, -600}, {160, 600});
        scene.run_for(seconds(2));
        EXPECT_EQ(damage_by(scene, Cause::SmashBullet, 1), health == 100 ? 50 : 0);
    }
}

TEST(PentagonBotCasts, TeleportationEscapesALosingFight) {
    Scene scene{bot_with(Ability::Teleportation, {}, 50), {1, {60, 0}}};
    scene.world.now = seconds(10);
    scene.player(0).shield_cast_at = 0;
    scene.shoot_at(1, {0, 0});
    scene.run_for(seconds(1));

    const AbilityCast jump = scene.all<AbilityCast>().at(0);
    EXPECT_GT(distance(jump.cursor, scene.player(1).position), 400);
}

TEST(PentagonBotCasts, TeleportationAmbushesAWeakerEnemyBehindAWall) {
    Scene scene{bot_with(Ability::Teleportation), {1, {300, 0}, {}, 60}};
    scene.add_wall({150, -1000}, {160, 1000});
    scene.run_for(seconds(4));
    EXPECT_EQ(scene.world.winner, 0);
}

TEST(PentagonBotCasts, TeleportationSpeedsTheWayOutOfTheMist) {
    Scene scene{bot_with(Ability::Teleportation, {1100, 0}), {1, {-400, 400}}, {2, {-400, -400}}};
    scene.world.now = seconds(400);
    scene.run_for(seconds(1));
    EXPECT_LT(scene.player(0).position.x, 480);
}

TEST(PentagonBotCasts, AHurtBotCastsAHealingZoneAndStaysInIt) {
    Scene scene{bot_with(Ability::HealingZone, {}, 50), {1, {2900, 0}}};
    scene.run_for(seconds(5));
    EXPECT_EQ(scene.health(0), 90);
}

TEST(PentagonBotCasts, AHealingZoneGoesToABadlyHurtAlly) {
    Scene scene{bot_with(Ability::HealingZone), {0, {100, 150}, {}, 20}, {1, {2900, 0}}};
    scene.run_for(seconds(5));
    EXPECT_EQ(scene.health(1), 60);
}

TEST(PentagonBotCasts, ABotFiresThroughItsAmplifier) {
    Scene scene{bot_with(Ability::BulletAmplifier), {1, {300, 0}}};
    play(scene, seconds(8), [&] { scene.player(1).health_hp = 100; });
    EXPECT_GT(scene.all<BulletAmplified>().size(), scene.all<BulletFired>().size() / 2);
}

TEST(PentagonBotCasts, ATurretIsLeftWhereItHasALineOfFire) {
    Scene scene{bot_with(Ability::GunTurret), {1, {400, 0}}};
    scene.add_wall({150, -200}, {160, 200});
    play(scene, seconds(6), [&] { scene.player(1).health_hp = 100; });
    EXPECT_GT(damage_by(scene, Cause::Turret, 1), 50);
}

TEST(PentagonBotCasts, ABotUnderFireShootsFromInsideItsBarrier) {
    Scene scene{bot_with(Ability::Barrier), {1, {250, 0}}};
    scene.world.bullets.push_back({.id = {1, 0, 99}, .team = 1, .position = {10, 0}});
    play(scene, seconds(4), [&] { keep_firing(scene, 1, 0); });

    EXPECT_TRUE(contains(scene.world.barriers.at(0).box, scene.player(0).position));
    EXPECT_GT(std::ranges::count(scene.all<BulletEnded>(), Impact::Barrier, &BulletEnded::impact),
              10);
    EXPECT_GT(damage_by(scene, Cause::Bullet, 1), 100);
}

TEST(PentagonBotCasts, GlueAnswersAStreamOfBullets) {
    Scene scene{bot_with(Ability::BulletGlue), {1, {500, 0}}};
    play(scene, seconds(2), [&] { keep_firing(scene, 1, 0); });
    EXPECT_GE(std::ranges::count(scene.world.bullets, 1, &Bullet::glued), 4);
}

} // namespace
} // namespace pentaglow::pentagon

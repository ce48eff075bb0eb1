#include "games/survivors/scene.hpp"

#include "core/vector.hpp"
#include <map>

namespace pentaglow::survivors {
namespace {

using Ids = std::vector<EnemyId>;

TEST(SurvivorsWeapons, FiresOnItsFirstTickThenOncePerCooldown) {
    Scene scene(lab(weapon_of(WeaponKind::Facing, {.cooldown = 0.5})));
    scene.run_ticks(61);
    EXPECT_EQ(scene.ticks_of(EventType::Fire), (std::vector{1, 31, 61}));

    Scene eager(lab(weapon_of(WeaponKind::Facing, {.cooldown = 0})));
    eager.run_ticks(3);
    EXPECT_EQ(eager.ticks_of(EventType::Fire), (std::vector{1, 2, 3}));
}

TEST(SurvivorsWeapons, WhipLashesAlternateAndEachPairIsHigher) {
    Scene scene(lab(weapon_of(WeaponKind::Whip, {.cooldown = 9, .area = 120, .amount = 4})));
    const EnemyId ahead = scene.place("post", {130, 0});
    const EnemyId behind = scene.place("post", {-60, 30});
    const EnemyId above = scene.place("post", {60, -70});
    const EnemyId above_behind = scene.place("post", {-60, -31});
    scene.place("post", {60, 31});
    scene.place("post", {-131, 0});
    scene.run_ticks(60);

    EXPECT_EQ(scene.victims(), (Ids{ahead, behind, above, above_behind}));
    EXPECT_EQ(scene.ticks_of(EventType::Hit), (std::vector{1, 7, 13, 19}));
}

TEST(SurvivorsWeapons, SeekTakesTheNearestOnScreenAndCycles) {
    Scene scene(lab(weapon_of(WeaponKind::Seek, {.amount = 3, .speed = 60})));
    scene.place("post", {400, 0});
    scene.place("post", {0, 300}); // nearer, but off screen
    scene.place("post", {0, -100});
    scene.run_ticks(1);

    const View view = scene.run.view();
    ASSERT_EQ(view.shots.size(), 3U);
    EXPECT_EQ(view.shots[0].motion, (Vec2{0, -1}));
    EXPECT_EQ(view.shots[1].motion, (Vec2{1, 0}));
    EXPECT_EQ(view.shots[2].motion, (Vec2{0, -1}));
}

TEST(SurvivorsWeapons, FacingShotsAreParallelAndEndWithTheirDuration) {
    Scene scene(lab(weapon_of(WeaponKind::Facing,
                              {.cooldown = 9, .amount = 3, .speed = 600, .duration = 0.5})));
    scene.run_ticks(29);

    const View view = scene.run.view();
    ASSERT_EQ(view.shots.size(), 3U);
    EXPECT_EQ(view.shots[0].position, (Vec2{290, -8}));
    EXPECT_EQ(view.shots[1].position, (Vec2{290, 0}));
    EXPECT_EQ(view.shots[2].position, (Vec2{290, 8}));
    scene.run_ticks(1);
    EXPECT_TRUE(scene.run.view().shots.empty());
}

TEST(SurvivorsWeapons, AuraHitsAllThatTouchItInOrderOfId) {
    Scene scene(lab(weapon_of(WeaponKind::Aura, {.cooldown = 1, .area = 50})));
    const EnemyId below = scene.place("post", {0, 60});
    const EnemyId above = scene.place("post", {0, -40});
    scene.place("post", {61, 0});
    scene.run_ticks(61);

    EXPECT_EQ(scene.victims(), (Ids{below, above, below, above}));
    EXPECT_EQ(scene.run.view().auras.at(0).size, 50);
}

TEST(SurvivorsWeapons, OrbsTurnClockwiseAndTheCooldownWaitsForThem) {
    Scene scene(lab(weapon_of(
        WeaponKind::Orbit, {.cooldown = 1, .area = 100, .amount = 2, .speed = 90, .duration = 2})));
    scene.run_ticks(60);

    const View view = scene.run.view();
    ASSERT_EQ(view.shots.size(), 2U);
    EXPECT_LT(distance(view.shots[0].position, {0, 100}), 0.01);
    EXPECT_LT(distance(view.shots[1].position, {0, -100}), 0.01);
    EXPECT_EQ(view.shots[0].size, 20);

    scene.run_ticks(61);
    EXPECT_TRUE(scene.run.view().shots.empty());
    scene.run_ticks(60);
    EXPECT_EQ(scene.ticks_of(EventType::Fire), (std::vector{1, 181}));
}

TEST(SurvivorsWeapons, AVeryFastOrbSweepsItsRingAndNotTheMiddle) {
    Scene scene(lab(weapon_of(WeaponKind::Orbit, {.area = 100, .speed = 10'800})));
    const EnemyId on_ring = scene.place("post", {0, 100});
    scene.place("post", {});
    scene.run_ticks(1);

    EXPECT_EQ(scene.victims(), Ids{on_ring});
}

TEST(SurvivorsWeapons, ArcShotsFanOutToTheHerosSideAndFall) {
    Scene scene(
        lab(weapon_of(WeaponKind::Arc, {.cooldown = 9, .amount = 2, .speed = 420, .duration = 3})));
    scene.run.move(-1, 0);
    scene.run.move(0, 0);
    scene.run_ticks(60);

    const View view = scene.run.view();
    ASSERT_EQ(view.shots.size(), 2U);
    EXPECT_LT(distance(view.shots[0].position, {-40, -420 + 300}), 0.01);
    EXPECT_LT(distance(view.shots[1].position, {-90, -420 + 300}), 0.01);
}

TEST(SurvivorsWeapons, StrikesPickDistinctTargetsOnScreenEvenly) {
    Scene scene(
        lab(weapon_of(WeaponKind::Strike, {.damage = 0, .cooldown = 0, .area = 5, .amount = 2})));
    for (int post = 0; post < 4; ++post) {
        scene.place("post", {post * 100.f, 50});
    }
    scene.place("post", {600, 0});
    scene.run_ticks(1000);

    const Ids hit = scene.victims();
    ASSERT_EQ(hit.size(), 2000U);
    std::map<EnemyId, int> counts;
    for (std::size_t volley = 0; volley < hit.size(); volley += 2) {
        ASSERT_LT(hit[volley], hit[volley + 1]);
        ++counts[hit[volley]];
        ++counts[hit[volley + 1]];
    }
    EXPECT_EQ(counts.size(), 4U);
    for (const auto& [id, count] : counts) {
        EXPECT_NEAR(count, 500, 60) << id;
    }
}

TEST(SurvivorsWeapons, ABoltHitsAllWithinItsArea) {
    Scene scene(lab(weapon_of(WeaponKind::Strike, {.area = 40})));
    const EnemyId target = scene.place("post", {470, 0});
    const EnemyId beside = scene.place("post", {520, 0});
    scene.place("post", {505, 37});
    scene.run_ticks(1);

    EXPECT_EQ(scene.victims(), (Ids{target, beside}));
}

TEST(SurvivorsRules, V9_TheSecondShotAtADeadEnemyKeepsItsPierce) {
    Scene scene(lab(weapon_of(WeaponKind::Facing, {.cooldown = 9, .amount = 2})));
    const EnemyId mote = scene.place("mote", {100, 0});
    const EnemyId post = scene.place("post", {200, 0});
    scene.run_ticks(60);

    EXPECT_EQ(scene.victims(EventType::Kill), Ids{mote});
    EXPECT_EQ(scene.victims(), (Ids{mote, post}));
    EXPECT_EQ(scene.run.view().gems.size(), 1U);
}

TEST(SurvivorsRules, V10_AFastShotHitsTheFirstTwoOnItsPath) {
    Scene scene(
        lab(weapon_of(WeaponKind::Facing, {.cooldown = 9, .area = 2, .speed = 6000, .pierce = 2})));
    scene.place("post", {90, 0});
    const EnemyId second = scene.place("post", {60, 0});
    const EnemyId first = scene.place("post", {30, 0});
    scene.run_ticks(10);

    EXPECT_EQ(scene.victims(), (Ids{first, second}));
    EXPECT_EQ(scene.ticks_of(EventType::Hit), (std::vector{1, 1}));
}

TEST(SurvivorsRules, V11_ASlowShotHitsAnEnemyOnce) {
    Scene scene(lab(weapon_of(WeaponKind::Facing, {.cooldown = 9, .speed = 10, .pierce = 5})));
    const EnemyId post = scene.place("post", {5, 0});
    scene.run_ticks(30);

    EXPECT_EQ(scene.run.view().shots.size(), 1U);
    EXPECT_EQ(scene.victims(), Ids{post});
}

TEST(SurvivorsRules, V12_SeekAndStrikeWaitForATarget) {
    for (const WeaponKind kind : {WeaponKind::Seek, WeaponKind::Strike}) {
        Scene scene(lab(weapon_of(kind, {.cooldown = 9, .amount = 3, .duration = 3})));
        const EnemyId post = scene.place("post", {690, 0}); // on screen after 200 px
        scene.run.move(1, 0);
        scene.run_ticks(100);

        EXPECT_EQ(scene.ticks_of(EventType::Fire), std::vector{100});
        const View view = scene.run.view();
        EXPECT_EQ(view.shots.size(), kind == WeaponKind::Seek ? 3U : 0U);
        EXPECT_EQ(view.strikes.size(), kind == WeaponKind::Strike ? 1U : 0U);
        scene.run_ticks(120);
        EXPECT_EQ(scene.victims(), Ids(kind == WeaponKind::Seek ? 3 : 1, post));
    }
}

TEST(SurvivorsRules, V13_OrbsShareOneRehitTime) {
    for (const int orbs : {1, 4, 12}) {
        Options options =
            lab(weapon_of(WeaponKind::Orbit, {.area = 50, .amount = orbs, .duration = 9}));
        options.set.enemies[0].radius = 60;
        Scene scene(options);
        scene.place("post", {});
        scene.run_ticks(100);

        EXPECT_EQ(scene.ticks_of(EventType::Hit), (std::vector{1, 31, 61, 91})) << orbs;
    }
}

TEST(SurvivorsWeapons, KnockbackTakesATenthOfASecondAndIsResisted) {
    Options options =
        lab(weapon_of(WeaponKind::Aura, {.cooldown = 9, .area = 100, .knockback = 60}));
    options.set.enemies.push_back({.id = "heavy", .hp = 1000, .speed = 0, .resist = 0.75});
    Scene scene(options);
    const EnemyId light = scene.place("post", {50, 0});
    const EnemyId heavy = scene.place("heavy", {0, -50});

    scene.run_ticks(1);
    EXPECT_EQ(scene.enemy(light).flash, 1);
    EXPECT_FLOAT_EQ(scene.enemy(light).health, 0.99f);
    scene.run_ticks(3);
    EXPECT_EQ(scene.enemy(light).position, (Vec2{80, 0}));
    EXPECT_EQ(scene.enemy(light).flash, 0.5);
    scene.run_ticks(3);
    EXPECT_EQ(scene.enemy(light).flash, 0);
    scene.run_ticks(10);
    EXPECT_EQ(scene.enemy(light).position, (Vec2{110, 0}));
    EXPECT_EQ(scene.enemy(heavy).position, (Vec2{0, -65}));
}

TEST(SurvivorsWeapons, LeechHealsOnceForEachVolleyThatHits) {
    for (const WeaponKind kind : {WeaponKind::Whip, WeaponKind::Seek, WeaponKind::Aura,
                                  WeaponKind::Orbit, WeaponKind::Strike}) {
        Weapon weapon = weapon_of(kind, {.cooldown = 9, .area = 60, .amount = 2});
        weapon.leech = 4;
        Scene scene(lab(weapon));
        scene.set_health(50);
        scene.place("post", {60, 0});
        scene.place("post", {-60, 0});
        scene.run_ticks(60);

        EXPECT_GE(scene.victims().size(), 2U) << to_string(kind);
        EXPECT_EQ(scene.state().health, 54) << to_string(kind);

        Scene empty(lab(weapon));
        empty.set_health(50);
        empty.run_ticks(60);
        EXPECT_EQ(empty.state().health, 50) << to_string(kind);
    }
}

TEST(SurvivorsWeapons, PassivesShapeVolleysFromThenOn) {
    Options options = lab(weapon_of(
        WeaponKind::Facing, {.damage = 10, .cooldown = 1, .area = 10, .speed = 60, .duration = 2}));
    options.set.passives = builtin_set().passives;
    Scene scene(options);
    scene.place("post", {100, 0});
    scene.run_ticks(1);
    for (const char* passive : {"gauntlet", "lens", "hourglass", "bracer", "spindle"}) {
        scene.give(passive, 5);
    }
    scene.give("mirror");
    scene.run_ticks(60);

    const View view = scene.run.view();
    ASSERT_EQ(view.shots.size(), 3U);
    EXPECT_EQ(view.shots[0].size, 10);
    EXPECT_EQ(view.shots[1].size, 15);
    EXPECT_EQ(view.shots[1].motion.x, 1.5);
    EXPECT_EQ(view.shots[1].lifetime, 3);

    scene.run_ticks(60);
    EXPECT_EQ(scene.ticks_of(EventType::Fire), (std::vector{1, 61, 97}));
    EXPECT_EQ(scene.events(EventType::Hit).at(0).amount, 10);
    EXPECT_EQ(scene.events(EventType::Hit).at(1).amount, 15);
}

TEST(SurvivorsWeapons, TotalsCountKillsButNotOverkill) {
    Scene scene(lab(weapon_of(WeaponKind::Aura, {.damage = 30, .area = 200})));
    scene.place("mote", {150, 0});
    scene.place("post", {-150, 0});
    scene.run_ticks(1);

    EXPECT_EQ(scene.state().weapon_totals.at(0), (WeaponTotals{31, 1}));
    EXPECT_EQ(scene.state().kills, 1);
    EXPECT_EQ(scene.state().enemies, 1);
    EXPECT_EQ(scene.state().peak_enemies, 2);
    const Event kill = scene.events(EventType::Kill).at(0);
    EXPECT_EQ(kill.position, (Point{150, 0}));
    EXPECT_EQ(kill.kind, 1);
    EXPECT_EQ(kill.weapon, 0);
    EXPECT_EQ(kill.amount, 30);
}

} // namespace
} // namespace pentaglow::survivors

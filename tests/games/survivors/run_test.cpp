#include "games/survivors/scene.hpp"

#include "core/vector.hpp"
#include <limits>

namespace pentaglow::survivors {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

TEST(SurvivorsRules, V1_AnySlicingOfASecondRunsSixtyTicks) {
    const auto play = [](int slices) {
        survivors::Run run = must(create({.seed = 5, .start = "knife", .pace = 20}));
        run.move(0.3, -1);
        int ticks = 0;
        for (int slice = 0; slice < slices; ++slice) {
            ticks += run.step(1.0 / slices).value();
        }
        EXPECT_EQ(ticks, 60);
        return run;
    };
    const survivors::Run whole = play(1);

    EXPECT_GT(whole.view().enemies.size(), 20U);
    for (const int slices : {60, 144}) {
        const survivors::Run sliced = play(slices);
        EXPECT_TRUE(same_picture(whole.view(), sliced.view()));
        EXPECT_EQ(whole.hash(), sliced.hash());
    }
}

TEST(SurvivorsRules, V2_ADraftStopsTheClockAndNothingIsCaughtUp) {
    Options options = quiet_builtin();
    options.hero.magnet = 100;
    Scene scene(options);
    scene.drop_gem({87, 0}, 5); // 67 px from touching, at 7 px a tick

    EXPECT_EQ(scene.run.step(1), 10);
    ASSERT_TRUE(scene.state().choosing);
    const std::string paused = scene.run.save();
    EXPECT_EQ(scene.run.step(5), 0);
    EXPECT_FALSE(scene.run.tick());
    EXPECT_EQ(scene.run.save(), paused);

    EXPECT_TRUE(scene.run.choose(0));
    EXPECT_EQ(scene.run.step(0), 0);
    EXPECT_EQ(scene.run.step(1.0 / 60), 1);
    EXPECT_EQ(scene.state().tick, 11);
}

TEST(SurvivorsRules, V3_LongMovesAreCutAndShortOnesKept) {
    const auto covered = [](double x, double y) {
        Scene scene(lab());
        scene.run.move(x, y);
        scene.run_ticks(60);
        return length(scene.run.view().hero.position);
    };
    EXPECT_NEAR(covered(1, 1), 120, 0.01);
    EXPECT_NEAR(covered(0.5, 0), 60, 0.01);
    EXPECT_NEAR(covered(1e308, -1e308), 120, 0.01);
    EXPECT_EQ(covered(not_a_number, 1), 0);
    EXPECT_EQ(covered(1, infinity), 0);
}

TEST(SurvivorsRules, V3_FacingAndSideOutlastTheMove) {
    Scene scene(quiet_builtin("whip"));
    scene.give("knife");
    scene.run.move(-1, 0);
    scene.run.move(0, -1);
    scene.run.move(0, 0);
    scene.run_ticks(1);

    const View view = scene.run.view();
    EXPECT_EQ(view.shots.at(0).motion.x, 0);
    EXPECT_LT(view.shots.at(0).motion.y, 0);
    EXPECT_EQ(view.lashes.at(0).angle, 180);
}

TEST(SurvivorsRun, StepRefusesBadTimeAndKeepsFractions) {
    survivors::Run run = must(create(lab()));
    EXPECT_FALSE(run.step(-0.001));
    EXPECT_FALSE(run.step(not_a_number));
    EXPECT_FALSE(run.step(infinity));
    EXPECT_EQ(run.state().tick, 0);

    EXPECT_EQ(run.step(0.025), 1);
    EXPECT_NEAR(run.view().blend, 0.5, 1e-4);
    EXPECT_EQ(run.step(0.025), 2);
}

TEST(SurvivorsRules, V14_ACrowdHurtsOncePerGrace) {
    for (const auto& [armour, blow] : {std::pair{0.0, 4.0}, std::pair{9.0, 1.0}}) {
        Options options = lab();
        options.set.enemies = builtin_set().enemies;
        options.hero = {.size = 200, .armour = armour};
        Scene scene(options);
        for (int bat = 0; bat < 50; ++bat) {
            scene.place("bat", {bat * 4.f - 100, bat % 5 * 20.f});
        }
        scene.run_ticks(90);

        EXPECT_EQ(scene.ticks_of(EventType::Hurt), (std::vector{1, 31, 61}));
        EXPECT_EQ(scene.state().health, 100 - 3 * blow);
    }
}

TEST(SurvivorsHero, OnlyTheStrongestToucherHurtsAndTiesGoToTheLowerId) {
    Options options = lab();
    options.set.enemies.push_back({.id = "brute", .speed = 0, .damage = 9});
    Scene scene(options);
    scene.place("thorn", {0, -21});
    const EnemyId first = scene.place("brute", {0, 22});
    scene.place("brute", {-21, 0});
    scene.run_ticks(1);

    EXPECT_EQ(scene.victims(EventType::Hurt), std::vector{first});
    EXPECT_EQ(scene.state().health, 91);
}

TEST(SurvivorsHero, AHarmlessEnemyNeitherHurtsNorBlocks) {
    Scene scene(lab());
    scene.place("post", {30, 0});
    scene.run.move(1, 0);
    scene.run_ticks(60);

    EXPECT_TRUE(scene.events(EventType::Hurt).empty());
    EXPECT_EQ(scene.hero_place(), (Point{120, 0}));
}

TEST(SurvivorsRules, V15_DeathOnTheLastTickIsALoss) {
    Options options = lab();
    options.duration = 1;
    Scene scene(options);
    scene.run_ticks(59);
    scene.set_health(4);
    scene.place("thorn", {});
    scene.run_ticks(5);

    EXPECT_EQ(scene.state().status, Status::Lost);
    EXPECT_EQ(scene.ticks_of(EventType::Lost), std::vector{60});
    EXPECT_TRUE(scene.events(EventType::Won).empty());
}

TEST(SurvivorsRules, V15_TheEndCancelsDrafts) {
    for (const bool dies : {false, true}) {
        Options options = quiet_builtin();
        options.duration = dies ? 10 : 1.0 / 60;
        Scene scene(options);
        scene.drop_gem({}, 50);
        if (dies) {
            scene.set_health(1);
            scene.place("reaper", {});
        }
        scene.run_ticks(1);

        EXPECT_EQ(scene.state().status, dies ? Status::Lost : Status::Won);
        EXPECT_EQ(scene.state().level, 4);
        EXPECT_FALSE(scene.state().choosing);
        EXPECT_EQ(scene.state().queued_levels, 0);
    }
}

TEST(SurvivorsRules, V15_ADefaultWinIsOnTick36000AndReportedOnce) {
    Scene scene(lab());
    EXPECT_EQ(scene.run.step(1e300), 36'000);
    const std::uint64_t hash = scene.run.hash();
    scene.run.move(-1, 0);
    scene.run_ticks(3);

    EXPECT_EQ(scene.state().status, Status::Won);
    EXPECT_EQ(scene.ticks_of(EventType::Won), std::vector{36'000});
    EXPECT_EQ(scene.run.hash(), hash);
}

TEST(SurvivorsRules, V26_GainedMaximumHealthIsAlsoHealed) {
    Scene scene(quiet_builtin());
    scene.set_health(40);
    scene.give("heart");

    EXPECT_DOUBLE_EQ(scene.state().health, 60);
    EXPECT_DOUBLE_EQ(scene.state().max_health, 120);
}

TEST(SurvivorsRules, V26_HealingStopsAtTheMaximum) {
    Scene scene(lab());
    scene.set_health(90);
    scene.drop_pickup(PickupKind::Food);
    scene.run_ticks(1);

    EXPECT_EQ(scene.state().health, 100);
    EXPECT_EQ(scene.events(EventType::Pickup).at(0).amount, 10);
}

TEST(SurvivorsRules, V26_HealingNeverSavesAHeroAtZero) {
    Scene scene(lab());
    scene.set_health(3);
    scene.place("thorn", {});
    scene.drop_pickup(PickupKind::Food);
    scene.run_ticks(1);

    EXPECT_EQ(scene.state().status, Status::Lost);
    EXPECT_EQ(scene.state().health, 0);
}

TEST(SurvivorsHero, RecoveryIsPerSecond) {
    Options options = lab();
    options.hero.recovery = 3;
    Scene scene(options);
    scene.set_health(10);
    scene.run_ticks(120);

    EXPECT_NEAR(scene.state().health, 16, 1e-9);
}

TEST(SurvivorsHero, SmallStepsKeepTheirSizeMillionsOfPixelsOut) {
    Options options = lab();
    options.hero.speed = 6000;
    Scene scene(options);
    scene.drop_chest({0, 100});
    scene.run.move(1, 0);
    ASSERT_EQ(scene.run.step(500), 30'000);
    scene.run.move(0.0001, 0);
    scene.run_ticks(100);

    EXPECT_NEAR(scene.hero_place().x, 3'000'001, 0.02);
    const View view = scene.run.view();
    EXPECT_LT(length(view.hero.position), 4096);
    EXPECT_EQ(view.to_field(view.chests.at(0).position), (Point{0, 100}));
}

TEST(SurvivorsRun, AFullQueueDropsTheOldestEventsAndCountsThem) {
    Options options = lab();
    options.set.events = {{.enemy = "post", .count = 70'000}};
    survivors::Run run = must(create(options));
    run.tick();

    const std::vector<Event> events = run.drain();
    ASSERT_EQ(events.size(), 65'536U);
    EXPECT_EQ(run.dropped_events(), 70'001U - 65'536);
    EXPECT_EQ(events.front().enemy, 70'001U - 65'536 + 1);
    EXPECT_EQ(events.back().type, EventType::Fire);
    EXPECT_TRUE(run.drain().empty());
}

TEST(SurvivorsRun, ACopyPlaysOnAlone) {
    survivors::Run run = must(create(busy_options(1)));
    run.step(1).value();
    survivors::Run copy = run;
    const std::uint64_t before = run.hash();

    copy.move(1, 0);
    copy.choose(0);
    copy.step(1).value();
    EXPECT_EQ(run.hash(), before);
    EXPECT_NE(copy.hash(), before);

    copy = run;
    EXPECT_EQ(copy.hash(), before);
}

TEST(SurvivorsView, AScopeKeepsWhatOverlapsTheScreenButAlwaysTheBosses) {
    Scene scene(lab());
    const EnemyId rim = scene.place("post", {490, 0});
    const EnemyId boss = scene.place("post", {0, 281}, Rank::Boss);
    scene.drop_gem({-489, 0}, 1);
    scene.run_ticks(1);

    const View screen = scene.run.view(Scope::on_screen());
    ASSERT_EQ(screen.enemies.size(), 1U);
    EXPECT_EQ(screen.enemies[0].id, rim);
    EXPECT_EQ(screen.enemies[0].facing, (Vec2{-1, 0}));
    EXPECT_TRUE(screen.gems.empty());
    EXPECT_EQ(screen.bosses.at(0).id, boss);

    const View wider = scene.run.view(Scope::on_screen(1));
    EXPECT_EQ(wider.enemies.size(), 2U);
    EXPECT_EQ(wider.gems.size(), 1U);
}

TEST(SurvivorsView, ReusingAViewLeavesItsCopiesAlone) {
    Scene scene(lab());
    const EnemyId near = scene.place("post", {100, 100});
    scene.place("post", {0, -400});
    scene.run_ticks(1);

    View view = scene.run.view(Scope::on_screen());
    const View kept = view;
    scene.run.view(view);

    EXPECT_EQ(view.enemies.size(), 2U);
    EXPECT_EQ(kept.enemies[0].id, near);
}

} // namespace
} // namespace pentaglow::survivors

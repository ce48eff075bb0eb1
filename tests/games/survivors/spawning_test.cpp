#include "games/survivors/scene.hpp"

#include "core/vector.hpp"
#include <algorithm>

namespace pentaglow::survivors {
namespace {

Options steady_flow(double rate, int cap = 1000) {
    Options options = lab();
    options.set.waves = {{.to = 60, .rate = {rate, rate}, .cap = cap, .mix = {{"post", 1}}}};
    return options;
}

TEST(SurvivorsRules, V16_PaceScalesWavesButNotEvents) {
    for (const auto& [pace, from_wave] : {std::pair{1, 30U}, std::pair{2, 60U}, std::pair{0, 0U}}) {
        Options options = steady_flow(0.5);
        options.pace = pace;
        options.set.events = {{.at = 10, .enemy = "mote", .count = 2}};
        Scene scene(options);
        scene.run_ticks(3600);

        EXPECT_EQ(scene.events(EventType::Spawn).size(), from_wave + 2);
    }
}

TEST(SurvivorsRules, V16_NoEnemyIsSeenOnItsFirstTick) {
    Options options = steady_flow(300);
    options.set.enemies[0].speed = 1200;
    options.set.enemies.push_back({.id = "giant", .speed = 1200, .radius = 90, .damage = 0});
    options.set.waves[0].mix["giant"] = 0.1;
    Scene scene(options);
    scene.run.move(1, 1);
    for (int tick = 0; tick < 120; ++tick) {
        const auto spawned_before = static_cast<EnemyId>(scene.state().enemies);
        scene.run_ticks(1);
        const View view = scene.run.view(Scope::on_screen());
        ASSERT_TRUE(
            std::ranges::all_of(view.enemies.id, [&](EnemyId id) { return id <= spawned_before; }));
    }
    EXPECT_EQ(scene.state().enemies, 600);
}

TEST(SurvivorsSpawning, SpawnsLieEvenlyOnTheOutlineByTheMix) {
    Options options = steady_flow(1200, 1200);
    options.set.waves[0].mix = {{"post", 3}, {"mote", 1}, {"thorn", 0}};
    Scene scene(options);
    scene.run_ticks(60);

    int top = 0;
    int left = 0;
    std::array<int, 3> kinds{};
    for (const Event& spawn : scene.events(EventType::Spawn)) {
        const auto [x, y] = spawn.position;
        EXPECT_NEAR(std::max(std::abs(x) - 530, std::abs(y) - 320), 0, 0.01);
        top += y == -320 ? 1 : 0;
        left += x == -530 ? 1 : 0;
        ++kinds.at(spawn.kind);
    }
    EXPECT_NEAR(top, 1200 * 1060.0 / 3400, 50);
    EXPECT_NEAR(left, 1200 * 640.0 / 3400, 50);
    EXPECT_NEAR(kinds[0], 900, 50);
    EXPECT_EQ(kinds[2], 0);
}

TEST(SurvivorsSpawning, TheRateClimbsAndGapsAreQuiet) {
    Options options = lab();
    options.set.waves = {{.from = 5, .to = 15, .rate = {0, 20}, .mix = {{"post", 1}}},
                         {.from = 20, .to = 30, .mix = {{"post", 1}}}};
    Scene scene(options);
    const auto alive_after = [&](int seconds) {
        scene.run_ticks(60 * seconds);
        return scene.state().enemies;
    };

    EXPECT_EQ(alive_after(5), 0);
    EXPECT_NEAR(alive_after(5), 25, 1);
    EXPECT_NEAR(alive_after(5), 100, 1);
    EXPECT_NEAR(alive_after(5), 100, 1);
}

TEST(SurvivorsRules, V17_TheCapHoldsBackWavesOnlyAndKeepsNoBacklog) {
    Options options = steady_flow(6, 5);
    options.set.weapons.push_back(
        weapon_of(WeaponKind::Aura, {.damage = 1e6, .cooldown = 99, .area = 2000}));
    options.set.events = {{.at = 5, .type = Rank::Elite, .enemy = "mote", .hp = 20, .size = 1.5}};
    Scene scene(options);
    scene.run_ticks(600);

    EXPECT_EQ(scene.state().enemies, 6);
    EXPECT_EQ(scene.enemy(6).rank, Rank::Elite);
    EXPECT_EQ(scene.enemy(6).radius, 15);

    scene.give("weapon");
    scene.run_ticks(20);
    EXPECT_EQ(scene.state().weapon_totals.at(1), (WeaponTotals{5 * 1000 + 20, 6}));
    EXPECT_EQ(scene.state().enemies, 2);
}

TEST(SurvivorsRules, V18_ABossLeftBehindReturnsAheadUnchanged) {
    Scene scene(lab(weapon_of(WeaponKind::Aura, {.damage = 250, .cooldown = 99, .area = 50})));
    const EnemyId boss = scene.place("post", {}, Rank::Boss);
    scene.run.move(0, -1);
    scene.run_ticks(550); // 1100 px, and the diagonal is 1101.5
    EXPECT_EQ(scene.enemy(boss).position, Vec2{});
    scene.log.clear();
    scene.run_ticks(1);

    const View view = scene.run.view(Scope::on_screen());
    EXPECT_TRUE(view.enemies.empty());
    EXPECT_EQ(view.bosses.at(0).id, boss);
    EXPECT_EQ(view.bosses.at(0).health, 0.75);
    EXPECT_NEAR(view.bosses.at(0).position.y - view.hero.position.y, -320, 0.01);
    EXPECT_EQ(view.bosses.at(0).motion, Vec2{});
    EXPECT_TRUE(scene.log.empty());
}

TEST(SurvivorsRules, V16_AtPaceZeroTheBuiltInFieldIsEmptyUntilTheFirstElite) {
    auto run = create({.pace = 0}).value();

    run.step(90).value();
    EXPECT_EQ(run.state().peak_enemies, 0);
    run.tick();
    EXPECT_EQ(run.state().enemies, 1);
}

TEST(SurvivorsRules, V25_ALongerRunKeepsTheLastRateAndMovesTheReaper) {
    Options options =
        lab(weapon_of(WeaponKind::Aura, {.damage = 1e6, .cooldown = 0, .area = 2000}));
    options.duration = 900;
    options.gem_limit = 1;
    options.set.enemies = builtin_set().enemies;
    options.set.waves = builtin_set().waves;
    options.set.events = builtin_set().events;
    Scene scene(options);
    for (const EventType bulk : {EventType::Fire, EventType::Hit, EventType::Kill}) {
        scene.run.mute(bulk);
    }
    scene.run_ticks(900 * 60);

    std::vector<int> elite_seconds;
    std::vector<int> boss_seconds;
    int in_quiet_half_minute = 0;
    for (const Event& spawn : scene.events(EventType::Spawn)) {
        const int second = (spawn.tick - 1) / 60;
        if (spawn.rank != Rank::Normal) {
            (spawn.rank == Rank::Elite ? elite_seconds : boss_seconds).push_back(second);
        } else if (second >= 720 && second < 750) {
            ++in_quiet_half_minute;
        }
    }
    EXPECT_EQ(elite_seconds, (std::vector{90, 180, 270, 360, 450, 540, 630, 720, 810}));
    EXPECT_EQ(boss_seconds, (std::vector{300, 870}));
    EXPECT_NEAR(in_quiet_half_minute, 30 * options.set.waves.back().rate[1], 1);
    EXPECT_EQ(scene.state().status, Status::Won);
}

TEST(SurvivorsSpawning, InAShortRunTheEndEventComesAtOnce) {
    Options options = lab();
    options.duration = 10;
    options.set.events = {{.at = SpawnEvent::end, .enemy = "post"}};
    Scene scene(options);
    scene.run_ticks(600);

    EXPECT_EQ(scene.ticks_of(EventType::Spawn), std::vector{1});
}

TEST(SurvivorsSpawning, ALargeCrowdWidensTheOutline) {
    Options options = lab();
    options.set.events = {{.enemy = "post", .count = 6000}, {.enemy = "mote"}};
    Scene scene(options);
    scene.run_ticks(1);

    const auto [x, y] = scene.events(EventType::Spawn).back().position;
    EXPECT_NEAR(std::max(std::abs(x) - 2 * 520, std::abs(y) - 2 * 310), 10, 0.01);
    EXPECT_EQ(scene.run.view().screen, (Vec2{960, 540}));
}

TEST(SurvivorsSpawning, ScreenGrowthEasesTheScreenOutForTargetingToo) {
    Options options = lab(weapon_of(WeaponKind::Strike, {.damage = 0}));
    options.screen_growth = true;
    Scene scene(options);
    for (int post = 0; post < 2000; ++post) {
        const int row = post / 10;
        scene.place("post", {700.f + post % 10 * 21, row * 5.f - 500});
    }

    scene.run_ticks(1);
    EXPECT_NEAR(scene.run.view().screen.x, 960, 20);
    EXPECT_TRUE(scene.victims().empty());
    scene.run_ticks(600);
    EXPECT_LT(distance(scene.run.view().screen, {1920, 1080}), 5);
    EXPECT_FALSE(scene.victims().empty());
}

} // namespace
} // namespace pentaglow::survivors

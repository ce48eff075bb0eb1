#include "games/survivors/scene.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace pentaglow::survivors {
namespace {

std::set<std::string> offered(const Scene& scene) {
    std::set<std::string> ids;
    for (const Card& card : scene.state().choosing.value()) {
        EXPECT_TRUE(ids.insert(card.id).second) << "offered twice: " << card.id;
    }
    return ids;
}

/// So many choices that a draft shows every legal card.
Options showing_every_card(std::string start = "whip") {
    Options options = quiet_builtin(std::move(start));
    options.choices = 32;
    return options;
}

void level_up(Scene& scene) {
    scene.drop_gem({}, scene.state().xp_needed);
    scene.run_ticks(1);
}

TEST(SurvivorsRules, V4_ABigGemQueuesDraftsThatAreDrawnInTurn) {
    Scene scene(showing_every_card());
    scene.drop_gem({}, 50);
    scene.run_ticks(1);

    EXPECT_EQ(scene.state().level, 4);
    EXPECT_EQ(scene.state().xp, 5);
    EXPECT_EQ(scene.state().xp_needed, 35);
    for (int draft = 0; draft < 3; ++draft) {
        const std::vector<Card> cards = scene.state().choosing.value();
        const auto whip = std::ranges::find(cards, "whip", &Card::id);
        EXPECT_EQ(whip->level, 2 + draft);
        EXPECT_EQ(scene.state().queued_levels, 2 - draft);
        EXPECT_TRUE(scene.run.choose(static_cast<int>(whip - cards.begin())));
    }
    EXPECT_FALSE(scene.state().choosing);
    EXPECT_EQ(scene.state().weapons, (std::vector<Item>{{"whip", 0, 4, 8}}));
}

TEST(SurvivorsRules, V5_FullSlotsNarrowTheDraft) {
    Options options = quiet_builtin();
    options.weapon_slots = 2;
    options.passive_slots = 0;
    Scene scene(options);
    scene.give("axe");
    level_up(scene);

    EXPECT_EQ(offered(scene), (std::set<std::string>{"whip", "axe"}));
}

TEST(SurvivorsRules, V5_AnEmptyPoolHealsWithNoPause) {
    Scene scene(lab());
    scene.set_health(10);
    scene.drop_gem({}, 5);

    EXPECT_EQ(scene.run.step(1), 60);
    EXPECT_EQ(scene.state().level, 2);
    EXPECT_EQ(scene.state().health, 40);
}

TEST(SurvivorsRules, V6_ABadChoiceChangesNothing) {
    Scene scene(quiet_builtin());
    const std::string fresh = scene.run.save();
    EXPECT_FALSE(scene.run.choose(0));
    EXPECT_EQ(scene.run.save(), fresh);

    level_up(scene);
    const std::string drafting = scene.run.save();
    EXPECT_EQ(offered(scene).size(), 3U);
    EXPECT_FALSE(scene.run.choose(-1));
    EXPECT_FALSE(scene.run.choose(3));
    EXPECT_EQ(scene.run.save(), drafting);
}

TEST(SurvivorsDrafts, CardsAreDrawnEvenlyAndNeverEvolvedForms) {
    Options options = lab();
    options.choices = 2;
    options.set.weapons.push_back({.id = "form", .levels = {{}}, .evolved = true});
    options.set.weapons.push_back({.id = "a", .levels = {{}}});
    options.set.passives = {{.id = "b"}, {.id = "c"}, {.id = "d"}};
    std::map<std::string, int> counts;
    for (options.seed = 1; options.seed <= 400; ++options.seed) {
        Scene scene(options);
        level_up(scene);
        for (const std::string& id : offered(scene)) {
            ++counts[id];
        }
    }
    EXPECT_EQ(counts.size(), 4U);
    for (const auto& [id, count] : counts) {
        EXPECT_NEAR(count, 200, 35) << id;
    }
}

TEST(SurvivorsRules, V7_AChestEvolvesAFinishedWeaponInItsSlot) {
    Scene scene(showing_every_card());
    scene.give("whip", 8);
    scene.give("knife");
    scene.give("heart");
    scene.drop_chest();
    scene.run_ticks(1);

    EXPECT_EQ(scene.state().weapons.at(0).id, "red_harvest");
    EXPECT_EQ(scene.state().weapons.at(1).id, "knife");
    EXPECT_EQ(scene.state().passives.at(0).id, "heart");
    EXPECT_EQ(scene.state().evolutions, 1);
    const Event evolve = scene.events(EventType::Evolve).at(0);
    EXPECT_EQ(evolve.from, builtin_set().find_weapon("whip"));
    EXPECT_EQ(evolve.weapon, builtin_set().find_weapon("red_harvest"));

    level_up(scene);
    EXPECT_EQ(offered(scene).size(), 6U + 12);
    EXPECT_FALSE(offered(scene).contains("whip"));
}

TEST(SurvivorsRules, V7_AChestThatFinishesAWeaponDoesNotAlsoEvolveIt) {
    Scene scene(quiet_builtin());
    scene.give("whip", 7);
    scene.give("heart", 5);
    scene.drop_chest();
    scene.run_ticks(1);

    EXPECT_EQ(scene.state().weapons, (std::vector<Item>{{"whip", 0, 8, 8}}));
    EXPECT_EQ(scene.events(EventType::Chest).at(0).level, 8);
}

TEST(SurvivorsRules, V8_OneChestEvolvesOnlyTheEarlierSlot) {
    Scene scene(quiet_builtin("knife"));
    for (const char* weapon : {"knife", "whip"}) {
        scene.give(weapon, 8);
    }
    scene.give("heart");
    scene.give("bracer");
    scene.drop_chest();
    scene.run_ticks(1);

    EXPECT_EQ(scene.state().weapons.at(0).id, "steel_rain");
    EXPECT_EQ(scene.state().weapons.at(1).id, "whip");
}

TEST(SurvivorsChests, WithNoPartnerAndNothingToRaiseAChestGivesGold) {
    Scene scene(quiet_builtin());
    scene.give("whip", 8);
    scene.drop_chest({24, 0});
    scene.drop_chest({0, 25});
    scene.run_ticks(1);

    EXPECT_EQ(scene.state().gold, 25);
    EXPECT_EQ(scene.state().evolutions, 0);
    EXPECT_EQ(scene.run.view().chests.size(), 1U);
}

TEST(SurvivorsDrafts, StartingEvolvedKeepsTheBaseOutOfDrafts) {
    Scene scene(showing_every_card("red_harvest"));
    level_up(scene);

    EXPECT_FALSE(offered(scene).contains("whip"));
}

TEST(SurvivorsPassives, EachBuiltInOneRaisesItsStat) {
    Options options = quiet_builtin();
    options.passive_slots = 12;
    Scene scene(options);
    for (const Passive& passive : builtin_set().passives) {
        scene.give(passive.id, passive.max);
    }

    const Stats& stats = scene.state().stats;
    EXPECT_DOUBLE_EQ(stats.might, 1.5);
    EXPECT_DOUBLE_EQ(stats.area, 1.5);
    EXPECT_DOUBLE_EQ(stats.cooldown, 0.6);
    EXPECT_DOUBLE_EQ(stats.shot_speed, 1.5);
    EXPECT_DOUBLE_EQ(stats.duration, 1.5);
    EXPECT_DOUBLE_EQ(stats.growth, 1.4);
    EXPECT_EQ(stats.amount, 2);
    EXPECT_DOUBLE_EQ(stats.speed, 180);
    EXPECT_DOUBLE_EQ(stats.magnet, 120);
    EXPECT_DOUBLE_EQ(stats.armour, 5);
    EXPECT_DOUBLE_EQ(stats.recovery, 1);
    EXPECT_DOUBLE_EQ(scene.state().max_health, 200);

    scene.drop_gem({119, 0}, 2);
    scene.run.move(0, 1);
    scene.run_ticks(60);
    EXPECT_DOUBLE_EQ(scene.state().xp, 2.8);
    EXPECT_NEAR(scene.hero_place().y, 180, 0.01);
}

TEST(SurvivorsPassives, SharesAddAndTheCooldownStopsAtATenth) {
    Options options = lab();
    options.set.passives = {{.id = "a", .per = 0.5},
                            {.id = "b", .per = 0.25},
                            {.id = "c", .stat = Stat::Cooldown, .per = -0.3}};
    Scene scene(options);
    scene.give("a");
    scene.give("b", 2);
    scene.give("c", 5);

    EXPECT_EQ(scene.state().stats.might, 2);
    EXPECT_EQ(scene.state().stats.cooldown, 0.1);
}

TEST(SurvivorsCurve, AListRepeatsItsLastEntryAndAFunctionIsAsked) {
    Options listed = lab();
    listed.curve = {1, 10};
    Options computed = lab();
    computed.curve_function = [](int level) { return level * level; };

    for (const auto& [options, level, xp] :
         {std::tuple{listed, 5, 4}, std::tuple{computed, 5, 5}}) {
        Scene scene(options);
        scene.drop_gem({}, 35);
        scene.run_ticks(1);
        EXPECT_EQ(scene.state().level, level);
        EXPECT_EQ(scene.state().xp, xp);
    }
}

double xp_lying(const View& view) {
    double xp = 0;
    for (const GemView& gem : view.gems) {
        xp += gem.xp;
    }
    return xp;
}

/// 10,000 motes that die where they appear.
Options massacre() {
    Options options = lab(weapon_of(WeaponKind::Aura, {.cooldown = 0, .area = 5000}));
    options.set.waves = {{.to = 10, .rate = {1000, 1000}, .mix = {{"mote", 1}}},
                         {.from = 10, .to = 11, .rate = {0, 0}, .mix = {{"mote", 1}}}};
    return options;
}

TEST(SurvivorsRules, V21_NoGemIsLostAtTheLimit) {
    Scene scene(massacre());
    scene.run_ticks(700);

    EXPECT_EQ(scene.state().kills, 10'000);
    EXPECT_EQ(scene.run.view().gems.size(), 400U);
    EXPECT_EQ(xp_lying(scene.run.view()), 10'000);
}

TEST(SurvivorsRules, V21_AnAttractedGemCatchesAFleeingHero) {
    Options options = lab();
    options.hero.speed = 3000;
    options.hero.magnet = 200;
    Scene scene(options);
    scene.drop_gem({-140, 0}, 1);
    scene.run.move(1, 0);
    scene.run_ticks(40);

    EXPECT_EQ(scene.state().xp, 1);
}

TEST(SurvivorsLoot, AMergedGemMovesOnlyIfItWasOffScreen) {
    Options options = lab();
    options.gem_limit = 2;
    Scene scene(options);
    scene.drop_gem({-200, 0}, 1);
    scene.drop_gem({600, 0}, 2);
    scene.drop_gem({-100, 0}, 10);
    scene.drop_gem({400, 0}, 20);

    const std::vector<GemView> gems = scene.run.view().gems;
    ASSERT_EQ(gems.size(), 2U);
    EXPECT_EQ(std::pair(gems[0].position.x, gems[0].xp), std::pair(-200.f, 11.0));
    EXPECT_EQ(std::pair(gems[1].position.x, gems[1].xp), std::pair(400.f, 22.0));
}

TEST(SurvivorsLoot, OneKillInTwoHundredLeavesAPickup) {
    Scene scene(massacre());
    scene.run_ticks(700);

    const std::vector<PickupView> pickups = scene.run.view().pickups;
    EXPECT_NEAR(static_cast<double>(pickups.size()), 50, 22);
    const auto count = [&](PickupKind kind) {
        return std::ranges::count(pickups, kind, &PickupView::kind);
    };
    EXPECT_GT(count(PickupKind::Food), 0);
    EXPECT_GT(count(PickupKind::Coin), 0);
    EXPECT_GT(count(PickupKind::Vacuum), 0);
    EXPECT_LT(count(PickupKind::Vacuum), std::ssize(pickups) / 3);
}

TEST(SurvivorsLoot, PickupsHealPayAndAttract) {
    Scene scene(lab());
    scene.set_health(20);
    scene.drop_gem({3000, 0}, 3);
    for (const PickupKind kind : {PickupKind::Food, PickupKind::Coin, PickupKind::Vacuum}) {
        scene.drop_pickup(kind, {24, 0});
    }
    scene.drop_pickup(PickupKind::Coin, {30, 0}); // within the magnet, but not touching
    scene.run_ticks(480);

    EXPECT_EQ(scene.state().health, 50);
    EXPECT_EQ(scene.state().gold, 10);
    EXPECT_EQ(scene.state().xp, 3);
}

TEST(SurvivorsLoot, TheHundredAndFirstPickupReplacesTheOldest) {
    Scene scene(lab());
    for (int pickup = 0; pickup <= 100; ++pickup) {
        scene.drop_pickup(PickupKind::Coin, {100.f + pickup, 0});
    }

    const std::vector<PickupView> pickups = scene.run.view().pickups;
    EXPECT_EQ(pickups.size(), 100U);
    EXPECT_EQ(pickups.front().position.x, 101);
}

TEST(SurvivorsLoot, ElitesAndBossesDropChests) {
    Scene scene(lab(weapon_of(WeaponKind::Aura, {.area = 400})));
    scene.place("mote", {100, 0}, Rank::Normal);
    scene.place("mote", {200, 0}, Rank::Elite);
    scene.place("mote", {300, 0}, Rank::Boss);
    scene.run_ticks(1);

    const View view = scene.run.view();
    ASSERT_EQ(view.chests.size(), 2U);
    EXPECT_EQ(view.chests[0].position.x, 200);
    EXPECT_EQ(view.chests[1].position.x, 300);
    EXPECT_TRUE(view.bosses.empty());
}

} // namespace
} // namespace pentaglow::survivors

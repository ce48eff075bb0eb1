#include "client/scenes/survivors/card_text.hpp"
#include "client/scenes/survivors/presenter.hpp"
#include "client/sitter.hpp"

#include <gmock/gmock.h>

#include <set>

namespace pentaglow::client::survivors_scene {
namespace {

using ::testing::ElementsAre;

survivors::Point hero_of(const Sitter& sitter) {
    const survivors::View view = sitter.world<SurvivorsPresenter>().view();
    return view.to_field(view.hero.position);
}

// Its first kill opens a draft.
Launch quick_levels() {
    Launch launch{.game = GameKind::Survivors, .seed = 1};
    launch.survivors.start = "magic_wand";
    launch.survivors.curve = {1, 1000};
    launch.survivors.hero.magnet = 1000;
    return launch;
}

TEST(SurvivorsControls, KeysAndAHeldButtonWalkAt120) {
    Sitter sitter({.game = GameKind::Survivors});

    sitter.input.press(Key::Up);
    sitter.wait(1);
    sitter.input.release(Key::Up);
    sitter.input.pointer = {1500, 540};
    sitter.input.press(Key::MouseLeft);
    sitter.wait(0.5f);

    EXPECT_NEAR(hero_of(sitter).y, -120, 0.01);
    EXPECT_NEAR(hero_of(sitter).x, 60, 0.01);
}

TEST(SurvivorsControls, ADraftWaitsAndIgnoresAPressMeantForTheGame) {
    Sitter sitter(quick_levels());
    for (int i = 0; i < 3600 && sitter.title() != "Survivors: Level up"; ++i) {
        sitter.frame();
    }
    const survivors::State& state = sitter.world<SurvivorsPresenter>().state();
    ASSERT_TRUE(state.choosing);
    const survivors::Card second = state.choosing->at(1);
    const int tick = state.tick;

    sitter.click({960, 600});
    sitter.wait(2);
    ASSERT_EQ(state.tick, tick);
    sitter.tap(Key::Two);

    const auto& items = second.type == survivors::ItemType::Weapon ? state.weapons : state.passives;
    EXPECT_EQ(items.back().id, second.id);
    EXPECT_EQ(items.back().level, second.level);
    EXPECT_EQ(sitter.title(), "Survivors");
}

TEST(SurvivorsControls, AKeyHeldSinceBeforeADraftDoesNotMoveItsFocus) {
    Sitter sitter(quick_levels());
    sitter.input.press(Key::D);
    ASSERT_TRUE(sitter.wait_for("Survivors: Level up", 60));
    const survivors::State& state = sitter.world<SurvivorsPresenter>().state();
    const survivors::Card first = state.choosing->front();
    sitter.wait(1);

    sitter.input.press(Key::D); // the keyboard's repeat
    sitter.frame();
    sitter.tap(Key::Enter);

    const auto& items = first.type == survivors::ItemType::Weapon ? state.weapons : state.passives;
    EXPECT_EQ(items.back().id, first.id);
    EXPECT_EQ(items.back().level, first.level);
}

TEST(SurvivorsCards, ShowOnlyWhatChanges) {
    survivors::Set set;
    set.weapons = {{.id = "dart",
                    .levels = {{.damage = 10, .cooldown = 1.2}, {.damage = 15, .cooldown = 1.05}}}};
    set.passives = {{.id = "sand", .stat = survivors::Stat::Cooldown, .per = -0.08}};

    EXPECT_THAT(changes_of(set, {.id = "dart", .level = 2}),
                ElementsAre(Change{"Damage", "10", "15"}, Change{"Cooldown", "1.2 s", "1.05 s"}));
    EXPECT_THAT(changes_of(set, {.type = survivors::ItemType::Passive, .id = "sand", .level = 3}),
                ElementsAre(Change{"Cooldown", "-16%", "-24%"}));
}

TEST(SurvivorsCards, NameTheEvolutionPartnerAndWhetherItIsHeld) {
    const survivors::Set& set = survivors::builtin_set();
    const int whip = set.find_weapon("whip").value();
    const int heart = set.find_passive("heart").value();
    const survivors::State state{.weapons = {{.id = "whip", .index = whip}}};

    const Partner of_whip = partner_of(set, state, {.id = "whip", .index = whip}).value();
    const Partner of_heart =
        partner_of(set, state, {survivors::ItemType::Passive, "heart", heart}).value();

    EXPECT_EQ(of_whip.index, heart);
    EXPECT_FALSE(of_whip.held);
    EXPECT_EQ(of_heart.index, whip);
    EXPECT_TRUE(of_heart.held);
}

TEST(SurvivorsScene, EverythingBuiltInHasASilhouetteOfItsOwn) {
    const Wardrobe wardrobe(survivors::builtin_set());
    std::set<std::uint64_t> silhouettes;
    for (const auto* costumes : {&wardrobe.weapons, &wardrobe.passives, &wardrobe.enemies}) {
        for (const Costume& costume : *costumes) {
            silhouettes.insert(costume.figure().key());
        }
    }

    EXPECT_EQ(silhouettes.size(), 14u + 12 + 8);
}

TEST(SurvivorsScene, ACustomSetPicksLooksByNameOrGetsThemFromItsIds) {
    survivors::Set set;
    set.enemies = {{.id = "hound", .look = {R"({"shape": "wolf", "colour": "green"})"}},
                   {.id = "крыса", .look = {R"({"shape": 7, "colour": "plaid"})"}}};

    const Wardrobe wardrobe(set);

    EXPECT_EQ(wardrobe.enemies[0].shape->name, "wolf");
    EXPECT_EQ(wardrobe.enemies[0].colour, palette::heal);
    EXPECT_EQ(wardrobe.enemies[1].name, "крыса");
    EXPECT_NE(wardrobe.enemies[1].shape, nullptr);
    EXPECT_EQ(wardrobe.enemies[1].colour.a, 1);
}

} // namespace
} // namespace pentaglow::client::survivors_scene

#include "games/survivors/scene.hpp"

#include <algorithm>
#include <limits>

namespace pentaglow::survivors {
namespace {

using Paths = std::vector<std::string>;

Paths sorted_paths(const Faults& faults) {
    Paths paths = paths_of(faults);
    std::ranges::sort(paths);
    return paths;
}

Faults set_faults(std::string_view json) {
    const Result<Set> set = parse_set(json);
    return set ? Faults{} : set.error();
}

TEST(SurvivorsRules, V23_ThreeFaultsGiveThreePaths) {
    Options options{.start = "wip", .duration = -1};
    options.set.waves[1].mix["dragon"] = 1;

    const Faults faults = validate(options);
    EXPECT_EQ(sorted_paths(faults), (Paths{"duration", "set.waves[1].mix.dragon", "start"}));
    EXPECT_EQ(create(options).error(), faults);
    EXPECT_EQ(parse_options(to_json(options)).error(), faults);
    EXPECT_NE(pentaglow::to_string(faults).find(R"(did you mean "whip"?)"), std::string::npos);
}

TEST(SurvivorsOptions, ANewerVersionIsRefusedByNameAndNothingElseIsBlamed) {
    EXPECT_TRUE(parse_options(R"({"version": 1, "set": {"version": 1, "extends": "builtin"}})"));
    EXPECT_EQ(pentaglow::to_string(parse_options(R"({"version": 2, "luck": 3})").error()),
              "version: 2 is from a newer Pentaglow; this one reads options up to version 1");
    EXPECT_EQ(pentaglow::to_string(parse_set(R"({"version": 2, "arcanas": []})").error()),
              "version: 2 is from a newer Pentaglow; this one reads sets up to version 1");
}

TEST(SurvivorsOptions, EveryKindOfFaultIsNamedInOnePass) {
    const Result<Options> options = parse_options(R"({
        "choices": "3", "weaponSlots": 0, "hero": {"helth": 5}, "curve": [5, 0],
        "set": {
            "weapons": [
                {"id": "a", "kind": "seek", "levels": [], "evolve": {"with": "none", "into": "b"}},
                {"id": "b", "kind": "laser", "levels": [{"cooldown": -1}]},
                {"id": "a", "levels": [{"amount": 1.5}], "look": "bat"}],
            "passives": [{"id": "b", "stat": "might", "per": 1}],
            "enemies": [{"id": "rat"}, {"id": ""}],
            "waves": [{"from": 0, "to": 60, "rate": 1, "mix": {"rat": 0}},
                      {"from": 30, "to": 20, "rate": [1], "mix": {"rat": 1}}],
            "events": [{"at": "later", "enemy": "cat"}]}})");

    EXPECT_EQ(sorted_paths(options.error()), (Paths{"choices",
                                                    "curve[1]",
                                                    "hero.helth",
                                                    "set.enemies[1].id",
                                                    "set.events[0].at",
                                                    "set.events[0].enemy",
                                                    "set.passives[0].id",
                                                    "set.waves[0].mix",
                                                    "set.waves[1].from",
                                                    "set.waves[1].rate",
                                                    "set.waves[1].to",
                                                    "set.weapons[0].evolve.into",
                                                    "set.weapons[0].evolve.with",
                                                    "set.weapons[0].levels",
                                                    "set.weapons[1].kind",
                                                    "set.weapons[1].levels[0].cooldown",
                                                    "set.weapons[2].id",
                                                    "set.weapons[2].kind",
                                                    "set.weapons[2].levels[0].amount",
                                                    "set.weapons[2].look",
                                                    "weaponSlots"}));
}

TEST(SurvivorsOptions, WhatOnlyCppCanGetWrongIsNamedToo) {
    Options options = lab();
    options.pace = std::numeric_limits<double>::quiet_NaN();
    options.hero.speed = std::numeric_limits<double>::infinity();
    options.set.weapons[0].kind = static_cast<WeaponKind>(99);
    options.set.enemies[0].id = "\xFF";
    options.set.enemies[1].name = "\xC3";
    options.set.enemies[2].look.json = "{";
    options.curve_function = [](int level) { return 10 - level; };

    EXPECT_EQ(sorted_paths(validate(options)),
              (Paths{"curve", "hero.speed", "pace", "set.enemies[0].id", "set.enemies[1].name",
                     "set.enemies[2].look", "set.weapons[0].kind"}));
    EXPECT_EQ(paths_of(validate(Set{})), Paths{"weapons"});
}

TEST(SurvivorsOptions, TextThatIsNoObjectIsAFault) {
    for (const char* text :
         {"", "[]", "null", "7", "{", R"({"set": 3})", R"({"set": {"weapons": [4]}})"}) {
        EXPECT_FALSE(parse_options(text)) << text;
        EXPECT_FALSE(parse_set(text)) << text;
    }
}

TEST(SurvivorsOptions, EveryKeyIsRead) {
    const Options options = parse_options(R"({
        "seed": "18446744073709551615", "start": "axe", "weaponSlots": 2, "passiveSlots": 0,
        "choices": 4.0, "duration": 90, "screen": {"width": 800, "height": 600},
        "screenGrowth": true, "curve": [3, 4], "pace": 0, "gemLimit": 9,
        "hero": {"health": 1, "speed": 2, "size": 3, "magnet": 4, "armour": 5, "recovery": 6,
                 "grace": 7}})")
                                .value();

    EXPECT_EQ(std::tie(options.seed, options.start, options.weapon_slots, options.passive_slots,
                       options.choices, options.duration, options.screen_growth, options.pace,
                       options.gem_limit),
              std::tuple(UINT64_MAX, "axe", 2, 0, 4, 90, true, 0, 9));
    EXPECT_EQ(options.hero, (HeroOptions{1, 2, 3, 4, 5, 6, 7}));
    EXPECT_EQ(options.screen, (Screen{800, 600}));
    EXPECT_EQ(options.curve, (std::vector<double>{3, 4}));
    EXPECT_EQ(to_json(parse_options(to_json(options)).value()), to_json(options));
}

TEST(SurvivorsOptions, WhatTheTextLeavesOutComesFromTheDefaults) {
    const Options options = parse_options(R"({"start": "idle"})", lab()).value();

    EXPECT_EQ(options.set, lab().set);
    EXPECT_EQ(must(create()).options().start, "whip");
}

TEST(SurvivorsSet, LevelRowsInheritFromTheRowBefore) {
    const Set set = parse_set(R"({"weapons": [{"id": "dart", "kind": "seek", "levels": [
        {"damage": 10, "cooldown": 1, "area": 6, "speed": 300, "duration": 2},
        {"amount": 2}, {"damage": 15}]}]})")
                        .value();

    EXPECT_EQ(set.weapons.at(0).levels, (std::vector<WeaponLevel>{{10, 1, 6, 1, 300, 2, 1, 0},
                                                                  {10, 1, 6, 2, 300, 2, 1, 0},
                                                                  {15, 1, 6, 2, 300, 2, 1, 0}}));
}

TEST(SurvivorsSet, JsonCanExtendTheBuiltInSetById) {
    const Set set = parse_set(R"({"extends": "builtin",
        "weapons": [{"id": "whip", "evolve": null}],
        "enemies": [{"id": "rat", "hp": 3}, {"id": "bat", "hp": 77}],
        "events": [{"at": 5, "enemy": "rat"}]})")
                        .value();

    Set expected = builtin_set();
    expected.weapons[0].evolve.reset();
    expected.enemies[0].hp = 77;
    expected.enemies.push_back({.id = "rat", .hp = 3});
    expected.events = {{.at = 5, .enemy = "rat"}};
    EXPECT_EQ(set, expected);
}

TEST(SurvivorsSet, FaultsInAnExtensionPointIntoItsOwnText) {
    EXPECT_EQ(
        sorted_paths(set_faults(R"({"extends": "builtin", "weapons": [
                  {"id": "sling"}, {"id": "red_harvest", "evolved": false},
                  {"id": "heart", "kind": "aura", "levels": [{}]}]})")),
        (Paths{"weapons[0].kind", "weapons[0].levels", "weapons[1].evolved", "weapons[2].id"}));
    EXPECT_EQ(paths_of(set_faults(R"({"extends": "other"})")), Paths{"extends"});
}

TEST(SurvivorsSet, CppCanExtendASetById) {
    const Set set = extend(builtin_set(), {.enemies = {{.id = "rat"}, {.id = "bat", .hp = 77}}});

    EXPECT_EQ(set.enemies.at(0), (Enemy{.id = "bat", .hp = 77}));
    EXPECT_EQ(set.find_enemy("rat"), 8);
    EXPECT_EQ(set.waves, builtin_set().waves);
    EXPECT_TRUE(validate(set).empty());
}

TEST(SurvivorsSet, TheBuiltInSetHasWhatTheRulesPromise) {
    const Set& set = builtin_set();
    EXPECT_EQ(set.weapons.size(), 14U);
    EXPECT_EQ(set.passives.size(), 12U);
    EXPECT_EQ(set.enemies.size(), 8U);
    EXPECT_EQ(set.waves.size(), 10U);
    const std::array<std::array<std::string_view, 4>, 7> evolutions{{
        {"whip", "whip", "heart", "red_harvest"},
        {"magic_wand", "seek", "hourglass", "star_stream"},
        {"knife", "facing", "bracer", "steel_rain"},
        {"garlic", "aura", "herb", "plague_halo"},
        {"book", "orbit", "spindle", "endless_litany"},
        {"axe", "arc", "lens", "moon_cleaver"},
        {"lightning_ring", "strike", "mirror", "storm_crown"},
    }};
    for (const auto& [id, kind, with, into] : evolutions) {
        const Weapon& base = set.weapons[set.find_weapon(id).value()];
        EXPECT_EQ(to_string(base.kind), kind);
        EXPECT_EQ(base.levels.size(), 8U);
        EXPECT_EQ(base.evolve, (Evolution{std::string(with), std::string(into)}));
        EXPECT_EQ(set.weapons[set.find_weapon(into).value()].kind, base.kind);
    }
    EXPECT_EQ(parse_set(to_json(set)), set);
}

TEST(SurvivorsSet, EveryBuiltInEntryCanBeShown) {
    const auto expect_presentable = [](const auto& entries) {
        for (const auto& entry : entries) {
            EXPECT_FALSE(entry.name.empty() || entry.description.empty()) << entry.id;
            EXPECT_EQ(entry.look.text("shape"), entry.id);
            EXPECT_EQ(entry.look.text("colour").size(), 7U) << entry.id;
        }
    };
    expect_presentable(builtin_set().weapons);
    expect_presentable(builtin_set().passives);
    expect_presentable(builtin_set().enemies);
}

TEST(SurvivorsSet, LooksPassThroughSavesAndStayOutOfTheHash) {
    Options options = lab();
    options.set.theme.json = R"({"title": "Lés", "frames": 4, "more": [1, {"a": null}]})";
    options.set.enemies[0].name = "Столб";
    const survivors::Run run = must(restore(must(create(options)).save()));

    EXPECT_EQ(run.set().theme.text("title"), "Lés");
    EXPECT_EQ(run.set().theme.number("frames"), 4);
    EXPECT_EQ(run.set().theme.text("frames"), "");
    EXPECT_EQ(run.set().enemies[0].name, "Столб");
    EXPECT_EQ(run.hash(), must(create(lab())).hash());
    EXPECT_EQ(Look{}.number("frames"), std::nullopt);
}

TEST(SurvivorsLimits, ARefusalNamesTheLimit) {
    Options options = lab(weapon_of(WeaponKind::Seek, {.amount = 1'000'000}));
    options.set.theme.json = R"({"a":)" + std::string(40, '[') + std::string(40, ']') + "}";

    EXPECT_EQ(validate(options),
              (Faults{{"set.weapons[0].levels[0].amount", "must be from 1 to 256, not 1000000"},
                      {"set.theme", "nests deeper than the limit of 16"}}));
}

TEST(SurvivorsLimits, AFloodOfFaultsIsCutShort) {
    Options options = lab();
    for (int wave = 0; wave < 200; ++wave) {
        options.set.enemies.push_back({.id = "a_rather_long_id_" + std::to_string(wave)});
        options.set.waves.push_back({.from = 1.0 * wave, .to = wave + 1.0});
        for (int kind = 0; kind < (wave == 0 ? 101 : 100); ++kind) {
            options.set.waves.back().mix["an_unknown_kind_" + std::to_string(kind)] = 1;
        }
    }

    const Faults faults = validate(options);
    ASSERT_EQ(faults.size(), 201U);
    EXPECT_EQ(faults[0], (Fault{"set.waves[0].mix", "has 101 keys; the limit is 100"}));
    EXPECT_EQ(faults[1].path, "set.waves[1].mix.an_unknown_kind_0");
}

TEST(SurvivorsLimits, TheFiercestWeaponsStayWithinTheirBoundsAndCanBeSaved) {
    Options options = lab();
    options.weapon_slots = 8;
    options.hero = {.speed = 10'000, .magnet = 100'000};
    options.set.passives = {{.id = "more", .stat = Stat::Amount, .per = 1e6},
                            {.id = "wider", .stat = Stat::Area, .per = 1e6},
                            {.id = "faster", .stat = Stat::ShotSpeed, .per = 1e6}};
    options.set.events = {{.enemy = "post", .hp = 1e6, .count = 3, .size = 4}};
    for (int index = 0; index < 7; ++index) {
        const auto kind = static_cast<WeaponKind>(index);
        options.set.weapons.push_back({.id = std::string(to_string(kind)),
                                       .kind = kind,
                                       .levels = {{1, 0, 10'000, 256, 60'000, 600, 5000, 2000}},
                                       .leech = 1});
    }
    Scene scene(options);
    for (const char* item :
         {"whip", "seek", "facing", "aura", "orbit", "arc", "strike", "more", "wider", "faster"}) {
        scene.give(item);
    }
    scene.run.move(1, 1);
    scene.run.step(0.4).value();

    EXPECT_EQ(scene.run.view().shots.size(), 4096U + 256);
    EXPECT_EQ(must(restore(scene.run.save())).hash(), scene.run.hash());
}

TEST(SurvivorsLimits, AFloodOfExperienceStopsAtTheLastLevel) {
    Options options = lab();
    options.curve = {1};
    Scene scene(options);
    scene.drop_gem({}, 1e18);
    scene.run_ticks(2);

    EXPECT_EQ(scene.state().level, 100'000);
    EXPECT_EQ(scene.state().tick, 2);
}

TEST(SurvivorsLimits, TheHighestRateOnlyFillsTheCap) {
    Options options = lab();
    options.pace = 1000;
    options.set.waves = {{.rate = {1e6, 1e6}, .cap = 2000, .mix = {{"post", 1}}}};
    Scene scene(options);
    scene.run_ticks(5);

    EXPECT_EQ(scene.state().enemies, 2000);
}

} // namespace
} // namespace pentaglow::survivors

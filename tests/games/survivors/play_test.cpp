#include "games/survivors/scene.hpp"

#include "core/vector.hpp"
#include "games/survivors/random_frames.hpp"
#include <algorithm>
#include <map>

namespace pentaglow::survivors {
namespace {

/// A run under random input.
struct RandomPlay {
    explicit RandomPlay(std::uint64_t seed)
        : run(must(create(busy_options(seed)))), rng(Rng::seeded(seed)) {}

    void step() {
        frame = random_frame(rng, run, frame);
        Rules::step(run, frame, events);
    }
    bool over() const { return Rules::outcome(run) != Outcome::Unfinished; }

    Run run;
    Rng rng;
    Frame frame;
    std::vector<Event> events;
};

void expect_sound_state(const State& state) {
    EXPECT_TRUE(state.health >= 0 && state.health <= state.max_health);
    EXPECT_TRUE(state.xp >= 0 && state.xp < state.xp_needed);
    EXPECT_LE(state.weapons.size(), 7U);
    EXPECT_LE(state.passives.size(), 6U);
    for (const auto* items : {&state.weapons, &state.passives}) {
        for (const Item& item : *items) {
            EXPECT_TRUE(item.level >= 1 && item.level <= item.last_level);
        }
    }
}

TEST(SurvivorsProperties, RandomPlayKeepsTheInvariantsAndTheBooksBalance) {
    for (std::uint64_t seed = 1; seed <= 7; ++seed) {
        RandomPlay play(seed);
        while (!play.over() && !HasFailure()) {
            play.step();
            expect_sound_state(play.run.state());
        }
        const View view = play.run.view();
        for (const EnemyView& enemy : view.enemies) {
            EXPECT_TRUE(is_finite(enemy.position) && enemy.health > 0 && enemy.health <= 1);
        }
        int alive = 0;
        double xp_owed = 0;
        for (const Event& event : play.events) {
            alive += int{event.type == EventType::Spawn} - int{event.type == EventType::Kill};
            xp_owed += event.type == EventType::Kill ? play.run.set().enemies[event.kind].xp : 0;
        }
        for (const GemView& gem : view.gems) {
            xp_owed -= gem.xp;
        }
        // Growth only adds, by at most 40%.
        const double gathered = 2 * (play.run.state().level - 1) + play.run.state().xp;
        EXPECT_TRUE(gathered >= xp_owed - 1e-6 && gathered <= 1.4 * xp_owed + 1e-6) << seed;
        EXPECT_EQ(alive, play.run.state().enemies);
        EXPECT_TRUE(std::ranges::is_sorted(play.events, {}, &Event::tick));
    }
}

using Places = std::map<std::int64_t, Point>;

/// Where each moving thing is, or with `back` 1 where it was. Enemies' ids are made negative.
Places places_in(const View& view, float back) {
    Places places;
    const auto add = [&](std::int64_t id, const auto& thing) {
        places[id] = view.to_field(thing.position - thing.motion * back);
    };
    add(0, view.hero);
    for (const EnemyView& enemy : view.enemies) {
        add(-std::int64_t{enemy.id}, enemy);
    }
    for (const auto* attacks : {&view.shots, &view.auras, &view.lashes, &view.strikes}) {
        for (const AttackView& attack : *attacks) {
            add(static_cast<std::int64_t>(attack.id), attack);
        }
    }
    for (const GemView& gem : view.gems) {
        if (gem.flying) {
            add(static_cast<std::int64_t>(gem.id), gem);
        }
    }
    return places;
}

TEST(SurvivorsProperties, MotionLeadsBackToTheViewBeforeEvenWhenTheOriginMoves) {
    Scene scene(busy_options(3));
    for (const char* weapon : {"whip", "magic_wand", "knife", "book", "axe", "lightning_ring"}) {
        scene.give(weapon, 4);
    }
    scene.run.move(1, 0);
    while (scene.run.view().origin == Point{}) {
        scene.take_cards();
        const Places before = places_in(scene.run.view(Scope::on_screen()), 0);
        ASSERT_TRUE(scene.run.tick());
        for (const auto& [id, place] : places_in(scene.run.view(Scope::on_screen()), 1)) {
            if (const auto old = before.find(id); old != before.end()) {
                ASSERT_NEAR(std::abs(place.x - old->second.x) + std::abs(place.y - old->second.y),
                            0, 0.01)
                    << id;
            }
        }
    }
}

bool mid_volley(const RandomPlay& play) {
    const View view = play.run.view();
    return view.lashes.size() == 1 && view.lashes[0].age > 0 && !view.shots.empty();
}

bool mid_knockback(const RandomPlay& play) {
    const View view = play.run.view();
    return std::ranges::count(view.enemies.flash, 0.5f) > 0;
}

bool mid_draft(const RandomPlay& play) {
    return play.run.state().queued_levels > 0;
}

TEST(SurvivorsRules, V22_ARestoredRunPlaysOnAsIfUnbroken) {
    std::uint64_t seed = 0;
    for (const auto is_moment : {mid_volley, mid_knockback, mid_draft}) {
        RandomPlay unbroken(seed += 14); // with the whip
        while (unbroken.run.state().tick < 400 || !is_moment(unbroken)) {
            ASSERT_FALSE(unbroken.over());
            unbroken.step();
        }
        unbroken.run.step(0.004).value();
        unbroken.events.clear();
        RandomPlay resumed = unbroken;
        resumed.run = must(restore(unbroken.run.save()));

        EXPECT_TRUE(same_picture(resumed.run.view(), unbroken.run.view()));
        while (!unbroken.over()) {
            ASSERT_TRUE(resumed.run.state() == unbroken.run.state());
            unbroken.step();
            resumed.step();
        }
        EXPECT_TRUE(resumed.events == unbroken.events);
        EXPECT_TRUE(resumed.run.save() == unbroken.run.save());
    }
}

TEST(SurvivorsProperties, SavingTheRunAndThePilotAgainAndAgainEqualsNeverStopping) {
    for (std::uint64_t seed = 4; seed <= 5; ++seed) {
        survivors::Run unbroken = must(create(busy_options(seed)));
        survivors::Run broken = unbroken;
        Autopilot pilot;
        Autopilot reloaded;
        std::vector<Event> events;
        for (int frame = 0; Rules::outcome(unbroken) == Outcome::Unfinished; ++frame) {
            if (frame % 157 == 0) {
                broken = must(Rules::restore(Rules::save(broken)));
                reloaded = Rules::restore_pilot(Rules::save_pilot(reloaded), broken).value();
            }
            Rules::step(unbroken, Rules::autopilot(pilot, unbroken), events);
            Rules::step(broken, Rules::autopilot(reloaded, broken), events);
            events.clear();
        }
        EXPECT_EQ(broken.hash(), unbroken.hash());
    }
}

TEST(SurvivorsRules, V24_WatchingARunNeverAltersIt) {
    RandomPlay plain(2);
    RandomPlay watched(2);
    watched.run.mute(EventType::Hit);
    View view;
    while (!plain.over()) {
        plain.step();
        watched.step();
        watched.run.view(view);
        EXPECT_TRUE(watched.run.drain().empty());
        if (watched.run.state().tick % 300 == 0) {
            EXPECT_FALSE(watched.run.save().empty());
        }
    }

    EXPECT_EQ(watched.run.hash(), plain.run.hash());
    EXPECT_GT(std::erase_if(plain.events,
                            [](const Event& event) { return event.type == EventType::Hit; }),
              0U);
    EXPECT_TRUE(watched.events == plain.events);
}

TEST(SurvivorsRules, V24_ReplayingTheAutopilotsInputsReproducesItsRun) {
    survivors::Run recorded = must(create(busy_options(6)));
    survivors::Run replayed = recorded;
    survivors::Run driven = recorded;
    std::vector<Event> events;

    Autopilot pilot;
    ByteWriter tape;
    for (Frame previous; Rules::outcome(recorded) == Outcome::Unfinished;) {
        const Frame frame = Rules::autopilot(pilot, recorded);
        Rules::encode(tape, frame, std::exchange(previous, frame));
        Rules::step(recorded, frame, events);
    }
    ByteReader reader(tape.bytes());
    for (Frame frame; reader.remaining() > 0;) {
        frame = Rules::decode(reader, frame);
        Rules::step(replayed, frame, events);
    }
    Autopilot driver;
    do {
        driver.drive(driven);
    } while (driven.tick());

    EXPECT_GT(recorded.state().level, 10);
    EXPECT_EQ(replayed.hash(), recorded.hash());
    EXPECT_EQ(driven.hash(), recorded.hash());
}

TEST(SurvivorsFrames, SurviveCodingAndAnyBytesCanBeStepped) {
    RandomPlay play(1);
    for (int trial = 0; trial < 1500; ++trial) {
        const Frame frame = random_frame(play.rng, play.run, play.frame);
        ByteWriter out;
        Rules::encode(out, frame, play.frame);
        ByteReader in(out.bytes());
        ASSERT_TRUE(Rules::decode(in, play.frame) == frame);
        ASSERT_TRUE(in.ok() && in.remaining() == 0);

        ByteWriter noise;
        noise.byte(static_cast<std::uint8_t>(play.rng.below(10)));
        noise.fixed(play.rng.next() & 0x03FFFF, 3);
        ByteReader noisy(noise.bytes());
        play.frame = Rules::decode(noisy, frame);
        Rules::step(play.run, play.frame, play.events);
    }
    expect_sound_state(play.run.state());
}

TEST(SurvivorsFrames, DuringADraftOnlyAGoodChoiceDoesAnything) {
    Scene scene(quiet_builtin());
    scene.drop_gem({}, 5);
    scene.run_ticks(1);
    const std::uint64_t paused = scene.run.hash();

    Rules::step(scene.run, {.move_x = -127}, scene.log);
    Rules::step(scene.run, {.move_x = -127, .choice = 3}, scene.log);
    EXPECT_EQ(scene.run.hash(), paused);

    Rules::step(scene.run, make_frame({-5, 0}, 2), scene.log);
    EXPECT_EQ(scene.state().tick, 2);
    EXPECT_EQ(scene.hero_place(), (Point{-2, 0}));
}

void fly(Scene& scene, int ticks) {
    Autopilot pilot;
    for (int tick = 0; tick < ticks; ++tick) {
        pilot.drive(scene.run);
        scene.run_ticks(1);
    }
}

TEST(SurvivorsAutopilot, GoesRoundADeadlyEnemyToFetchAChest) {
    Options options = lab();
    options.set.enemies.push_back({.id = "spike", .speed = 0, .damage = 80});
    Scene scene(options);
    scene.place("spike", {-100, 50});
    scene.drop_chest({-200, 100});
    fly(scene, 240);

    EXPECT_EQ(scene.state().gold, 25);
    EXPECT_EQ(scene.state().health, 100);
}

TEST(SurvivorsAutopilot, KeepsAwayFromAChaser) {
    Options options = lab();
    options.set.enemies.push_back({.id = "chaser", .speed = 90, .damage = 30});
    Scene scene(options);
    scene.place("chaser", {150, 0});
    fly(scene, 1200);

    EXPECT_EQ(scene.state().health, 100);
}

TEST(SurvivorsAutopilot, KnowsNothingOfWhatIsOffScreen) {
    Options options = lab();
    options.screen = {200, 200};
    options.set.enemies.push_back({.id = "hunter", .speed = 100, .damage = 90});
    Scene plain(options);
    plain.drop_gem({80, 0}, 1);
    Scene tempted = plain;
    tempted.drop_chest({-113, 0});
    tempted.place("hunter", {111, 0}, Rank::Boss);

    const Decision decision = Autopilot().decide(plain.run);
    EXPECT_GT(decision.move.x, 0);
    EXPECT_TRUE(Autopilot().decide(tempted.run) == decision);
}

TEST(SurvivorsAutopilot, TakesThePartnerOfAFinishedWeapon) {
    Options options = quiet_builtin();
    options.choices = 32;
    Scene scene(options);
    scene.give("whip", 8);
    scene.drop_gem({}, 5);
    fly(scene, 2);

    EXPECT_EQ(scene.state().passives.at(0).id, "heart");
}

TEST(SurvivorsAutopilot, RefusesDamagedMemory) {
    EXPECT_EQ(paths_of(Autopilot::restore(R"({"course": [9, 0], "move": [0]})").error()),
              (std::vector<std::string>{"pilot.course[0]", "pilot.move", "pilot.home"}));
}

} // namespace
} // namespace pentaglow::survivors

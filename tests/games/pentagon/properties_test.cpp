#include "core/snapshot.hpp"
#include "games/pentagon/checks.hpp"
#include "games/pentagon/random_frames.hpp"
#include "games/pentagon/scene.hpp"

#include <functional>
#include <set>

namespace pentaglow::pentagon {
namespace {

using ::testing::HasSubstr;

const std::array<MatchChoices, 4> varied_matches{{
    {.seed = 1, .players = 2},
    {.seed = 2, .players = 10, .teams = 3},
    {.seed = 3, .players = 32},
    {.seed = 4, .mode = Mode::CaptureTheFlag, .players = 12},
}};

/// A match at time 0 in which everyone has every ability and starts near the diamond, so that
/// random play soon tries everything.
World crowded_match(const MatchChoices& choices) {
    World world = *Rules::create(*make_setup(choices));
    world.now = 0;
    for (Player& player : world.players) {
        player.position = direction(full_turn / 7 * player.id) * 95;
        std::ranges::transform(values_of<Ability>, player.abilities.begin(),
                               [](Ability ability) { return OwnedAbility{ability, 3}; });
        player.shield_cast_at = 0;
    }
    return world;
}

struct RandomPlay {
    World world;
    Rng rng;
    Frame frame;

    Events step() {
        Events events;
        frame = random_frame(rng, world, frame);
        Rules::step(world, frame, events);
        return events;
    }

    void run(int frames) {
        for (int i = 0; i < frames; ++i) {
            step();
        }
    }
};

void expect_sound_player(const World& world, const Player& player) {
    ASSERT_TRUE(contains(Box{{}, world.arena.size / 2}, player.position));
    ASSERT_EQ(player.alive(), player.health_hp > 0);
    ASSERT_TRUE(player.health_hp >= 0 && player.health_hp <= 100);
    ASSERT_LE(length(player.velocity), 201);
    const auto holds = [&](const Box& box) { return distance(box, player.position) < 19.99f; };
    ASSERT_TRUE(std::ranges::none_of(world.arena.walls, holds));
    for (const Barrier& barrier : world.barriers) {
        ASSERT_FALSE(player.alive() && barrier.team != player.team && holds(barrier.box));
    }
}

void expect_sound_bullets(const World& world) {
    for (const Bullet& bullet : world.bullets) {
        const auto holds = [&](const Box& box) { return contains(box, bullet.position); };
        ASSERT_TRUE(is_finite(bullet.position));
        ASSERT_TRUE(bullet.kind == BulletKind::Smash ||
                    std::ranges::none_of(world.arena.walls, holds));
    }
}

TEST(PentagonProperties, RandomPlayKeepsTheWorldSoundAndNamesNoTwoBulletsAlike) {
    for (const MatchChoices& choices : varied_matches) {
        RandomPlay play{crowded_match(choices), Rng::seeded(choices.seed)};
        std::set<std::uint64_t> keys;
        for (int frame = 0; frame < 1800 && !HasFailure(); ++frame) {
            for (const Event& event : play.step()) {
                const auto* fired = std::get_if<BulletFired>(&event);
                ASSERT_TRUE(fired == nullptr || keys.insert(fired->id.key()).second);
            }
            for (const Player& player : play.world.players) {
                expect_sound_player(play.world, player);
            }
            if (frame % 60 == 0) {
                expect_sound_bullets(play.world);
                EXPECT_EQ(to_string(check_world(play.world)), "");
            }
        }
        EXPECT_GT(keys.size(), 50);
    }
}

TEST(PentagonProperties, SavingLoadingOrRollingBackEqualsNeverStopping) {
    for (const MatchChoices& choices : varied_matches) {
        RandomPlay straight{crowded_match(choices), Rng::seeded(choices.seed)};
        straight.run(400);
        RandomPlay loaded = straight;
        RandomPlay sent = straight;
        loaded.world = Rules::restore(Rules::save(straight.world)).value();
        sent.world = from_snapshot<World>(to_snapshot(straight.world)).value();
        const std::uint64_t at_the_save = Rules::hash(straight.world);
        for (RandomPlay* play : {&straight, &loaded, &sent}) {
            play->run(400);
        }
        EXPECT_NE(Rules::hash(straight.world), at_the_save);
        EXPECT_EQ(Rules::hash(loaded.world), Rules::hash(straight.world));
        EXPECT_EQ(Rules::hash(sent.world), Rules::hash(straight.world));
    }
}

void fly(World& world, Pilot& pilot, int frames) {
    Events events;
    for (int i = 0; i < frames; ++i) {
        Rules::step(world, Rules::autopilot(pilot, world), events);
    }
}

TEST(PentagonProperties, ASavedPilotPlaysOnAsIfItNeverStopped) {
    for (const MatchChoices& choices : varied_matches) {
        World world = crowded_match(choices);
        Pilot pilot = Rules::make_pilot(world);
        for (int leg = 0; leg < 3; ++leg) {
            World loaded = Rules::restore(Rules::save(world)).value();
            Pilot loaded_pilot = Rules::restore_pilot(Rules::save_pilot(pilot), loaded).value();
            fly(world, pilot, 151);
            fly(loaded, loaded_pilot, 151);
            EXPECT_EQ(Rules::hash(loaded), Rules::hash(world));
        }
    }
}

// The same on every compiler and machine. If the first changes, so must `Rules::rules_version`;
// the second also changes with the bots, which replays do not depend on.
TEST(PentagonProperties, HashesArePinned) {
    RandomPlay play{crowded_match(varied_matches[1]), Rng::seeded(1)};
    play.run(1800);
    EXPECT_EQ(hash_text(Rules::hash(play.world)), "c114a347b239468e");

    World world = *Rules::create(*make_setup(varied_matches[3]));
    Pilot pilot = Rules::make_pilot(world);
    fly(world, pilot, 3600);
    EXPECT_EQ(hash_text(Rules::hash(world)), "c23039be6ae8ed65");
}

World busy_world() {
    RandomPlay play{crowded_match({.seed = 5, .players = 4}), Rng::seeded(5)};
    play.run(500);
    return play.world;
}

TEST(PentagonSaves, ADamagedSaveGivesFaults) {
    const std::string save = Rules::save(busy_world());
    std::string edited = save;
    edited.replace(edited.find("\"now\":1000"), 10, "\"now\":1002");

    EXPECT_THAT(to_string(Rules::restore(edited).error()), HasSubstr("hash: does not match"));
    EXPECT_FALSE(Rules::restore(save.substr(0, save.size() / 2)));
    EXPECT_FALSE(Rules::restore(""));
}

TEST(PentagonSaves, AForgedSaveWithAMatchingHashIsRefusedByField) {
    using Forgery = std::pair<std::string_view, std::function<void(World&)>>;
    const std::vector<Forgery> forgeries{
        {"now", [](World& w) { w.now = INT32_MAX; }},
        {"players", [](World& w) { w.players.resize(33); }},
        {"teams", [](World& w) { w.teams.clear(); }},
        {"winner", [](World& w) { w.outcome = Outcome::Won; }},
        {"arena.size", [](World& w) { w.arena.size = {}; }},
        {"arena.walls", [](World& w) { w.arena.walls.erase(w.arena.walls.begin()); }},
        {"arena.walls[4].axis", [](World& w) { w.arena.walls[4].axis = {}; }},
        {"arena.walls[4].half[0]", [](World& w) { w.arena.walls[4].half.x = -50; }},
        {"teams[0].flag_carrier", [](World& w) { w.teams[0].flag_carrier = 9; }},
        {"players[1].id", [](World& w) { w.players[1].id = 40; }},
        {"players[1].team", [](World& w) { w.players[1].team = 4; }},
        {"players[1].position", [](World& w) { w.players[1].position = {}; }},
        {"players[1].health_hp", [](World& w) { w.players[1].health_hp = 101; }},
        {"players[1].input", [](World& w) { w.players[1].input.aim = 5000; }},
        {"players[1].abilities[0].ability",
         [](World& w) { w.players[1].abilities[1].ability = Ability::BigBullet; }},
        {"bullets[0].glued", [](World& w) { w.bullets.at(0).glued = 4; }},
        {"bullets[0].amplified", [](World& w) { w.bullets.at(0).amplified = 9; }},
        {"bullets[0].id.owner", [](World& w) { w.bullets.at(0).id.owner = 4; }},
        {"bullets[0].position", [](World& w) { w.bullets.at(0).position.x = 1e30f; }},
    };
    const World honest = busy_world();
    for (const auto& [path, forge] : forgeries) {
        World world = honest;
        forge(world);
        const Result<World> restored = Rules::restore(Rules::save(world));
        ASSERT_FALSE(restored) << path;
        EXPECT_EQ(restored.error().at(0).path, "world." + std::string(path));
    }
}

/// `value` with a few of its snapshot's bytes changed, if that is still well formed.
template <class T>
std::optional<T> mutated(const T& value, Rng& rng) {
    Bytes bytes = to_snapshot(value);
    for (int changes = rng.between(1, 3); changes > 0; --changes) {
        const std::uint32_t at = rng.below(static_cast<std::uint32_t>(bytes.size()));
        bytes[at] = static_cast<std::uint8_t>(rng.next());
    }
    return from_snapshot<T>(bytes);
}

// Under the sanitizers, this finds any index or range that the checks forgot.
TEST(PentagonSaves, WhateverPassesTheChecksPlaysOn) {
    Rng rng = Rng::seeded(6);
    int played = 0;
    for (const Mode mode : values_of<Mode>) {
        World honest = crowded_match({.seed = 6, .mode = mode, .players = 4});
        Pilot honest_pilot = Rules::make_pilot(honest);
        fly(honest, honest_pilot, 360);
        for (int i = 0; i < 1500; ++i) {
            std::optional<World> world = i % 4 != 0 ? mutated(honest, rng) : honest;
            std::optional<Pilot> pilot = i % 4 == 0 ? mutated(honest_pilot, rng) : honest_pilot;
            if (world && pilot && check_world(*world).empty() &&
                check_pilot(*pilot, *world).empty()) {
                fly(*world, *pilot, 7);
                ASSERT_TRUE(from_snapshot<World>(to_snapshot(*world))) << "not finite, case " << i;
                ++played;
            }
        }
    }
    EXPECT_GT(played, 300);
}

TEST(PentagonSaves, APilotOfAnotherMatchOrWithWildNumbersIsRefused) {
    const World world = busy_world();
    Pilot pilot = Rules::make_pilot(world);
    pilot.minds[2].drift.turns = 1e20f;
    EXPECT_EQ(Rules::restore_pilot(Rules::save_pilot(pilot), world).error().at(0).path,
              "pilot.minds[2].drift.turns");
    pilot.minds.pop_back();
    EXPECT_EQ(Rules::restore_pilot(Rules::save_pilot(pilot), world).error().at(0).path,
              "pilot.minds");
    EXPECT_FALSE(Rules::restore_pilot("[]", world));
}

} // namespace
} // namespace pentaglow::pentagon

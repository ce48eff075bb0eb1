#include "games/pentagon/game.hpp"
#include "support/seeds.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <functional>

namespace pentaglow::pentagon {
namespace {

/// Plays a person's seat, given the seat of the bot that they face.
using Person = std::function<void(Input&, const World&, PlayerId self, PlayerId bot)>;

/// To the end, or to 20 minutes.
World play_match(const pentagon::Setup& setup, const Person& person = {}) {
    World world = Rules::create(setup).value();
    Pilot pilot = Rules::make_pilot(world);
    pilot.drives_people = false;
    for (Events events; world.outcome == Outcome::Unfinished && world.now < seconds(20 * 60);) {
        Frame frame = Rules::autopilot(pilot, world);
        for (const Player& player : world.players) {
            if (!player.bot) {
                person(frame.inputs[player.id], world, player.id, 1 - player.id);
            }
        }
        events.clear();
        Rules::step(world, frame, events);
    }
    return world;
}

using CastCounts = std::array<int, ability_count>;

CastCounts expect_matches_to_end(Mode mode, int players, Difficulty difficulty) {
    std::vector<int> lengths;
    CastCounts casts{};
    int ended = 0;
    for (int seed = 1; seed <= testing::sweep_seeds(); ++seed) {
        const World world = play_match(*make_setup({.seed = static_cast<std::uint64_t>(seed),
                                                    .mode = mode,
                                                    .players = players,
                                                    .difficulty = difficulty}));
        ended += world.outcome != Outcome::Unfinished;
        lengths.push_back(world.now / ticks_per_second);
        for (const Player& player : world.players) {
            std::ranges::transform(casts, player.statistics.casts, casts.begin(), std::plus{});
        }
    }
    std::ranges::sort(lengths);
    fmt::print("{}, {} {} bots: {} of {} ended; median {} s, longest {} s\n", name_of(mode),
               players, name_of(difficulty), ended, lengths.size(), lengths[lengths.size() / 2],
               lengths.back());
    EXPECT_GE(ended, testing::long_run() ? 19 : 3);
    return casts;
}

void sweep_matches(Mode mode, int players) {
    for (const Difficulty difficulty : values_of<Difficulty>) {
        if (!testing::long_run() && difficulty != Difficulty::Normal) {
            continue;
        }
        const CastCounts casts = expect_matches_to_end(mode, players, difficulty);
        // Among few seats, an ability may hardly be dealt.
        if (players * testing::sweep_seeds() >= 64) {
            for (const Ability ability : values_of<Ability>) {
                EXPECT_GT(casts[index_of(ability)], 0) << name_of(ability);
            }
        }
    }
}

TEST(PentagonBalance, DuelsEnd) {
    sweep_matches(Mode::Standard, 2);
}

TEST(PentagonBalance, MatchesOfEightEnd) {
    sweep_matches(Mode::Standard, 8);
}

TEST(PentagonBalance, MatchesOfThirtyTwoEndAndEveryAbilityIsCast) {
    sweep_matches(Mode::Standard, 32);
}

TEST(PentagonBalance, CaptureTheFlagEnds) {
    sweep_matches(Mode::CaptureTheFlag, 8);
}

/// How many of 20 duels `bot` wins, changing seats each time. Duels are short, so all are played
/// in every run.
int duels_won(Difficulty bot, std::optional<Difficulty> rival, std::string_view rival_name,
              const Person& person = {}) {
    int wins = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        pentagon::Setup setup = *make_setup({.seed = seed, .players = 2, .difficulty = bot});
        const std::size_t seat = seed % 2;
        setup.seats[1 - seat].bot = rival;
        wins += play_match(setup, Person(person)).winner == seat;
    }
    fmt::print("{} beats {} in {} of 20 duels\n", name_of(bot), rival_name, wins);
    return wins;
}

void stand_and_fire(Input& input, const World& world, PlayerId self, PlayerId bot) {
    input.aim = aim_toward(world.players[bot].position - world.players[self].position);
    hold(input, 0, true);
}

/// Wanders by the keys and holds fire, aiming shakily at where the bot was a quarter of a second
/// ago. Never dodges, leads or casts, and remembers the shield when half dead.
class Newcomer {
public:
    void operator()(Input& input, const World& world, PlayerId self, PlayerId bot) {
        seen_.push_back(world.players[bot].position);
        const Vec2 offset =
            seen_[std::max<std::size_t>(seen_.size(), 15) - 15] - world.players[self].position;
        if (world.now % milliseconds(700) == 0) {
            const Vec2 way =
                direction({rng_.unit()}) + (length(offset) > 350 ? normalized(offset) : Vec2{});
            hold(input, move_from_keys(way.y > 0.4, way.x < -0.4, way.y < -0.4, way.x > 0.4), true);
            held_ = input.ticks[0];
            shake_ = degrees(rng_.uniform(-6, 6));
            if (world.players[self].health_hp <= 50) {
                press_shield(input);
            }
        }
        input.ticks.fill(held_);
        input.aim = aim_toward(rotated(offset, direction(shake_)));
    }

private:
    Rng rng_ = Rng::seeded(1);
    std::vector<Vec2> seen_;
    TickInput held_;
    Angle shake_;
};

TEST(PentagonBalance, HardBeatsNormal) {
    EXPECT_GE(duels_won(Difficulty::Hard, Difficulty::Normal, "normal"), 14);
}

TEST(PentagonBalance, NormalBeatsEasy) {
    EXPECT_GE(duels_won(Difficulty::Normal, Difficulty::Easy, "easy"), 14);
}

TEST(PentagonBalance, EasyBeatsAShooterWhoStandsStill) {
    EXPECT_GE(duels_won(Difficulty::Easy, {}, "a standing shooter", stand_and_fire), 14);
}

TEST(PentagonBalance, AScriptedNewcomerHoldsTheirOwnAgainstEasyButNotNormal) {
    EXPECT_LE(duels_won(Difficulty::Easy, {}, "a scripted newcomer", Newcomer{}), 10);
    EXPECT_GE(duels_won(Difficulty::Normal, {}, "a scripted newcomer", Newcomer{}), 14);
}

} // namespace
} // namespace pentaglow::pentagon

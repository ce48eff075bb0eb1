#include "games/breakout/game.hpp"
#include "games/breakout/random_frames.hpp"
#include "games/pentagon/game.hpp"
#include "games/pentagon/random_frames.hpp"
#include "games/survivors/game.hpp"
#include "games/survivors/random_frames.hpp"
#include "storage/playback.hpp"
#include "storage/recorder.hpp"
#include "storage/save.hpp"
#include "support/faults.hpp"

#include <gtest/gtest.h>

namespace pentaglow::storage {
namespace {

pentagon::Setup setup_of(pentagon::Rules, std::uint64_t seed) {
    return pentagon::make_setup({.seed = seed,
                                 .mode = values_of<pentagon::Mode>[seed % 2],
                                 .players = static_cast<int>(2 + seed)})
        .value();
}
breakout::Setup setup_of(breakout::Rules, std::uint64_t seed) {
    return {.seed = seed};
}
// With a draft at every gem.
survivors::Options setup_of(survivors::Rules, std::uint64_t seed) {
    return {.seed = seed, .hero = {.magnet = 500}, .curve = {1}, .pace = 3};
}

template <Game G>
class RealGames : public ::testing::Test {
protected:
    static constexpr int frames_a_second = G::ticks_per_second / G::ticks_per_frame;

    struct Recording {
        std::string file;
        std::vector<std::uint64_t> hashes; ///< After 0, 1, 2... frames.
    };

    static Recording random_play(std::uint64_t seed, int seconds) {
        Rng rng = Rng::seeded(seed);
        typename G::World world = G::create(setup_of(G{}, seed)).value();
        Recorder<G> recorder(world, {.keyframe_seconds = 7});
        std::vector<std::uint64_t> hashes{G::hash(world)};
        typename G::Frame frame{};
        typename G::Events events;
        for (int i = 0; i < seconds * frames_a_second; ++i) {
            frame = random_frame(rng, world, frame);
            G::step(world, frame, events);
            recorder.record(frame, world);
            hashes.push_back(G::hash(world));
        }
        return {write_replay(recorder.replay(world)).value(), hashes};
    }

    static Result<Playback<G>> open(std::string_view file) {
        return read_replay(file).and_then(Playback<G>::open);
    }
};

struct GameName {
    template <Game G>
    static std::string GetName(int) { // NOLINT(readability-identifier-naming): GoogleTest's name.
        return std::string(G::name);
    }
};

using AllGames = ::testing::Types<pentagon::Rules, breakout::Rules, survivors::Rules>;
TYPED_TEST_SUITE(RealGames, AllGames, GameName);

// Each differs from `setup` in what a window sizes its tables by.
void enlarge(pentagon::Setup& setup) {
    setup.seats.push_back(setup.seats.front());
}
void enlarge(breakout::Setup& setup) {
    setup.levels.list.push_back(setup.levels.list.front());
}
void enlarge(survivors::Options& options) {
    options.set.enemies.push_back({.id = "rat"});
}

TYPED_TEST(RealGames, KeyframesSplicedFromTwoGamesAreRefused) {
    const auto replay_of = [](const auto& setup) {
        const auto world = TypeParam::create(setup).value();
        return Recorder<TypeParam>(world).replay(world);
    };
    auto setup = setup_of(TypeParam{}, 2);
    const Replay small = replay_of(setup);
    enlarge(setup);
    Replay spliced = replay_of(setup);
    spliced.segments.insert(spliced.segments.begin(), small.segments.front());

    EXPECT_EQ(testing::faults_of(Playback<TypeParam>::open(spliced)),
              "segments[1].keyframe: is from another game than the first keyframe");
}

TYPED_TEST(RealGames, AReplayOfRandomInputsGivesTheSameHashAtEveryFrame) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const auto [file, hashes] = this->random_play(seed, 20);
        auto playback = this->open(file);
        ASSERT_EQ(testing::faults_of(playback), "no fault") << "seed " << seed;
        std::vector<std::uint64_t> replayed{TypeParam::hash(playback->world())};
        EXPECT_TRUE(verify(*playback, [&](const auto&) {
            replayed.push_back(TypeParam::hash(playback->world()));
        }));
        EXPECT_TRUE(replayed == hashes) << "seed " << seed;
        EXPECT_NE(hashes.front(), hashes.back());
    }
}

TYPED_TEST(RealGames, SeekingReachesTheWorldThatWasPlayed) {
    const auto [file, hashes] = this->random_play(7, 16);
    auto playback = this->open(file).value();
    Rng rng = Rng::seeded(7);
    for (int i = 0; i < 8; ++i) {
        const int target = rng.between(0, playback.length());
        playback.seek(target);
        EXPECT_EQ(TypeParam::hash(playback.world()), hashes.at(target)) << "frame " << target;
    }
}

TYPED_TEST(RealGames, AReplayWithAChangedCharacterGivesFaults) {
    const std::string whole = this->random_play(2, 4).file;
    Rng rng = Rng::seeded(2);
    for (int trial = 0; trial < 60; ++trial) {
        std::string damaged = whole;
        const std::size_t at = rng.below(whole.size());
        damaged[at] = damaged[at] == '7' ? 'k' : '7';
        // The last digit of base64 or of a zlib stream has bits that mean nothing.
        if (auto playback = this->open(damaged); playback && verify(*playback)) {
            EXPECT_NE(whole.substr(at, 12).find('"'), std::string::npos) << "byte " << at;
            EXPECT_EQ(TypeParam::hash(playback->world()), read_replay(whole)->result.hash);
        }
        EXPECT_FALSE(read_replay(whole.substr(0, std::min(at, whole.rfind('}')))));
    }
}

TYPED_TEST(RealGames, OtherFramesUnderASoundChecksumFailVerification) {
    const Replay other = read_replay(this->random_play(5, 6).file).value();
    Replay replay = read_replay(this->random_play(3, 6).file).value();
    replay.segments[0].frames = other.segments[0].frames;
    auto playback = Playback<TypeParam>::open(replay);
    EXPECT_FALSE(playback && verify(*playback));
}

TYPED_TEST(RealGames, ASavedPilotFliesOnAsIfItHadNeverStopped) {
    using G = TypeParam;
    const auto fly = [](SavedGame<G>& game, int frames) {
        for (typename G::Events events; frames > 0; --frames) {
            G::step(game.world, G::autopilot(game.pilot, game.world), events);
        }
    };
    const typename G::World start = G::create(setup_of(G{}, 2)).value();
    SavedGame<G> unbroken{start, G::make_pilot(start)};
    fly(unbroken, 6 * this->frames_a_second + 1);
    SavedGame<G> loaded = load_game<G>(save_game<G>(unbroken.world, unbroken.pilot)).value();

    fly(unbroken, 3 * this->frames_a_second);
    fly(loaded, 3 * this->frames_a_second);
    EXPECT_EQ(save_game<G>(loaded.world, loaded.pilot),
              save_game<G>(unbroken.world, unbroken.pilot));
    EXPECT_EQ(G::hash(load_game<G>(G::save(start)).value().world), G::hash(start));
}

} // namespace
} // namespace pentaglow::storage

#include "storage/playback.hpp"
#include "storage/recorder.hpp"
#include "storage/save.hpp"
#include "storage/walk_game.hpp"
#include "support/faults.hpp"

#include <gmock/gmock.h>

namespace pentaglow::storage {
namespace {

using ::testing::ElementsAre;
using testing::faults_of;
using ::testing::HasSubstr;
using ::testing::StartsWith;
using FirstWalk = Walk<1>;
using LaterWalk = Walk<2>;

// Strides of 1, 2, 3 and so on, with a keyframe every 10 frames and a hash every 2.
Replay walk_of(int frames) {
    Walker world{.seed = UINT64_MAX};
    Recorder<FirstWalk> recorder(world, {.keyframe_seconds = 2, .hash_ticks = 4});
    FirstWalk::Events events;
    for (int stride = 1; stride <= frames; ++stride) {
        FirstWalk::step(world, stride, events);
        recorder.record(stride, world);
    }
    return recorder.replay(world);
}

int place_after(int frames) {
    return frames * (frames + 1) / 2;
}

// All that stands between a file and its verified end.
std::string verifying(std::string_view text) {
    auto playback = read_replay(text).and_then(Playback<FirstWalk>::open);
    return playback ? faults_of(verify(*playback)) : faults_of(playback);
}

std::string verifying_with(const char* pointer, const Json& value) {
    Json file = Json::parse(write_replay(walk_of(25)).value());
    file[Json::json_pointer(pointer)] = value;
    return verifying(file.dump());
}

TEST(Replays, OfAnyLengthSurviveTheirFileAndPlayToTheirEnd) {
    for (const int frames : {0, 1, 9, 10, 11, 20, 25}) {
        const Replay replay = walk_of(frames);
        EXPECT_EQ(read_replay(write_replay(replay).value()), replay);

        auto playback = Playback<FirstWalk>::open(replay).value();
        EXPECT_EQ(playback.length(), frames);
        EXPECT_EQ(faults_of(verify(playback)), "no fault");
        EXPECT_TRUE(playback.finished());
        EXPECT_EQ(playback.world(), (Walker{UINT64_MAX, 2 * frames, place_after(frames)}));
    }
}

TEST(Replays, AFileSaysWhatItHolds) {
    const std::string text = write_replay(walk_of(25)).value();
    const Json file = Json::parse(text);
    EXPECT_THAT(text, StartsWith("{\n \"format\": \"pentaglow-replay\",\n \"version\": 1,"));
    EXPECT_EQ(file["seed"], "18446744073709551615");
    EXPECT_EQ(file["result"]["ticks"], 50);
    std::vector<int> ticks;
    for (const Json& segment : file["segments"]) {
        ticks.push_back(segment["tick"]);
    }
    EXPECT_THAT(ticks, ElementsAre(0, 20, 40, 50));
}

TEST(Replays, StepsGiveTheirEventsAndStopAtTheEnd) {
    auto playback = Playback<FirstWalk>::open(walk_of(3)).value();
    FirstWalk::Events events;
    for (int i = 0; i < 5; ++i) {
        playback.step(events);
    }
    EXPECT_THAT(events, ElementsAre(1, 3, 6));
    EXPECT_EQ(playback.frame(), 3);
}

TEST(Replays, SeekingEitherWayEqualsPlayingFromTheStart) {
    auto playback = Playback<FirstWalk>::open(walk_of(25)).value();
    for (const int target : {13, 17, 12, 10, 25, 0, 24, 9, -5, 99}) {
        playback.seek(target);
        const int reached = std::clamp(target, 0, 25);
        EXPECT_EQ(playback.position(), reached);
        EXPECT_EQ(playback.world().place, place_after(reached));
    }
    EXPECT_EQ(playback.divergence(), std::nullopt);
}

TEST(Replays, VerifyingNamesTheFirstTickThatDiffers) {
    Replay replay = walk_of(25);
    Bytes coded = inflate(replay.segments[1].frames).value();
    coded[4] = 0; // Frame 15 repeats the stride before it.
    replay.segments[1].frames = deflate(coded);
    EXPECT_EQ(verifying(write_replay(replay).value()),
              "tick 32: the game differs from the recording; they last agreed at tick 28");
}

TEST(Replays, AKeyframeThatPlayDoesNotReachIsADifference) {
    Replay replay = walk_of(25);
    const std::string save = FirstWalk::save({UINT64_MAX, 20, 999});
    replay.segments[1].keyframe = deflate(Bytes(save.begin(), save.end()));
    EXPECT_THAT(verifying(write_replay(replay).value()), StartsWith("tick 20: "));
}

TEST(Replays, UnderLaterRulesEachKeyframeAnchorsPlayAgain) {
    auto playback = Playback<LaterWalk>::open(walk_of(25)).value();
    EXPECT_TRUE(playback.has_earlier_rules());
    std::vector<int> places{0};
    for (LaterWalk::Events events; !playback.finished(); places.push_back(playback.world().place)) {
        playback.step(events);
    }
    EXPECT_EQ(places.at(9), 2 * place_after(9));
    EXPECT_EQ(places.at(10), place_after(10));
    EXPECT_EQ(places.at(11), place_after(10) + 2 * 11);
    EXPECT_EQ(places.at(25), place_after(25));
    EXPECT_EQ(playback.divergence(), std::nullopt);
}

TEST(Replays, WhatIsNewerIsRefusedByName) {
    EXPECT_EQ(verifying_with("/version", 2), "version: 2 is from a newer Pentaglow; this one reads "
                                             "pentaglow-replay up to version 1");
    EXPECT_EQ(verifying_with("/rules", 2),
              "rules: 2 is from a newer Pentaglow; this one plays walk rules 1");
}

TEST(Replays, EachKindOfDamageIsNamedWithItsPath) {
    const std::vector<std::tuple<const char*, Json, const char*>> cases{
        {"/game", "chess", "game: this is a replay of \"chess\", not walk"},
        {"/seed", "5", "seed: the first keyframe has 18446744073709551615"},
        {"/result/ticks", 51, "result: does not match the last keyframe"},
        {"/result/outcome", "won", "result: does not match the last keyframe"},
        {"/result/hash", "0123456789abcdef", "result: does not match the last keyframe"},
        {"/result/hash", "12", "result.hash: must be 16 lower-case hexadecimal digits"},
        {"/hash_every", 0, "hash_every: must be from 1"},
        {"/segments", Json::array(), "segments: must not be empty"},
        {"/segments/1", 7, "segments[1]: must be an object"},
        {"/segments/1/tick", 21, "segments[1].tick: its keyframe has 20"},
        {"/segments/1/frame_count", 11, "segments[1].frames: does not hold exactly 11 frames"},
        {"/segments/1/frame_count", 12, "segments[1].hashes: has 40 bytes, but 12 frames need 48"},
        {"/segments/3/frame_count", 1, "segments[3]: has frames but no segment after it"},
        {"/segments/1/frames/zlib", "!", "segments[1].frames.zlib: is not base64"},
        {"/segments/1/frames/zlib", "", "segments[1].frames: does not inflate"},
        {"/segments/2/keyframe/size", 200'000'000, "segments[2].keyframe: does not inflate"},
    };
    for (const auto& [pointer, value, fault] : cases) {
        EXPECT_THAT(verifying_with(pointer, value), StartsWith(fault));
    }
}

TEST(Replays, OneThatCouldNotBeReadBackIsNotWritten) {
    Replay replay = walk_of(25);
    replay.segments[0].frame_count = 12'000'000;
    EXPECT_EQ(faults_of(write_replay(replay)), "segments: 12000015 frames; the limit is 12000000");
}

TEST(Replays, OneThatWouldInflatePastTheLimitIsRefusedUnopened) {
    Json file = Json::parse(write_replay(walk_of(50)).value());
    for (Json& segment : file["segments"]) {
        segment["keyframe"]["size"] = 200'000'000;
    }
    EXPECT_THAT(faults_of(read_replay(file.dump())), HasSubstr("bytes when inflated; the limit"));
}

TEST(Saves, KeepThePilotBesideTheWorld) {
    const std::string text = save_game<FirstWalk>({1, 2, 3}, 44);
    EXPECT_EQ(Json::parse(text)["pilot"], 44);
    EXPECT_EQ(load_game<FirstWalk>(text).value().world, (Walker{1, 2, 3}));
    EXPECT_EQ(load_game<FirstWalk>(text).value().pilot, 44);
}

TEST(Saves, WithNoPilotGetANewOne) {
    EXPECT_EQ(load_game<FirstWalk>(FirstWalk::save({1, 2, 3})).value().pilot, 0);
}

TEST(Saves, FromEarlierRulesKeepTheirPilotOnlyIfItStillFits) {
    EXPECT_EQ(load_game<LaterWalk>(add_pilot(FirstWalk::save({}), "44")).value().pilot, 44);
    EXPECT_EQ(load_game<LaterWalk>(add_pilot(FirstWalk::save({}), "[]")).value().pilot, 0);
}

TEST(Saves, ADamagedPilotIsNamed) {
    EXPECT_EQ(faults_of(load_game<FirstWalk>(add_pilot(FirstWalk::save({}), "[]"))),
              "pilot: must be a whole number, not a list");
    EXPECT_EQ(pilot_faults({{"bots[1]", "a"}, {"pilot.goal", "b"}, {"[2]", "c"}}),
              (Faults{{"pilot.bots[1]", "a"}, {"pilot.goal", "b"}, {"pilot[2]", "c"}}));
}

} // namespace
} // namespace pentaglow::storage

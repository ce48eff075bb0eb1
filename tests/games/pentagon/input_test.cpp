#include "games/pentagon/random_frames.hpp"
#include "games/pentagon/scene.hpp"

#include <limits>
#include <set>

namespace pentaglow::pentagon {
namespace {

Bytes coded(const Frame& frame, const Frame& previous) {
    ByteWriter out;
    Rules::encode(out, frame, previous);
    return out.take();
}

TEST(PentagonInput, KeysGiveEightDirectionsAndAStickSixtyFour) {
    std::set<Move> by_keys;
    for (int keys = 0; keys < 16; ++keys) {
        by_keys.insert(move_from_keys(keys & 1, keys & 2, keys & 4, keys & 8));
    }
    EXPECT_THAT(by_keys, ::testing::ElementsAre(0, 1, 9, 17, 25, 33, 41, 49, 57));

    std::set<Move> by_stick;
    for (int degree = 0; degree < 360; ++degree) {
        const Vec2 tilt = direction(degrees(degree));
        by_stick.insert(move_from_stick(tilt * 0.5f, 0.2f));
        EXPECT_THAT(move_vector(move_from_stick(tilt)), is_near(tilt, 0.05f));
    }
    EXPECT_EQ(by_stick.size(), 64);
    EXPECT_EQ(move_from_stick({0.1f, 0.1f}, 0.2f), 0);
}

TEST(PentagonInput, AimHasTwelveBitsAndTheCursorStaysInTheView) {
    EXPECT_EQ(aim_toward({0, 5}), 1024);
    EXPECT_EQ(aim_toward({1000, -1.5f}), 4095);
    EXPECT_EQ(aim_toward({1000, -0.1f}), 0);
    EXPECT_EQ(aim_toward({}), 0);
    EXPECT_EQ(cursor_at({10.4f, -10.6f}), (Cursor{10, -11}));
    EXPECT_EQ(cursor_at({-1e30f, 401}), (Cursor{-750, 400}));
}

TEST(PentagonInput, ABrokenDeviceGivesNeutralInput) {
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    EXPECT_EQ(move_from_stick({nan, 0}), 0);
    EXPECT_EQ(aim_toward({nan, nan}), 0);
    EXPECT_EQ(cursor_at({nan, 3}), (Cursor{0, 3}));
}

TEST(PentagonInput, ARepeatedFramePressesNothingAndCountersWrapRound) {
    Scene scene{{0, {0, 0}, Ability::BigBullet}, {1, far_away}};
    for (int presses = 0; presses < 20; ++presses) {
        scene.cast_at(0, {100, 0});
        scene.run_for(10);
    }
    EXPECT_EQ(scene.all<AbilityCast>().size(), 1);
    EXPECT_EQ(scene.all<CastRefused>().size(), 19);
}

TEST(PentagonCoding, FramesSurviveInOneStream) {
    const World world = Scene(MatchChoices{.players = 32}).world;
    Rng rng = Rng::seeded(1);
    std::vector<Frame> frames{Frame{}};
    ByteWriter out;
    for (int i = 0; i < 3000; ++i) {
        frames.push_back(random_frame(rng, world, frames.back()));
        Rules::encode(out, frames[i + 1], frames[i]);
    }
    ByteReader in(out.bytes());
    for (int i = 0; i < 3000; ++i) {
        ASSERT_EQ(Rules::decode(in, frames[i]), frames[i + 1]) << i;
    }
    EXPECT_TRUE(in.ok());
    EXPECT_EQ(in.remaining(), 0);
}

TEST(PentagonCoding, EveryTurnOfTheAimSurvives) {
    Frame previous;
    previous.inputs[0].aim = 4090;
    for (Frame frame; frame.inputs[0].aim < 4096; ++frame.inputs[0].aim) {
        const Bytes bytes = coded(frame, previous);
        ByteReader in(bytes);
        ASSERT_EQ(Rules::decode(in, previous), frame);
    }
}

TEST(PentagonCoding, TheBitsAreFixed) {
    Frame frame;
    EXPECT_EQ(coded(frame, frame), Bytes{0});

    // One seat (100000), changed (1), a 4-bit turn (10) of 3 + 8 (1101), then three noes.
    frame.inputs[0].aim = 3;
    EXPECT_EQ(coded(frame, {}), (Bytes{0b1100'0001, 0b0001'0110}));
}

TEST(PentagonCoding, ABusyPlayerCostsAboutAByteAndAHalfAFrame) {
    World world = *Rules::create(*make_setup({.seed = 1, .players = 32}));
    Pilot pilot = Rules::make_pilot(world);
    Frame previous;
    Events events;
    double bytes = 0;
    double player_frames = 0;
    while (world.now < seconds(10)) {
        const Frame frame = Rules::autopilot(pilot, world);
        if (world.now >= 0) {
            bytes += coded(frame, previous).size();
            player_frames += std::ranges::count_if(world.players, &Player::alive);
        }
        Rules::step(world, frame, events);
        previous = frame;
    }
    EXPECT_LT(bytes / player_frames, 1.6);
}

TEST(PentagonCoding, NumbersOutOfRangePlayTheSameBeforeAndAfterCoding) {
    Frame wild;
    wild.inputs[0] = {{{{200, true}, {64, false}}}, 60'000, 250, 99, 0, {-30'000, 30'000}};
    wild.inputs[1] = {.cast_presses = 1, .slot = 77};
    wild.commands.assign(100, {CommandKind::TakeOver, 90});
    wild.commands.push_back({CommandKind::Leave, 0});
    const Bytes bytes = coded(wild, {});
    ByteReader in(bytes);

    Scene sender{{0, {0, 0}, Ability::Teleportation}, {1, far_away}};
    Scene receiver = sender;
    sender.frame = wild;
    receiver.frame = Rules::decode(in, {});
    sender.step();
    receiver.step();
    EXPECT_TRUE(in.ok());
    EXPECT_THAT(sender.player(0).position, is_near({-750, 400}, 2));
    EXPECT_EQ(Rules::hash(sender.world), Rules::hash(receiver.world));
}

TEST(PentagonCoding, AnyBytesDecodeToAFrameThatTheStepTakes) {
    Rng rng = Rng::seeded(2);
    const World start = Scene(MatchChoices{.mode = Mode::CaptureTheFlag, .players = 32}).world;
    World world = start;
    Frame frame;
    int accepted = 0;
    for (int i = 0; i < 3000; ++i) {
        Bytes bytes(rng.below(200));
        std::ranges::generate(bytes, [&] { return static_cast<std::uint8_t>(rng.next()); });
        ByteReader in(bytes);
        frame = Rules::decode(in, frame);
        accepted += in.ok();
        for (const Input& input : frame.inputs) {
            ASSERT_EQ(input, in_range(input));
        }
        Events events;
        Rules::step(world, frame, events);
        world = world.outcome == Outcome::Unfinished ? world : start;
    }
    EXPECT_GT(accepted, 100);
}

TEST(PentagonCoding, ACutFrameFailsTheReader) {
    Frame frame{.commands = {{CommandKind::Leave, 3}}};
    press_cast(frame.inputs[31], 2, {100, -100});
    const Bytes bytes = coded(frame, {});
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        ByteReader in({bytes.data(), size});
        Rules::decode(in, {});
        EXPECT_FALSE(in.ok()) << size;
    }
}

} // namespace
} // namespace pentaglow::pentagon

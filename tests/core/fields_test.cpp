#include "core/json_fields.hpp"
#include "core/rng.hpp"
#include "core/snapshot.hpp"

#include <gtest/gtest.h>

namespace pentaglow {
namespace {

enum class Mood : std::uint8_t { Calm, Cross };
constexpr auto enum_names(Mood) {
    return names("calm", "cross");
}

struct Resting {
    bool operator==(const Resting&) const = default;
};

struct Walking {
    Vec2 goal;
    bool operator==(const Walking&) const = default;
    PENTAGLOW_FIELDS(goal)
};

struct Creature {
    std::string name;
    Mood mood{};
    bool awake = false;
    std::int16_t debt = 0;
    double age = 0;
    Rng rng;
    std::optional<float> speed;
    std::array<std::uint8_t, 2> legs{};
    std::vector<std::variant<Resting, Walking>> plans;

    bool operator==(const Creature&) const = default;
    PENTAGLOW_FIELDS(name, mood, awake, debt, age, rng, speed, legs, plans)
};

Creature sample_creature() {
    return {"Zoë", Mood::Cross, true,
            -300,  0.1,         {UINT64_MAX},
            0.1f,  {2, 255},    {Walking{{1.5f, -2}}, Resting{}}};
}

TEST(Fields, JsonUsesFieldAndEnumNamesAndQuotes64BitValues) {
    EXPECT_EQ(write_json(sample_creature()), Json::parse(R"({
        "name": "Zoë", "mood": "cross", "awake": true, "debt": -300, "age": 0.1,
        "rng": {"state": "18446744073709551615"}, "speed": 0.100000001490116119384765625,
        "legs": [2, 255], "plans": [[1, {"goal": [1.5, -2]}], [0, {}]]})"));
}

TEST(Fields, JsonAndSnapshotGiveTheValueBack) {
    EXPECT_EQ(parse_json<Creature>(write_json(sample_creature()).dump()), sample_creature());
    EXPECT_EQ(from_snapshot<Creature>(to_snapshot(sample_creature())), sample_creature());
}

TEST(Fields, JsonNamesEveryFaultWithItsPath) {
    Json json = write_json(sample_creature());
    json["debt"] = 40000;
    json["plans"][0][1]["goal"] = Json::array({1});
    json.erase("age");

    EXPECT_EQ(to_string(parse_json<Creature>(json.dump(), "pet").error()),
              "pet.debt: must be from -32768 to 32767, not 40000\n"
              "pet.age: is missing\n"
              "pet.plans[0][1].goal: has 1 items; it needs 2");
}

TEST(Fields, SnapshotsAreLittleEndianIeee) {
    EXPECT_EQ(to_snapshot(Walking{{1, -2}}), (Bytes{0, 0, 0x80, 0x3F, 0, 0, 0, 0xC0}));
}

TEST(Fields, ACutOrPaddedSnapshotIsRefused) {
    Bytes bytes = to_snapshot(sample_creature());
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        EXPECT_FALSE(from_snapshot<Creature>(std::span(bytes).first(size))) << size;
    }
    bytes.push_back(0);
    EXPECT_FALSE(from_snapshot<Creature>(bytes));
}

TEST(Fields, ASnapshotWithNaNOrAnUnknownEnumIsRefused) {
    EXPECT_FALSE(from_snapshot<float>(Bytes{0, 0, 0xC0, 0x7F}));
    EXPECT_FALSE(from_snapshot<Mood>(Bytes{2}));
}

TEST(Fields, TheHashSeesNestedChangesButNotTheSignOfZero) {
    Creature changed = sample_creature();
    std::get<Walking>(changed.plans[0]).goal.y = 2;

    EXPECT_NE(hash_of(changed), hash_of(sample_creature()));
    EXPECT_EQ(hash_of(-0.f), hash_of(0.f));
}

} // namespace
} // namespace pentaglow

#include "games/pentagon/scene.hpp"

#include <set>

namespace pentaglow::pentagon {
namespace {

std::string faults_of(const MatchChoices& choices) {
    return to_string(make_setup(choices).error());
}

TEST(PentagonSetup, SeatsGoRoundTheTeamsAndSeatZeroMayBeAPerson) {
    const pentagon::Setup setup = *make_setup({.seed = 9,
                                               .players = 5,
                                               .teams = 2,
                                               .ability = Ability::Laser,
                                               .difficulty = Difficulty::Hard,
                                               .person = true,
                                               .time_limit_seconds = 90});
    EXPECT_EQ(setup.seats.at(0), (Seat{0, Ability::Laser, std::nullopt}));
    for (std::size_t i = 1; i < 5; ++i) {
        EXPECT_EQ(setup.seats.at(i).team, i % 2);
        EXPECT_EQ(setup.seats.at(i).bot, Difficulty::Hard);
    }
    EXPECT_EQ(Rules::create(setup)->time_limit, 90 * 120);
    EXPECT_EQ(Rules::create(*make_setup({.players = 7}))->teams.size(), 7);
    EXPECT_EQ(Rules::create(*make_setup({.mode = Mode::CaptureTheFlag}))->teams.size(), 2);
}

TEST(PentagonSetup, TenSeatsGetAllTenAbilitiesAndSeedsDealDifferently) {
    std::set<Ability> second_seats;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const auto setup = make_setup({.seed = seed, .players = 10, .ability = Ability::Barrier});
        std::set<Ability> dealt;
        for (const Seat& seat : setup->seats) {
            dealt.insert(seat.ability);
        }
        EXPECT_EQ(dealt.size(), 10);
        second_seats.insert(setup->seats[1].ability);
    }
    EXPECT_EQ(second_seats.size(), 9);
}

TEST(PentagonSetup, BadChoicesAreNamed) {
    EXPECT_EQ(faults_of({.players = 33, .time_limit_seconds = 0}),
              "players: a match takes 2 to 32 players, not 33\n"
              "time_limit_seconds: must be from 1 to 86400, not 0");
    EXPECT_EQ(faults_of({.players = 3, .teams = 4}), "teams: 3 players cannot fill 4 teams");
    EXPECT_EQ(faults_of({.teams = 1}), "teams: a match takes at least 2 teams, not 1");
    EXPECT_EQ(faults_of({.teams = -2}), "teams: a match takes at least 2 teams, not -2");
    EXPECT_EQ(faults_of({.mode = Mode::CaptureTheFlag, .teams = 3}),
              "teams: Capture the Flag takes 2 teams, not 3");
}

TEST(PentagonSetup, CreateNamesEveryFault) {
    const auto faults = [](const pentagon::Setup& setup) {
        return to_string(Rules::create(setup).error());
    };
    EXPECT_EQ(faults({}), "seats: a match takes 2 to 32 players, not 0");
    EXPECT_EQ(faults({.time_limit_seconds = -5, .seats = {{0}, {0}}}),
              "time_limit_seconds: must be from 1 to 86400, not -5\n"
              "seats: a match takes at least 2 teams, not 1");
    EXPECT_THAT(faults({.seats = {{0}, {200}}}), ::testing::HasSubstr("team 1 has none"));
    EXPECT_EQ(faults({.seats = {{0}, {1, static_cast<Ability>(10)}}}),
              "seats[1].ability: has no value 10");
}

TEST(PentagonSetup, EveryAbilityAndRefusalHasWordsOfItsOwn) {
    std::set<std::string_view> texts{""};
    for (const Ability ability : values_of<Ability>) {
        EXPECT_TRUE(texts.insert(info_of(ability).title).second);
        EXPECT_TRUE(texts.insert(info_of(ability).description).second);
    }
    for (const Refusal refusal : values_of<Refusal>) {
        EXPECT_TRUE(texts.insert(explain(refusal)).second);
    }
    EXPECT_EQ(info_of(Ability::SmashBullet).title, "Smash Bullet");
}

} // namespace
} // namespace pentaglow::pentagon

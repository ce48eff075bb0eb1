#include "games/pentagon/minimap.hpp"
#include "games/pentagon/scene.hpp"

namespace pentaglow::pentagon {
namespace {

/// Whether a pentagon can get from the first start to all the others, by a flood over cells of 10.
bool starts_are_connected(const World& world) {
    const int side = static_cast<int>(world.arena.size.x / 10);
    const auto cell = [&](float at) {
        return static_cast<int>((at + world.arena.size.x / 2) / 10);
    };
    enum Ground : std::uint8_t { Open, Blocked, Reached };
    std::vector<Ground> ground(static_cast<std::size_t>(side) * side, Open);
    for (const Box& wall : world.arena.walls) {
        const Vec2 low = wall.centre - upright_half(wall) - Vec2{20, 20};
        const Vec2 high = wall.centre + upright_half(wall) + Vec2{20, 20};
        for (int y = std::max(0, cell(low.y)); y <= std::min(side - 1, cell(high.y)); ++y) {
            for (int x = std::max(0, cell(low.x)); x <= std::min(side - 1, cell(high.x)); ++x) {
                const Vec2 middle = Vec2{x * 10.f + 5, y * 10.f + 5} - world.arena.size / 2;
                if (distance(wall, middle) < 21) {
                    ground[y * side + x] = Blocked;
                }
            }
        }
    }
    const auto start_of = [&](const Team& team) {
        return cell(team.start.y) * side + cell(team.start.x);
    };
    for (std::vector<int> open{start_of(world.teams[0])}; !open.empty();) {
        const int at = open.back();
        open.pop_back();
        if (ground[at] == Open) {
            ground[at] = Reached;
            open.insert(open.end(), {at - 1, at + 1, at - side, at + side});
        }
    }
    return std::ranges::all_of(world.teams,
                               [&](const Team& team) { return ground[start_of(team)] == Reached; });
}

TEST(PentagonRules, P36_TheArenaGrowsWithThePlayersAndItsStartsAreConnected) {
    for (const auto& [players, side, blocks] :
         {std::tuple{2, 1000, 2}, {3, 2000, 8}, {6, 3000, 18}, {32, 6477, 84}}) {
        for (std::uint64_t seed = 1; seed <= 2; ++seed) {
            const World world = Scene(MatchChoices{.seed = seed, .players = players}).world;
            EXPECT_THAT(world.arena.size, is_near(Vec2{1, 1} * side, 0));
            EXPECT_EQ(world.arena.walls.size(), 4 + 1 + blocks);
            EXPECT_TRUE(starts_are_connected(world)) << players << " players, seed " << seed;
        }
    }
}

void expect_spacing(const World& world) {
    const std::vector<Box>& walls = world.arena.walls;
    for (std::size_t i = 4; i < walls.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            EXPECT_GE(gap_between(corners(walls[i]), corners(walls[j])), 60);
        }
    }
    for (const Team& team : world.teams) {
        for (const Box& wall : walls) {
            EXPECT_GE(distance(wall, team.start), 40);
        }
        const auto crowds = [&](const Team& other) {
            return distance(team.start, other.start) < 400;
        };
        EXPECT_EQ(std::ranges::count_if(world.teams, crowds), 1);
    }
}

TEST(PentagonRules, BlocksAndStartsKeepTheirDistanceAndTeamsShareAStart) {
    for (int players = 2; players <= 32; players += 3) {
        const auto seed = static_cast<std::uint64_t>(players);
        expect_spacing(Scene(MatchChoices{.seed = seed, .players = players}).world);
    }
    const World world = Scene(MatchChoices{.players = 6, .teams = 3}).world;
    EXPECT_EQ(world.players[1].position, world.players[4].position);
    EXPECT_THAT(corners(world.arena.walls[4]),
                ::testing::UnorderedElementsAre(is_near({70.71f, 0}), is_near({-70.71f, 0}),
                                                is_near({0, 70.71f}), is_near({0, -70.71f})));
}

TEST(PentagonRules, P38_DyingOnOneTickIsADraw) {
    Scene scene{{0, {0, 0}, {}, 10}, {1, {35, 0}, {}, 10}};
    scene.click_at(0, {35, 0});
    scene.shoot_at(1, {0, 0});

    EXPECT_EQ(scene.world.outcome, Outcome::Draw);
    EXPECT_EQ(scene.all<MatchEnded>().at(0).winner, std::nullopt);
}

TEST(PentagonRules, P38_OutlivingTheRestByATickWinsForTheWholeTeam) {
    // Seat 1 has further to shoot: its bullet would land on the tick after seat 0's.
    Scene scene{{0, {0, 0}, {}, 10}, {1, {200, 0}, {}, 10}, {0, far_away}};
    scene.command(CommandKind::Leave, 2);
    scene.aim_at(1, {0, 0});
    scene.frame.inputs[1].ticks[1].fire = true;
    scene.shoot_at(0, {200, 0});
    scene.frame.inputs[1].ticks[1].fire = false;
    scene.run_for(seconds(1));

    EXPECT_EQ(scene.world.outcome, Outcome::Won);
    EXPECT_EQ(scene.world.winner, scene.player(2).team);
    ASSERT_EQ(scene.world.bullets.size(), 1);
    EXPECT_LT(scene.world.bullets[0].position.x, 20 + 4 + 3.34);

    const std::uint64_t at_the_end = Rules::hash(scene.world);
    scene.step();
    EXPECT_EQ(Rules::hash(scene.world), at_the_end);
}

TEST(PentagonRules, AtTheTimeLimitTheMostHealthWinsAndATieIsADraw) {
    for (const int third_hp : {30, 40, 50}) {
        Scene scene{{0, {0, 0}, {}, 90}, {1, {100, 0}, {}, 50}, {1, {200, 0}, {}, third_hp}};
        scene.world.time_limit = seconds(3);
        scene.run_until(seconds(1));
        EXPECT_EQ(time_left(scene.world), seconds(2));
        scene.run_until(seconds(10));

        EXPECT_EQ(scene.world.now, seconds(3));
        EXPECT_EQ(scene.world.outcome, third_hp == 40 ? Outcome::Draw : Outcome::Won);
        EXPECT_EQ(scene.world.winner.value_or(9), third_hp == 40 ? 9 : third_hp > 40);
    }
}

TEST(PentagonRules, P45_LeavingIsADeathShieldOrNot) {
    Scene scene{{0, {0, 0}, Ability::Barrier}, {1, {500, 0}}, {2, far_away}};
    scene.raise_shield(0);
    scene.command(CommandKind::Leave, 0);
    scene.command(CommandKind::Leave, 0);

    EXPECT_EQ(scene.player(0).status, Status::Left);
    ASSERT_EQ(scene.all<Killed>().size(), 1);
    EXPECT_EQ(scene.all<Killed>()[0].cause, Cause::Leaving);
    ASSERT_EQ(scene.world.tokens.size(), 1);
    EXPECT_EQ(scene.world.tokens[0].ability, Ability::Barrier);
}

TEST(PentagonRules, LeavingInTheCountdownCountsAndCommandsForNoSeatDoNot) {
    Scene scene(MatchChoices{.players = 2});
    scene.command(CommandKind::Leave, 2);
    scene.command(CommandKind::TakeOver, 255);
    EXPECT_EQ(scene.world.outcome, Outcome::Unfinished);
    scene.command(CommandKind::Leave, 0);
    EXPECT_EQ(scene.world.winner, 1);
}

TEST(PentagonRules, APersonTakesOverABotsSeatWithoutPressingAnything) {
    Scene scene{{.team = 0, .at = {0, 0}, .bot = Difficulty::Easy}, {1, far_away}};
    scene.run_for(seconds(1));
    scene.frame.inputs[0] = {.shield_presses = 7, .cast_presses = 9};
    scene.command(CommandKind::TakeOver, 0);
    const Vec2 place = scene.player(0).position;
    scene.run_for(seconds(1));

    EXPECT_EQ(scene.player(0).bot, std::nullopt);
    EXPECT_EQ(scene.all<SeatTakenOver>().size(), 1);
    EXPECT_EQ(scene.player(0).position, place);
    EXPECT_TRUE(scene.all<ShieldRaised>().empty());
    EXPECT_TRUE(scene.all<AbilityCast>().empty());
}

TEST(PentagonMinimap, EnemiesOutOfViewShowWhereTheLastPulseFoundThem) {
    Scene scene{{0, {0, 0}}, {0, {-2000, 0}}, {1, {2000, 0}}, {1, {0, -500}}, {1, far_away}};
    scene.command(CommandKind::Leave, 4);
    for (const PlayerId id : {1, 2, 3}) {
        scene.walk(id, {0, 1});
    }
    scene.run_until(seconds(4));
    const std::vector<Blip> blips = minimap_blips(scene.world, scene.player(0));

    ASSERT_EQ(blips.size(), 4);
    EXPECT_EQ(blips[1].position, scene.player(1).position);
    EXPECT_EQ(blips[2].position, (Vec2{2000, 0}));
    EXPECT_FALSE(blips[2].live);
    EXPECT_EQ(blips[3].position, scene.player(3).position);

    scene.step();
    EXPECT_THAT(minimap_blips(scene.world, scene.player(0))[2].position, is_near({2000, 800}, 4));
    EXPECT_EQ(radar_age(scene.world), 1);
}

} // namespace
} // namespace pentaglow::pentagon

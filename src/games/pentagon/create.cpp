#include "games/pentagon/arena.hpp"
#include "games/pentagon/game.hpp"
#include "games/pentagon/queries.hpp"

namespace pentaglow::pentagon {
namespace {

void seat_player(World& world, const Seat& seat) {
    const Vec2 start = world.teams[seat.team].start;
    world.players.push_back({.id = static_cast<PlayerId>(world.players.size()),
                             .team = seat.team,
                             .bot = seat.bot,
                             .position = start,
                             .abilities = {{{seat.ability, 1}}},
                             .radar_position = start});
}

void build_base_turrets(World& world, TeamId team) {
    for (const Vec2 place : tuning::ctf.turrets) {
        const auto number = static_cast<std::uint16_t>(world.turrets.size() + 1);
        world.turrets.push_back({.id = {nobody, number},
                                 .team = team,
                                 .position = on_side_of(team, place),
                                 .barrel = on_side_of(team, {1, 0}),
                                 .next_shot_at = tuning::gun_turret.shot_gap});
    }
}

} // namespace

Result<World> Rules::create(const Setup& setup) {
    if (Faults faults = check_setup(setup); !faults.empty()) {
        return tl::unexpected(std::move(faults));
    }
    World world{.seed = setup.seed, .mode = setup.mode, .rng = Rng::seeded(setup.seed)};
    if (setup.time_limit_seconds) {
        world.time_limit = seconds(*setup.time_limit_seconds);
    }
    world.arena = make_arena(setup.mode, setup.seats.size(), world.rng);

    const std::size_t teams = std::ranges::max(setup.seats, {}, &Seat::team).team + 1;
    for (const Vec2 start : make_starts(setup.mode, world.arena, teams, world.rng)) {
        world.teams.push_back({start});
    }
    for (const Seat& seat : setup.seats) {
        seat_player(world, seat);
    }
    if (setup.mode == Mode::CaptureTheFlag) {
        build_base_turrets(world, 0);
        build_base_turrets(world, 1);
    }
    return world;
}

} // namespace pentaglow::pentagon

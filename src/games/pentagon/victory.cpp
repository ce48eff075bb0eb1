#include "games/pentagon/tick.hpp"

namespace pentaglow::pentagon {
namespace {

/// One bit a team.
using Teams = std::uint32_t;

Teams teams_still_in(const World& world) {
    Teams teams = 0;
    for (const Player& player : world.players) {
        if (world.mode == Mode::Standard ? player.alive() : player.status != Status::Left) {
            teams |= Teams{1} << player.team;
        }
    }
    return teams;
}

/// The team with the most captures, or else the most health; none if that is a tie.
std::optional<TeamId> leader(const World& world) {
    std::vector<std::pair<int, int>> scores;
    scores.reserve(world.teams.size());
    for (const Team& team : world.teams) {
        scores.emplace_back(team.captures, team_health(world, static_cast<TeamId>(scores.size())));
    }
    const auto best = std::ranges::max_element(scores);
    if (std::ranges::count(scores, *best) > 1) {
        return std::nullopt;
    }
    return static_cast<TeamId>(best - scores.begin());
}

void end_match(Tick& tick, std::optional<TeamId> winner) {
    tick.world.outcome = winner ? Outcome::Won : Outcome::Draw;
    tick.world.winner = winner;
    tick.events.emplace_back(MatchEnded{winner});
}

} // namespace

void judge_match(Tick& tick) {
    const World& world = tick.world;
    const Teams teams = teams_still_in(world);
    const bool enough_captures = std::ranges::any_of(
        world.teams, [](const Team& team) { return team.captures >= tuning::ctf.captures_to_win; });
    if (teams == 0) {
        end_match(tick, std::nullopt);
    } else if (std::has_single_bit(teams)) {
        end_match(tick, static_cast<TeamId>(std::countr_zero(teams)));
    } else if (enough_captures || time_left(world) == 0) {
        end_match(tick, leader(world));
    }
}

std::optional<Ticks> time_left(const World& world) {
    if (!world.time_limit) {
        return std::nullopt;
    }
    return std::max(0, *world.time_limit - std::max(0, world.now));
}

int team_health(const World& world, TeamId team) {
    int total_hp = 0;
    for (const Player& player : world.players) {
        total_hp += player.team == team ? player.health_hp : 0;
    }
    return total_hp;
}

} // namespace pentaglow::pentagon

#include "games/pentagon/setup.hpp"

#include "core/json_node.hpp"
#include "core/rng.hpp"
#include "games/pentagon/tuning.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace pentaglow::pentagon {
namespace {

constexpr std::uint64_t dealing_stream = 1;

bool check_player_count(std::int64_t count, const char* path, Faults& faults) {
    const bool fits = count >= min_players && count <= max_players;
    if (!fits) {
        faults.push_back({path, fmt::format("a match takes {} to {} players, not {}", min_players,
                                            max_players, count)});
    }
    return fits;
}

void check_time_limit(std::optional<std::int32_t> limit, Faults& faults) {
    if (limit && (*limit < 1 || *limit > tuning::longest_time_limit_seconds)) {
        faults.push_back(
            {"time_limit_seconds", fmt::format("must be from 1 to {}, not {}",
                                               tuning::longest_time_limit_seconds, *limit)});
    }
}

void check_team_count(Mode mode, int teams, const char* path, Faults& faults) {
    if (mode == Mode::CaptureTheFlag && teams != 2) {
        faults.push_back({path, fmt::format("Capture the Flag takes 2 teams, not {}", teams)});
    } else if (teams < 2) {
        faults.push_back({path, fmt::format("a match takes at least 2 teams, not {}", teams)});
    }
}

void check_teams(const Setup& setup, Faults& faults) {
    const int last = std::ranges::max(setup.seats, {}, &Seat::team).team;
    for (int team = 0; team < last; ++team) {
        if (std::ranges::count(setup.seats, team, &Seat::team) == 0) {
            faults.push_back({"seats", fmt::format("team {} has players but team {} has none; "
                                                   "number the teams from 0 without gaps",
                                                   last, team)});
            return;
        }
    }
    check_team_count(setup.mode, last + 1, "seats", faults);
}

template <NamedEnum E>
void check_named(E value, std::string path, Faults& faults) {
    if (index_of(value) >= count_of<E>) {
        faults.push_back({std::move(path), fmt::format("has no value {}", index_of(value))});
    }
}

Faults check_choices(const MatchChoices& choices) {
    Faults faults;
    if (check_player_count(choices.players, "players", faults) && choices.teams > choices.players) {
        faults.push_back({"teams", fmt::format("{} players cannot fill {} teams", choices.players,
                                               choices.teams)});
    } else if (choices.teams != 0) {
        check_team_count(choices.mode, choices.teams, "teams", faults);
    }
    check_time_limit(choices.time_limit_seconds, faults);
    return faults;
}

std::vector<Ability> deal_abilities(const MatchChoices& choices) {
    Rng rng = Rng::seeded(choices.seed, dealing_stream);
    std::vector<Ability> dealt;
    while (std::ssize(dealt) < choices.players) {
        auto pack = values_of<Ability>;
        for (std::uint32_t left = ability_count; left > 1; --left) {
            std::swap(pack[left - 1], pack[rng.below(left)]);
        }
        if (dealt.empty() && choices.ability) {
            std::ranges::replace(pack, *choices.ability, Ability{pack.front()});
            pack.front() = *choices.ability;
        }
        dealt.insert(dealt.end(), pack.begin(), pack.end());
    }
    return dealt;
}

} // namespace

Faults check_setup(const Setup& setup) {
    Faults faults;
    check_named(setup.mode, "mode", faults);
    check_time_limit(setup.time_limit_seconds, faults);
    if (!check_player_count(std::ssize(setup.seats), "seats", faults)) {
        return faults;
    }
    check_teams(setup, faults);
    for (std::size_t i = 0; i < setup.seats.size(); ++i) {
        const std::string path = item_path("seats", i);
        check_named(setup.seats[i].ability, member_path(path, "ability"), faults);
        check_named(setup.seats[i].bot.value_or(Difficulty{}), member_path(path, "bot"), faults);
    }
    return faults;
}

Result<Setup> make_setup(const MatchChoices& choices) {
    if (Faults faults = check_choices(choices); !faults.empty()) {
        return tl::unexpected(std::move(faults));
    }
    const int default_teams = choices.mode == Mode::CaptureTheFlag ? 2 : choices.players;
    const int teams = choices.teams == 0 ? default_teams : choices.teams;
    const std::vector<Ability> abilities = deal_abilities(choices);

    Setup setup{choices.seed, choices.mode, choices.time_limit_seconds};
    for (int seat = 0; seat < choices.players; ++seat) {
        setup.seats.push_back(
            {static_cast<TeamId>(seat % teams), abilities[seat], choices.difficulty});
    }
    if (choices.person) {
        setup.seats.front().bot.reset();
    }
    return setup;
}

} // namespace pentaglow::pentagon

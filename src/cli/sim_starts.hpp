#pragma once

#include "cli/refusal.hpp"
#include "cli/request.hpp"
#include "storage/save.hpp"

#include <functional>

namespace pentaglow::cli {

/// What the runs of a sim start from.
template <Game G>
struct Starts {
    std::uint64_t first_seed = 0;
    /// Makes run k, whose seed is `first_seed` + k. Any thread may call it.
    std::function<Result<storage::SavedGame<G>>(int run)> make;
};

/// New games, as the request's flags set them up.
Checked<Starts<pentagon::Rules>> new_starts(pentagon::Rules, const Request& request);
Checked<Starts<breakout::Rules>> new_starts(breakout::Rules, const Request& request);
Checked<Starts<survivors::Rules>> new_starts(survivors::Rules, const Request& request);

} // namespace pentaglow::cli

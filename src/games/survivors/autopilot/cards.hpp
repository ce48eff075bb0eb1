#pragma once

#include <pentaglow/survivors.hpp>

namespace pentaglow::survivors {

/// The card of the open draft that a player who aims for evolutions would take.
int best_card(const State& state, const Set& set);

} // namespace pentaglow::survivors

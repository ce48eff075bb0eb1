#pragma once

#include "core/json_node.hpp"

#include <pentaglow/survivors/options.hpp>

namespace pentaglow::survivors {

Json write_options(const Options& options);

/// A hash of all that bears on play: not of names, descriptions or looks.
std::uint64_t hash_options(const Options& options);

} // namespace pentaglow::survivors

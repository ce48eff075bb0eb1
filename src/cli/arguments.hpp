#pragma once

#include "cli/parser.hpp"

namespace pentaglow::cli {

/// In the name of a file that sim writes, stands for the run's seed.
inline constexpr std::string_view seed_placeholder = "{seed}";

/// What the command line asks, or every fault in it.
Checked<Request> understand(const CommandLine& line);

} // namespace pentaglow::cli

#pragma once

#include "launch/launch.hpp"

#include <iosfwd>
#include <variant>

namespace pentaglow::cli {

/// Does what the arguments (UTF-8, without the program's name) ask. A headless command runs here,
/// and gives its exit status: 0 done, 1 a bad file or a failure, 2 bad arguments. Anything else
/// gives what the window should show. docs/commands.md lists it all.
[[nodiscard]] std::variant<int, Launch> run(const std::vector<std::string>& arguments,
                                            std::ostream& out, std::ostream& err);

} // namespace pentaglow::cli

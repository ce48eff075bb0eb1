#pragma once

// Sorts the arguments into a command and flags. The only code that knows CLI11.

#include "cli/flags.hpp"
#include "cli/manual.hpp"
#include "cli/refusal.hpp"

namespace pentaglow::cli {

struct GivenFlag {
    const Flag* flag = nullptr;
    std::vector<std::string> values; ///< One for each time that it was given.
};

struct CommandLine {
    const Page* page = &front_page();
    std::optional<std::string> answer; ///< To `--help` or `--version`; then nothing else counts.
    std::optional<std::string> operand;
    std::vector<GivenFlag> flags;
    std::vector<std::string> unknown;
};

Checked<CommandLine> parse_command_line(const std::vector<std::string>& arguments);

} // namespace pentaglow::cli

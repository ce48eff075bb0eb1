#pragma once

#include "cli/request.hpp"

#include <span>

namespace pentaglow::cli {

/// A word that can follow `pentaglow`, with its help.
struct Page {
    std::string_view name;
    Command command;
    std::optional<GameKind> game;
    std::string_view operand; ///< What help calls the one argument that it needs, if it does.
    std::string_view operand_help;
    std::string_view summary;
    std::string_view examples;
};

/// For `pentaglow` with no command.
const Page& front_page();

std::span<const Page> command_pages();

} // namespace pentaglow::cli

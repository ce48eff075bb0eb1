#pragma once

#include <string>
#include <string_view>

namespace pentaglow {

/// Where the JSON parser gave up, and what it said.
struct SyntaxError {
    std::string_view text;
    std::size_t offset = 0; ///< Of the last byte that it read, or the size of the text.
    std::string_view what;
    bool in_list = false;
};

/// The cause in a person's words, for the slips that people really make; else the parser's own.
std::string explain(const SyntaxError& error);

} // namespace pentaglow

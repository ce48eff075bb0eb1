#pragma once

// Text is UTF-8 everywhere inside the program.

#include <pentaglow/result.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace pentaglow {

/// Takes the first character off `text`, which must not be empty. A byte that starts no valid
/// character is taken alone, and gives nothing.
std::optional<char32_t> take_character(std::string_view& text);

/// The contents of a text file as UTF-8 with no byte-order mark and `\n` line ends, whether it was
/// saved as UTF-8 or as UTF-16. Fails, with the place, on any other encoding.
Result<std::string> decode_text(std::string_view bytes);

/// `line 3, column 14` for a byte offset, counting characters from 1.
std::string place_in(std::string_view text, std::size_t offset);

/// `text` with control characters and stray bytes spelt out, so that it cannot steer a terminal.
std::string printable(std::string_view text);

/// At most `characters` of `text`, and `...` if there was more.
std::string shortened(std::string_view text, std::size_t characters);

/// Changes ASCII letters only, whatever the locale.
std::string lower_case(std::string_view text);

} // namespace pentaglow

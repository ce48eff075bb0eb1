#pragma once

#include <pentaglow/result.hpp>

#include <span>
#include <string>
#include <string_view>

namespace pentaglow {

/// A failed Result with one fault.
tl::unexpected<Faults> failure(std::string path, std::string message);

/// Someone's text, fit for a message: in quotes, printable, and cut short if it is long.
std::string in_quotes(std::string_view text);

/// The one of `known` that `word` is most likely a slip for; empty if none is close.
std::string_view closest_word(std::string_view word, std::span<const std::string_view> known);

/// Ends a message about an unknown word: `did you mean "cooldown"?` if one of `known` is close to
/// it, or else `expected one of: ...`.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

} // namespace pentaglow

#pragma once

// The text of one argument as a value. An error says what would be accepted.

#include "launch/launch.hpp"

#include <span>

namespace pentaglow::cli {

template <class Value>
using Parsed = Result<Value, std::string>;

/// `true` or `false`, in any case.
Parsed<bool> parse_boolean(std::string_view text);
Parsed<std::uint64_t> parse_whole(std::string_view text, std::uint64_t low, std::uint64_t high);
/// As `90` or `1.5`, from 0 to `high`.
Parsed<double> parse_seconds(std::string_view text, int high);
Parsed<Dimensions> parse_dimensions(std::string_view text);

/// The index of `text` in `choices`. `Big Bullet` and `big-bullet` will do for `big_bullet`.
Parsed<std::size_t> parse_choice(std::string_view text, std::span<const std::string_view> choices);

template <NamedEnum E>
Parsed<E> parse_name(std::string_view text) {
    return parse_choice(text, names_of<E>).map([](std::size_t at) { return values_of<E>[at]; });
}

} // namespace pentaglow::cli

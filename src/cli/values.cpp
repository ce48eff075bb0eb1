#include "cli/values.hpp"

#include "core/fault.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <locale>
#include <sstream>

namespace pentaglow::cli {
namespace {

constexpr int least_side = 200;
constexpr int greatest_side = 16384;

tl::unexpected<std::string> must_be(std::string_view wanted, std::string_view text) {
    return tl::unexpected(fmt::format("must be {}, not {}", wanted, in_quotes(text)));
}

std::string plain_spelling(std::string_view text) {
    std::string plain = lower_case(text);
    std::erase_if(plain, [](char c) { return c == ' ' || c == '-' || c == '_'; });
    return plain;
}

} // namespace

Parsed<bool> parse_boolean(std::string_view text) {
    const std::string word = lower_case(text);
    if (word != "true" && word != "false") {
        return must_be("true or false", text);
    }
    return word == "true";
}

Parsed<std::uint64_t> parse_whole(std::string_view text, std::uint64_t low, std::uint64_t high) {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() || value < low || value > high) {
        return must_be(fmt::format("a whole number from {} to {}", low, high), text);
    }
    return value;
}

Parsed<double> parse_seconds(std::string_view text, int high) {
    // Not every standard library has from_chars for doubles, and strtod follows the locale.
    std::istringstream in{std::string(text)};
    in.imbue(std::locale::classic());
    double value = 0;
    if (text.find_first_not_of("0123456789.eE+-") != std::string_view::npos || !(in >> value) ||
        !in.eof() || value < 0 || value > high) {
        return must_be(fmt::format("seconds from 0 to {}, as in 90 or 1.5", high), text);
    }
    return value;
}

Parsed<Dimensions> parse_dimensions(std::string_view text) {
    if (const std::size_t x = text.find_first_of("xX"); x != std::string_view::npos) {
        const auto width = parse_whole(text.substr(0, x), least_side, greatest_side);
        const auto height = parse_whole(text.substr(x + 1), least_side, greatest_side);
        if (width && height) {
            return Dimensions{static_cast<int>(*width), static_cast<int>(*height)};
        }
    }
    return must_be(
        fmt::format("WIDTHxHEIGHT, each from {} to {}, as in 1280x720", least_side, greatest_side),
        text);
}

Parsed<std::size_t> parse_choice(std::string_view text, std::span<const std::string_view> choices) {
    auto found = std::ranges::find(choices, text);
    if (found == choices.end()) {
        found = std::ranges::find(choices, plain_spelling(text), plain_spelling);
    }
    if (found == choices.end()) {
        return tl::unexpected(
            fmt::format("{} is unknown; {}", in_quotes(text), suggestion(text, choices)));
    }
    return static_cast<std::size_t>(found - choices.begin());
}

} // namespace pentaglow::cli

#include "core/json_syntax.hpp"

#include "core/fault.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>

namespace pentaglow {
namespace {

constexpr std::size_t quoted_before_error = 30;

struct Slip {
    std::string_view start;
    std::string_view advice;
};

constexpr std::string_view straight_quotes = "JSON takes straight double quotes (\") only";
constexpr auto slips = std::to_array<Slip>({
    {"'", straight_quotes},
    {"“", straight_quotes},
    {"”", straight_quotes},
    {"‘", straight_quotes},
    {"’", straight_quotes},
    {"\u00A0", "replace this non-breaking space with a plain one"},
    {"#", "a comment starts with //, not #"},
    {"```", "remove the Markdown fence (```) round the JSON"},
    {".", "write a digit before the point, as in 0.5"},
});

// The parser's message, less its own code and place, and less its quote of a long token.
std::string_view parser_reason(std::string_view what) {
    const std::size_t dash = what.find(" - ");
    what.remove_prefix(dash != std::string_view::npos ? dash + 3 : what.find("] ") + 2);
    return what.substr(0, std::min(what.find("; last read"), what.find(" parsing '")));
}

// The parser stops inside a word, or just after it, if it begins like true, false or null.
std::string_view word_at(std::string_view text, std::size_t offset) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_";
    const std::string_view rest = text.substr(text.substr(0, offset).find_last_not_of(letters) + 1);
    return rest.substr(0, rest.find_first_not_of(letters));
}

std::optional<std::string> explain_stray_text(const SyntaxError& error) {
    const std::string_view word = word_at(error.text, error.offset);
    const std::string lower = lower_case(word);
    if (lower == "nan" || lower == "inf" || lower == "infinity") {
        return in_quotes(word) + " is not a number that JSON allows; write a finite one";
    }
    if (lower != word && (lower == "true" || lower == "false" || lower == "null")) {
        return fmt::format("write {} in lower case", lower);
    }
    for (const Slip& slip : slips) {
        if (error.text.substr(error.offset).starts_with(slip.start)) {
            return std::string(slip.advice);
        }
    }
    if (!word.empty()) {
        return in_quotes(word) + " needs double quotes round it, if it is a key or text";
    }
    return std::nullopt;
}

bool is_trailing_comma(std::string_view reason, bool in_list) {
    return in_list ? reason.starts_with("unexpected ']'")
                   : reason == "unexpected '}'; expected string literal";
}

bool is_missing_comma(std::string_view reason) {
    const bool after_value = reason.ends_with("expected ']'") || reason.ends_with("expected '}'");
    const std::string_view found = reason.substr(0, reason.find(';'));
    return after_value && found.starts_with("unexpected") &&
           (found.ends_with("literal") || found.ends_with("'{'") || found.ends_with("'['"));
}

std::string_view line_near(std::string_view text, std::size_t offset) {
    std::size_t start = text.substr(0, offset).rfind('\n') + 1;
    start = std::max(start, offset - std::min(offset, quoted_before_error));
    while (start < offset &&
           (text[start] == ' ' || text[start] == '\t' || (text[start] & 0xC0) == 0x80)) {
        ++start;
    }
    return text.substr(start, text.find('\n', start) - start);
}

} // namespace

std::string explain(const SyntaxError& error) {
    const std::string_view reason = parser_reason(error.what);
    if (error.offset == error.text.size()) {
        return error.text.find_first_not_of(" \t\n") == std::string_view::npos
                   ? "the file is empty"
                   : fmt::format("the file ends too soon ({})", reason);
    }
    if (is_trailing_comma(reason, error.in_list)) {
        return fmt::format("remove the trailing comma before this {}", error.text[error.offset]);
    }
    if (reason.starts_with("invalid literal") ||
        reason.starts_with("invalid number; expected digit after '-'")) {
        if (std::optional<std::string> advice = explain_stray_text(error)) {
            return *advice;
        }
    }
    return fmt::format("{}{}, near {}", is_missing_comma(reason) ? "a comma may be missing: " : "",
                       reason, in_quotes(line_near(error.text, error.offset)));
}

} // namespace pentaglow

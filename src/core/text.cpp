#include "core/text.hpp"

#include "core/fault.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace pentaglow {
namespace {

bool is_surrogate(char32_t code) {
    return code >= 0xD800 && code <= 0xDFFF;
}
bool is_continuation(char byte) {
    return (byte & 0xC0) == 0x80;
}

void append_utf8(std::string& text, char32_t code) {
    constexpr std::array<char32_t, 4> leads{0, 0xC0, 0xE0, 0xF0};
    const int extra = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    text += static_cast<char>(leads[extra] | (code >> (6 * extra)));
    for (int i = extra - 1; i >= 0; --i) {
        text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
    }
}

// A lone surrogate or an odd last byte comes out as invalid UTF-8, for the caller to report.
std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit_at = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<std::uint8_t>(bytes[at]);
        const auto second = static_cast<std::uint8_t>(bytes[at + 1]);
        return big_endian ? (first << 8) | second : (second << 8) | first;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit_at(at);
        if ((code & 0xFC00) == 0xD800 && at + 3 < bytes.size() &&
            (unit_at(at + 2) & 0xFC00) == 0xDC00) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10) + (unit_at(at) & 0x3FF);
        }
        append_utf8(text, code);
    }
    return bytes.size() % 2 == 0 ? text : text + '\xFF';
}

// Without a mark, UTF-16 shows in the zero byte of its first character, which in JSON is ASCII.
std::string to_utf8(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[0] != 0 && bytes[1] == 0)) {
        return from_utf16(bytes, false);
    }
    if (bytes.starts_with("\xFE\xFF") || (bytes.size() > 1 && bytes[0] == 0 && bytes[1] != 0)) {
        return from_utf16(bytes, true);
    }
    return std::string(bytes);
}

void unify_line_ends(std::string& text) {
    std::size_t size = 0;
    bool after_return = false;
    for (const char byte : text) {
        if (byte != '\n' || !after_return) {
            text[size++] = byte == '\r' ? '\n' : byte;
        }
        after_return = byte == '\r';
    }
    text.resize(size);
}

} // namespace

std::optional<char32_t> take_character(std::string_view& text) {
    const auto lead = static_cast<std::uint8_t>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) {
        return lead;
    }
    const auto extra = static_cast<std::size_t>(std::countl_one(lead) - 1);
    if (extra < 1 || extra > 3 || text.size() < extra) {
        return std::nullopt;
    }
    char32_t code = lead & (0x3F >> extra);
    for (const char byte : text.substr(0, extra)) {
        if (!is_continuation(byte)) {
            return std::nullopt;
        }
        code = (code << 6) | (byte & 0x3F);
    }
    constexpr std::array<char32_t, 4> shortest{0, 0x80, 0x800, 0x10000};
    if (code < shortest[extra] || code > 0x10FFFF || is_surrogate(code)) {
        return std::nullopt;
    }
    text.remove_prefix(extra);
    return code;
}

Result<std::string> decode_text(std::string_view bytes) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    std::string text = to_utf8(bytes);
    std::size_t start = 0;
    while (std::string_view(text).substr(start).starts_with(byte_order_mark)) {
        start += byte_order_mark.size();
    }
    text.erase(0, start);
    unify_line_ends(text);
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t offset = text.size() - rest.size();
        if (take_character(rest).value_or(0) == 0) {
            return failure(place_in(text, offset),
                           "this is not UTF-8 or UTF-16 text; save the file as UTF-8");
        }
    }
    return text;
}

std::string place_in(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1,
                       line.size() - std::ranges::count_if(line, is_continuation) + 1);
}

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const auto first_byte = static_cast<std::uint8_t>(text.front());
        const std::optional<char32_t> code = take_character(text);
        if (!code) {
            result += fmt::format("\\x{:02x}", first_byte);
        } else if (*code < 0x20 || (*code >= 0x7F && *code < 0xA0)) {
            result += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(*code));
        } else {
            append_utf8(result, *code);
        }
    }
    return result;
}

std::string shortened(std::string_view text, std::size_t characters) {
    std::string_view rest = text;
    for (std::size_t i = 0; i < characters && !rest.empty(); ++i) {
        take_character(rest);
    }
    return std::string(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "...");
}

std::string lower_case(std::string_view text) {
    std::string result(text);
    for (char& c : result) {
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return result;
}

} // namespace pentaglow

#include "client/render/colour.hpp"

#include "core/text.hpp"

#include <array>
#include <charconv>

namespace pentaglow::client {

std::optional<Colour> parse_colour(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, std::uint32_t>, 12> named{{
        {"white", 0xFFFFFF},
        {"grey", 0x93A1C4},
        {"red", 0xFF3355},
        {"orange", 0xFF7A1A},
        {"amber", 0xFFC46B},
        {"yellow", 0xFFF7A8},
        {"gold", 0xFFD24A},
        {"green", 0x5CFFB0},
        {"cyan", 0x66E0FF},
        {"blue", 0x4DB8FF},
        {"violet", 0xB58CFF},
        {"magenta", 0xE05CD0},
    }};
    for (const auto& [name, hex] : named) {
        if (lower_case(text) == name) {
            return rgb(hex);
        }
    }
    if (!text.starts_with('#') || (text.size() != 4 && text.size() != 7)) {
        return std::nullopt;
    }
    std::uint32_t hex = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data() + 1, end, hex, 16).ptr != end) {
        return std::nullopt;
    }
    if (text.size() == 4) {
        hex = (((hex & 0xF00) << 8) | ((hex & 0xF0) << 4) | (hex & 0xF)) * 0x11;
    }
    return rgb(hex);
}

} // namespace pentaglow::client

#include "client/render/font.hpp"

#include "core/text.hpp"
#include "embedded/font.hpp"

#include <stb_truetype.h>

namespace pentaglow::client {
namespace {

constexpr int glyph_padding = 8;
constexpr int edge_level = 128;
constexpr float levels_per_texel = 16;

bool is_digit(char32_t character) {
    return character >= '0' && character <= '9';
}

} // namespace

Font::Font() : info_(std::make_shared<stbtt_fontinfo>()) {
    stbtt_InitFont(info_.get(), reinterpret_cast<const unsigned char*>(embedded::font().data()), 0);
    ems_per_unit_ = stbtt_ScaleForMappingEmToPixels(info_.get(), 1);
    int top = 0;
    stbtt_GetCodepointBox(info_.get(), 'H', nullptr, nullptr, nullptr, &top);
    capital_height_ = top * ems_per_unit_;
}

Font::Field Font::field(char32_t character) const {
    Field field;
    int left = 0;
    int top = 0;
    unsigned char* levels = stbtt_GetCodepointSDF(
        info_.get(), ems_per_unit_ * texels_per_em, static_cast<int>(character), glyph_padding,
        edge_level, levels_per_texel, &field.width, &field.height, &left, &top);
    if (levels == nullptr) {
        return {};
    }
    for (int i = 0; i < field.width * field.height; ++i) {
        field.distances.push_back((edge_level - levels[i]) / levels_per_texel);
    }
    stbtt_FreeSDF(levels, nullptr);
    const float centring = (advance(character) - own_advance(character)) / 2;
    field.bounds = {left / texels_per_em + centring, top / texels_per_em,
                    field.width / texels_per_em, field.height / texels_per_em};
    return field;
}

float Font::advance(char32_t character) const {
    return own_advance(is_digit(character) ? '0' : character);
}

float Font::width(std::string_view text) const {
    float total = 0;
    while (!text.empty()) {
        total += advance(take_glyph(text));
    }
    return total;
}

std::vector<std::string_view> Font::wrap(std::string_view text, float width) const {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        std::size_t end = 0;
        std::size_t last_space = std::string_view::npos;
        float used = 0;
        for (std::string_view rest = text; !rest.empty() && rest.front() != '\n';) {
            last_space = rest.front() == ' ' ? end : last_space;
            used += advance(take_glyph(rest));
            if (used > width && end > 0) {
                end = std::min(end, last_space);
                break;
            }
            end = text.size() - rest.size();
        }
        lines.push_back(text.substr(0, end));
        text.remove_prefix(end);
        text.remove_prefix(text.starts_with(' ') || text.starts_with('\n') ? 1 : 0);
    }
    return lines;
}

float Font::own_advance(char32_t character) const {
    int units = 0;
    stbtt_GetCodepointHMetrics(info_.get(), static_cast<int>(character), &units, nullptr);
    return units * ems_per_unit_;
}

char32_t take_glyph(std::string_view& text) {
    const char32_t character = take_character(text).value_or('?');
    return character < ' ' ? ' ' : character;
}

} // namespace pentaglow::client

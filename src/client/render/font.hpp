#pragma once

#include "client/render/rect.hpp"

#include <memory>
#include <string_view>
#include <vector>

struct stbtt_fontinfo; // NOLINT(readability-identifier-naming): stb's

namespace pentaglow::client {

/// The packaged typeface. Lengths are in ems.
class Font {
public:
    static constexpr float texels_per_em = 64;

    /// A glyph's signed distances, in texels, row by row.
    struct Field {
        int width = 0;
        int height = 0;
        Rect bounds; ///< From the pen on the baseline, y down.
        std::vector<float> distances;
    };

    Font();

    Field field(char32_t character) const;
    /// How far the pen moves. All digits move it equally, so that counters do not jiggle.
    float advance(char32_t character) const;
    float width(std::string_view text) const;
    float capital_height() const { return capital_height_; }

    /// Breaks at spaces and newlines into lines no wider than `width`; a longer word is split.
    std::vector<std::string_view> wrap(std::string_view text, float width) const;

private:
    float own_advance(char32_t character) const;

    std::shared_ptr<stbtt_fontinfo> info_;
    float ems_per_unit_ = 0;
    float capital_height_ = 0;
};

/// The next character to draw; a stray byte shows as a question mark.
char32_t take_glyph(std::string_view& text);

} // namespace pentaglow::client

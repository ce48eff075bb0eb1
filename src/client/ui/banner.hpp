#pragma once

#include "client/render/canvas.hpp"

#include <deque>
#include <string>

namespace pentaglow::client {

/// News in large letters, shown one piece after another.
class Banners {
public:
    struct News {
        std::string title;
        std::string detail{};
        Colour colour = palette::text;
        const Figure* icon = nullptr;
    };

    void announce(News news);
    void advance(float seconds);
    /// Centred on the stage at height `y`, over a patch darkened by `shade`, 0 to 1.
    void draw(const Canvas& canvas, float y, float shade) const;

private:
    std::deque<News> queue_;
    float age_ = 0;
};

} // namespace pentaglow::client

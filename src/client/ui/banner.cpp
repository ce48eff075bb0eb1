#include "client/ui/banner.hpp"

#include "client/render/motion.hpp"
#include "client/ui/widgets.hpp"

namespace pentaglow::client {
namespace {

constexpr float banner_seconds = 2.6f;
constexpr std::size_t most_banners_waiting = 4;

} // namespace

void Banners::announce(News news) {
    if (queue_.size() == most_banners_waiting) {
        queue_.pop_back();
    }
    queue_.push_back(std::move(news));
}

void Banners::advance(float seconds) {
    if (queue_.empty()) {
        return;
    }
    // Hurries while other news waits.
    age_ += seconds * (queue_.size() > 1 ? 1.8f : 1);
    if (age_ >= banner_seconds) {
        queue_.pop_front();
        age_ = 0;
    }
}

void Banners::draw(const Canvas& canvas, float y, float shade) const {
    if (queue_.empty()) {
        return;
    }
    const News& news = queue_.front();
    const Canvas fading = canvas.with_opacity(std::min(age_ * 8, (banner_seconds - age_) * 3));
    const Vec2 at{stage.centre().x, y};
    const float size = 54 * (0.7f + 0.3f * overshoot(age_ * 4));
    const float half =
        std::min(fading.text_width(news.title, {.size = size, .spacing = 0.1f}) / 2, 860.f);
    const float detail_width = std::min(fading.text_width(news.detail, {.size = 28}), 1200.f);
    const Rect backing =
        Rect::around(at + Vec2{0, 20}, {std::max(2 * half + 220, detail_width + 80), 132});
    fading.box(backing, with_halo(solid(faded(palette::black, shade)), 50), 66);
    draw_heading(fading, news.title, at, size, news.colour);
    fading.text(news.detail, at + Vec2{0, 54},
                {.size = 28, .align = Align::Centre, .max_width = 1200, .rim = palette::black});
    if (news.icon != nullptr) {
        for (const float side : {-1.f, 1.f}) {
            fading.figure(*news.icon, at + Vec2{side * (half + 56), 0}, 30, neon(news.colour, 3));
        }
    }
}

} // namespace pentaglow::client

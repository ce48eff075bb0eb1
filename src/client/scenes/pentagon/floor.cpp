#include "client/scenes/pentagon/floor.hpp"

#include "client/render/motion.hpp"
#include "client/scenes/pentagon/looks.hpp"

namespace pentaglow::client::pentagon_scene {
namespace {

constexpr float grid_pitch = 50;
constexpr float thread_step = 25;
constexpr int major_every = 5;
constexpr float ripple_speed = 520;
constexpr float ripple_width = 75;
constexpr std::size_t most_ripples = 12;

// Rows of small lights beyond the boundary, like a crowd in the stands.
void draw_stands(const Canvas& canvas, Rect arena) {
    constexpr float pitch = 44;
    const Rect area = canvas.visible().intersection(arena.inset(-8 * pitch));
    for (int row = static_cast<int>(std::floor(area.y / pitch)); row * pitch < area.bottom();
         ++row) {
        for (int column = static_cast<int>(std::floor(area.x / pitch));
             column * pitch < area.right(); ++column) {
            const Vec2 at{column * pitch, row * pitch};
            const float out = distance(at, arena.nearest(at));
            if (out > 50) {
                const std::uint64_t key = scramble(row) + column;
                const Colour colour = team_colour(static_cast<pentagon::TeamId>(scramble(key) % 4));
                canvas.circle(
                    at, 2.4f,
                    solid(faded(colour, 0.6f * noise(key) * saturate(1 - out / (8 * pitch)))));
            }
        }
    }
}

// Rings of dashes round the centre: they tell where the middle is from anywhere on the pitch.
void draw_markings(const Canvas& canvas, Rect arena) {
    constexpr float first_radius = 190;
    constexpr float ring_pitch = 500;
    constexpr float dash_pitch = 60;
    const Rect view = canvas.visible().inset(-dash_pitch);
    const Paint paint = solid(faded(rgb(0x3350C8), 0.3f));
    for (int ring = 0; first_radius + ring * ring_pitch < length(arena.size()) / 2; ++ring) {
        const float radius = first_radius + ring * ring_pitch;
        const int dashes = static_cast<int>(radius * 2 * std::numbers::pi_v<float> / dash_pitch);
        for (int i = 0; i < dashes; ++i) {
            const Vec2 out = direction({static_cast<float>(i) / dashes});
            const Vec2 at = out * radius;
            if (view.contains(at) && arena.inset(dash_pitch / 2).contains(at)) {
                const Vec2 half = perpendicular(out) * dash_pitch * 0.3f;
                canvas.line(at - half, at + half, 4, paint);
            }
        }
    }
}

} // namespace

void Floor::disturb(Vec2 centre, float strength, float reach, Colour colour) {
    if (ripples_.size() == most_ripples) {
        ripples_.erase(std::ranges::min_element(
            ripples_, {}, [](const Ripple& ripple) { return ripple.reach - ripple.front; }));
    }
    ripples_.push_back({centre, strength, reach, colour});
}

void Floor::advance(float seconds) {
    for (Ripple& ripple : ripples_) {
        ripple.front += ripple_speed * seconds;
    }
    std::erase_if(ripples_, [](const Ripple& ripple) { return ripple.front >= ripple.reach; });
}

void Floor::draw(const Canvas& canvas, Vec2 arena_size) const {
    const Rect arena = Rect::around({}, arena_size);
    const Rect area = arena.intersection(canvas.visible().inset(-grid_pitch));
    if (!arena.contains(canvas.visible().origin()) ||
        !arena.contains(canvas.visible().origin() + canvas.visible().size())) {
        canvas.box(canvas.visible().inset(-1), solid(dimmed(palette::night, 0.45f)));
        draw_stands(canvas, arena);
    }
    canvas.box(area, solid(palette::night));
    canvas.glow({}, 620, faded(rgb(0x3350C8), 0.16f));
    draw_markings(canvas, arena);
    for (int i = static_cast<int>(std::ceil(area.x / grid_pitch)); i * grid_pitch < area.right();
         ++i) {
        draw_thread(canvas, {i * grid_pitch, area.y}, {i * grid_pitch, area.bottom()},
                    i % major_every == 0);
    }
    for (int i = static_cast<int>(std::ceil(area.y / grid_pitch)); i * grid_pitch < area.bottom();
         ++i) {
        draw_thread(canvas, {area.x, i * grid_pitch}, {area.right(), i * grid_pitch},
                    i % major_every == 0);
    }
}

Floor::Node Floor::node_at(Vec2 rest) const {
    Node node{rest, {}};
    for (const Ripple& ripple : ripples_) {
        const Vec2 offset = rest - ripple.centre;
        const float from_front = (length(offset) - ripple.front) / ripple_width;
        if (std::abs(from_front) < 1) {
            const float swell = square(1 - square(from_front)) * (1 - ripple.front / ripple.reach);
            node.position += limited(offset / ripple_width, 1) * ripple.strength * swell;
            const float light = saturate(swell * ripple.strength / 30);
            node.light = light > node.light.a ? faded(ripple.colour, light) : node.light;
        }
    }
    return node;
}

// One line of the grid: a single quad where it is at rest, short pieces where it is not.
void Floor::draw_thread(const Canvas& canvas, Vec2 from, Vec2 to, bool major) const {
    const Colour base =
        major ? blend(grid_colour, rgb(0x3350C8), 0.3f) : dimmed(grid_colour, 0.85f);
    const float width = major ? 1.6f : 1.1f;
    const Vec2 way = normalized(to - from);
    Node start{from, {}};
    const auto draw_to = [&](const Node& end) {
        const Colour light = end.light.a > start.light.a ? end.light : start.light;
        canvas.line(start.position, end.position, width + light.a,
                    solid(blend(base, {light.r, light.g, light.b, 1}, 0.8f * light.a)));
        start = end;
    };
    Node last = start;
    // On multiples of the step, so that the pieces stay put as the view moves.
    const float first = dot(from, way);
    for (int i = static_cast<int>(std::floor(first / thread_step)) + 1;
         i * thread_step < dot(to, way); ++i) {
        const Node next = node_at(from + way * (i * thread_step - first));
        if (next.light.a > 0 && last.position != start.position) {
            draw_to(last);
        }
        if (next.light.a > 0 || start.light.a > 0) {
            draw_to(next);
        }
        last = next;
    }
    draw_to({to, {}});
}

} // namespace pentaglow::client::pentagon_scene

#include "client/scenes/survivors/draft.hpp"

#include "client/render/motion.hpp"
#include "client/scenes/survivors/card_text.hpp"
#include "client/ui/widgets.hpp"

#include <fmt/core.h>

namespace pentaglow::client::survivors_scene {
namespace {

// A player is steering when the cards appear; what they press then was not meant for the cards.
constexpr float draft_guard_seconds = 0.35f;
constexpr Vec2 card_pitch = card_size + Vec2{40, 60};
constexpr Rect card_table{60, 270, 1800, 660};
constexpr std::size_t most_changes_shown = 4;
constexpr float card_text_reach = card_size.x / 2 - 28;

constexpr std::array draft_hints{Hint{"Arrows", "Choose"}, Hint{"Enter", "Take it"}};

void draw_change(const Canvas& canvas, const Change& change, float y) {
    canvas.text(change.name, {-card_text_reach, y}, {.colour = palette::muted});
    TextStyle value{.colour = palette::heal, .align = Align::Right, .max_width = 95};
    float x = card_text_reach - canvas.text(change.after, {card_text_reach, y}, value);
    if (!change.before.empty()) {
        canvas.line({x - 28, y}, {x - 12, y}, 2.4f, solid(palette::muted));
        draw_chevron(canvas, {x - 13, y}, {6, 0}, palette::muted);
        x -= 38;
        value.colour = palette::text;
        canvas.text(change.before, {x, y}, value);
    }
}

void draw_partner(const Canvas& canvas, const Wardrobe& wardrobe, const Partner& partner) {
    const Costume& costume = wardrobe.item(partner.type, partner.index);
    const Colour colour = partner.held ? palette::reward : palette::muted;
    const float y = card_size.y / 2 - 40;
    canvas.line({-card_text_reach, y - 36}, {card_text_reach, y - 36}, 1.5f,
                solid(faded(colour, 0.35f)));
    draw_icon(canvas, costume, {-card_text_reach + 18, y}, 17);
    canvas.text((partner.type == survivors::ItemType::Passive ? "Evolves with " : "Evolves ") +
                    costume.name,
                {-card_text_reach + 48, y},
                {.colour = colour, .max_width = 2 * card_text_reach - 48});
}

// The number of columns that lets `count` cards be largest, and their scale then.
std::pair<int, float> card_grid(int count) {
    std::pair<int, float> best{count, 0};
    for (int columns = count; columns > 0; --columns) {
        const int rows = (count + columns - 1) / columns;
        const float scale = std::min({1.f, card_table.width / (columns * card_pitch.x),
                                      card_table.height / (rows * card_pitch.y)});
        best = scale > best.second ? std::pair(columns, scale) : best;
    }
    return best;
}

} // namespace

void draw_card_face(const Canvas& canvas, const survivors::Set& set, const survivors::State& state,
                    const Wardrobe& wardrobe, const survivors::Card& card, float emphasis) {
    const Costume& costume = wardrobe.item(card.type, card.index);
    const Rect area = Rect::around({}, card_size);
    const bool is_weapon = card.type == survivors::ItemType::Weapon;
    draw_panel(canvas, area, costume.colour, emphasis);
    canvas.text(is_weapon ? "WEAPON" : "PASSIVE", {-card_text_reach, area.y + 36},
                {.colour = palette::muted, .spacing = 0.08f});
    canvas.text(card.level == 1 ? "NEW" : fmt::format("LEVEL {}", card.level),
                {card_text_reach, area.y + 36},
                {.colour = card.level == 1 ? palette::reward : palette::text,
                 .align = Align::Right,
                 .spacing = 0.08f});

    const Vec2 icon{0, area.y + 130};
    canvas.glow(icon, 130, faded(costume.colour, 0.2f + 0.2f * emphasis));
    draw_icon(canvas, costume, icon, 54 + 6 * emphasis);
    canvas.text(costume.name, {0, area.y + 226},
                {.size = 38,
                 .colour = costume.colour,
                 .align = Align::Centre,
                 .max_width = 2 * card_text_reach});
    canvas.paragraph(costume.description, {-card_text_reach, area.y + 256, 2 * card_text_reach, 98},
                     {.align = Align::Centre});

    const std::vector<Change> changes = changes_of(set, card);
    for (std::size_t i = 0; i < std::min(changes.size(), most_changes_shown); ++i) {
        draw_change(canvas, changes[i], area.y + 380 + 33.f * i);
    }
    if (const std::optional<Partner> partner = partner_of(set, state, card)) {
        draw_partner(canvas, wardrobe, *partner);
    }
}

Draft::Draft() : menu_(hero_colour, 0, draft_guard_seconds) {}

std::optional<int> Draft::frame(const Screen& screen, const survivors::Run& run,
                                const Wardrobe& wardrobe) {
    const survivors::State& state = run.state();
    const std::vector<survivors::Card>& cards = *state.choosing;
    menu_.begin(screen);
    const Canvas canvas = screen.flat.with_opacity(menu_.entrance());
    draw_heading(canvas, fmt::format("LEVEL {}", state.level - state.queued_levels),
                 {stage.centre().x, 196}, 72, gem_colour);
    draw_hints(canvas, draft_hints, {stage.centre().x, 1000});

    const auto count = static_cast<int>(cards.size());
    const auto [columns, scale] = card_grid(count);
    const int rows = (count + columns - 1) / columns;
    std::optional<int> taken;
    for (int i = 0; i < count; ++i) {
        const int row = i / columns;
        const Vec2 cell{i % columns - (columns - 1) / 2.f, row - (rows - 1) / 2.f};
        const Vec2 centre =
            card_table.centre() + Vec2{cell.x * card_pitch.x, cell.y * card_pitch.y} * scale;
        const Menu::Item item = menu_.item(screen, Rect::around(centre, card_size * scale));
        const float dealt = ease_out(menu_.age() * 5 - static_cast<float>(i) / count);
        const Vec2 at = centre + Vec2{0, 70 * (1 - dealt) - 12 * item.emphasis};
        const Canvas face =
            screen.flat.with_opacity(dealt).camera(stage, (stage.centre() - at) / scale, scale);
        draw_card_face(face, run.set(), state, wardrobe, cards[i], item.emphasis);
        if (i < 9) {
            draw_keycap(face, std::to_string(i + 1), {-18, card_size.y / 2 + 32});
        }
        if (item.activated ||
            (i < 9 && !menu_.is_guarded() && screen.input.pressed(digit_key(i)))) {
            taken = i;
        }
    }
    return taken;
}

} // namespace pentaglow::client::survivors_scene

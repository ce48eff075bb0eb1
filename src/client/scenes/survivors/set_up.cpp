#include "client/scenes/survivors/set_up.hpp"

#include "client/render/motion.hpp"
#include "client/scenes/survivors/draft.hpp"
#include "client/scenes/survivors/wood.hpp"

namespace pentaglow::client::survivors_scene {
namespace {

// A longer list turns over in pages.
constexpr int weapons_per_page = 7;
constexpr Rect weapon_list{480, 270, 500, 580};
constexpr float weapon_row_pitch = weapon_list.height / weapons_per_page;

class WeaponChoice final : public Scene {
public:
    explicit WeaponChoice(survivors::Options& options)
        : options_(&options), wardrobe_(options.set) {
        for (int i = 0; i < std::ssize(options.set.weapons); ++i) {
            const survivors::Weapon& weapon = options.set.weapons[i];
            if (options.start.empty() ? i == 0 : weapon.id == options.start) {
                shown_ = static_cast<int>(offered_.size());
            } else if (weapon.evolved) {
                continue;
            }
            offered_.push_back(i);
        }
        page_ = shown_ / weapons_per_page;
        // The page stepper, if any, and Back come first.
        menu_ = Menu(hero_colour, (pages() > 1 ? 2 : 1) + shown_ % weapons_per_page);
    }

    Next frame(const Screen& screen) override {
        menu_.begin(screen);
        draw_wood(screen.lit.camera(stage, {menu_.age() * 12, 0}, 2), {}, menu_.age());
        draw_heading(screen.flat, "SURVIVORS", {stage.centre().x, 110}, 84, hero_colour);
        screen.flat.text(
            "Choose your first weapon, and outlast the night.", {stage.centre().x, 200},
            {.size = 30, .colour = palette::muted, .align = Align::Centre, .rim = palette::black});
        draw_hints(screen.flat, survivors_cabinet().controls, {stage.centre().x, 1020});

        Next next{.cabinet = &survivors_cabinet()};
        const Rect below{weapon_list.x, weapon_list.bottom() + 30, weapon_list.width, 68};
        if (menu_.button(screen, {1040, below.y, card_size.x, below.height}, "BACK") ||
            screen.input.pressed(Key::Escape)) {
            next.place = Next::Place::Menu;
        }
        if (pages() > 1) {
            page_ = cycled(page_, menu_.stepper(screen, below, "Page", std::to_string(page_ + 1)),
                           pages());
        }
        const int first = page_ * weapons_per_page;
        shown_ = shown_ / weapons_per_page == page_ ? shown_ : first;
        for (int i = first; i < std::min<int>(first + weapons_per_page, offered_.size()); ++i) {
            if (weapon_row(screen, i)) {
                options_->start = options_->set.weapons[offered_[i]].id;
                next.place = Next::Place::Play;
            }
        }
        const survivors::Card card{.id = options_->set.weapons[offered_[shown_]].id,
                                   .index = offered_[shown_]};
        draw_card_face(screen.flat.with_opacity(menu_.entrance())
                           .moved({1040 + card_size.x / 2, weapon_list.centre().y}),
                       options_->set, {}, wardrobe_, card, 0.5f);
        return next;
    }

    std::string title() const override { return "Survivors: Set-up"; }

private:
    int pages() const { return (static_cast<int>(offered_.size()) - 1) / weapons_per_page + 1; }

    bool weapon_row(const Screen& screen, int place) {
        const Costume& costume = wardrobe_.weapons[offered_[place]];
        const float top = weapon_list.y + (place % weapons_per_page) * (weapon_row_pitch + 1.5f);
        const Rect area{weapon_list.x, top, weapon_list.width, weapon_row_pitch - 9};
        const Menu::Item item = menu_.item(screen, area);
        const Canvas canvas = screen.flat.with_opacity(menu_.entrance());
        const float y = area.centre().y;
        draw_panel(canvas, area, hero_colour, item.emphasis);
        draw_icon(canvas, costume, {area.x + 48, y}, 24);
        canvas.text(costume.name, {area.x + 96, y}, {.size = 30, .max_width = area.width - 160});
        draw_chevron(canvas, {area.right() - 34, y}, {11, 0}, faded(hero_colour, item.emphasis));
        shown_ = item.focused ? place : shown_;
        return item.activated;
    }

    survivors::Options* options_;
    Wardrobe wardrobe_;
    std::vector<int> offered_; // indices in the set
    int shown_ = 0;            // a place in offered_
    int page_ = 0;
    Menu menu_;
};

} // namespace

std::unique_ptr<Scene> make_set_up(Launch& launch) {
    return std::make_unique<WeaponChoice>(launch.survivors);
}

} // namespace pentaglow::client::survivors_scene

#pragma once

#include "client/scenes/survivors/wardrobe.hpp"
#include "client/ui/menu.hpp"

namespace pentaglow::client::survivors_scene {

inline constexpr Vec2 card_size{400, 580};

/// A card's face, in `card_size`, centred on the canvas's origin.
void draw_card_face(const Canvas& canvas, const survivors::Set& set, const survivors::State& state,
                    const Wardrobe& wardrobe, const survivors::Card& card, float emphasis);

/// One level-up's choice of cards.
class Draft {
public:
    Draft();

    /// Draws the open draft, and gives the card that the player takes.
    std::optional<int> frame(const Screen& screen, const survivors::Run& run,
                             const Wardrobe& wardrobe);

private:
    Menu menu_;
};

} // namespace pentaglow::client::survivors_scene

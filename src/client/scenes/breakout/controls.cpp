#include "client/scenes/breakout/controls.hpp"

#include <utility>

namespace pentaglow::client::breakout_scene {
namespace {

constexpr float arrow_speed = 11; // pixels a tick

} // namespace

void Controls::listen(const UserInput& input, const breakout::World& world) {
    const bool clicked = input.pressed(Key::MouseLeft);
    if (world.phase != breakout::Phase::Play) {
        // A click must not resume: it may be the one that brings the window back.
        presses_.proceed |=
            input.confirmed() || (clicked && world.phase == breakout::Phase::LevelCard);
        pointer_.reset();
        arrows_ = {};
        return;
    }
    presses_.click |= clicked || input.pressed(Key::Enter) || input.pressed(Key::KeypadEnter);
    presses_.proceed |= input.pressed(Key::Space);
    presses_.pause |= input.focus_lost;
    presses_.debug.add_ball |= input.pressed(Key::B);
    presses_.debug.fixed_hull |= input.pressed(Key::H);
    presses_.debug.endless_magnet |= input.pressed(Key::M);
    presses_.debug.next_level |= input.pressed(Key::N);

    arrows_ = input.movement();
    if (arrows_ != Vec2{}) {
        pointer_.reset();
    } else if (input.pointer_moved) {
        pointer_ = input.pointer;
    }
}

breakout::Frame Controls::take_frame(const breakout::World& world) {
    breakout::Frame frame = std::exchange(presses_, {});
    frame.pointer =
        breakout::pointer_at(pointer_.value_or(world.ship.position + arrows_ * arrow_speed));
    return frame;
}

} // namespace pentaglow::client::breakout_scene

#pragma once

#include <pentaglow/vec2.hpp>

#include <bitset>
#include <cstdint>

namespace pentaglow::client {

/// Keys by position, named as on a US keyboard and numbered as USB does; then the mouse's buttons.
// clang-format off
enum class Key : std::uint16_t { // NOLINT(readability-enum-initial-value): runs with gaps
    A = 4, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    One, Two, Three, Four, Five, Six, Seven, Eight, Nine, Zero,
    Enter, Escape, Backspace, Tab, Space,
    F11 = 68,
    Right = 79, Left, Down, Up,
    KeypadEnter = 88,
    MouseLeft = 512, MouseMiddle, MouseRight,
};
// clang-format on

inline constexpr std::size_t key_count = 515;

/// The key in place `index` of the row 1 2 .. 9 0.
constexpr Key digit_key(int index) {
    return static_cast<Key>(static_cast<int>(Key::One) + index);
}

/// The keyboard and mouse, as of one displayed frame.
struct UserInput {
    std::bitset<key_count> keys_held;
    std::bitset<key_count> keys_pressed;  ///< Since the last frame, even if already let go.
    std::bitset<key_count> keys_repeated; ///< The same, and the keyboard's own repeats.
    Vec2 pointer{960, 540};               ///< In stage units; outside the stage over a black bar.
    bool pointer_moved = false;
    int wheel = 0; ///< Notches away from the player.
    bool focus_lost = false;
    bool close_requested = false;
    bool overlay_toggled = false;    ///< Ctrl+D
    bool fullscreen_toggled = false; ///< F11 or Alt+Enter

    bool held(Key key) const { return keys_held[static_cast<std::size_t>(key)]; }
    bool pressed(Key key) const { return keys_pressed[static_cast<std::size_t>(key)]; }
    bool repeated(Key key) const { return keys_repeated[static_cast<std::size_t>(key)]; }
    bool confirmed() const {
        return pressed(Key::Enter) || pressed(Key::KeypadEnter) || pressed(Key::Space);
    }

    /// W A S D or the arrows, each part -1, 0 or 1, y down. Opposite keys cancel.
    Vec2 movement() const {
        const auto either = [&](Key a, Key b) {
            return held(a) || held(b) || pressed(a) || pressed(b) ? 1.f : 0.f;
        };
        return {either(Key::D, Key::Right) - either(Key::A, Key::Left),
                either(Key::S, Key::Down) - either(Key::W, Key::Up)};
    }

    void press(Key key) {
        const auto index = static_cast<std::size_t>(key);
        keys_pressed[index] = keys_pressed[index] || !keys_held[index];
        keys_held[index] = keys_repeated[index] = true;
    }

    void release(Key key) { keys_held[static_cast<std::size_t>(key)] = false; }

    /// The start of the next frame: what is held stays, what happened is forgotten.
    UserInput carried_over() const { return {.keys_held = keys_held, .pointer = pointer}; }
};

} // namespace pentaglow::client

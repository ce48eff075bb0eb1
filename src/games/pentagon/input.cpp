#include "games/pentagon/input.hpp"

#include "core/vector.hpp"

#include <algorithm>

namespace pentaglow::pentagon {
namespace {

/// The nearest of `steps` directions, 0 being +x.
int nearest_step(Vec2 v, int steps) {
    const float turns = is_finite(v) ? angle_of(v).turns : 0;
    return (static_cast<int>(std::floor(turns * steps + 0.5f)) + steps) % steps;
}

std::int16_t within_view(float offset, float view) {
    const float clamped = std::isnan(offset) ? 0 : std::clamp(offset, -view / 2, view / 2);
    return static_cast<std::int16_t>(std::floor(clamped + 0.5f));
}

std::uint8_t next_press(std::uint8_t presses) {
    return (presses + 1) % press_steps;
}

} // namespace

Move move_from_keys(bool up, bool left, bool down, bool right) {
    return move_from_stick({static_cast<float>(right - left), static_cast<float>(up - down)});
}

Move move_from_stick(Vec2 tilt, float dead_zone) {
    return length(tilt) > dead_zone ? static_cast<Move>(1 + nearest_step(tilt, move_directions))
                                    : 0;
}

Aim aim_toward(Vec2 offset) {
    return static_cast<Aim>(nearest_step(offset, aim_steps));
}

Cursor cursor_at(Vec2 offset) {
    return {within_view(offset.x, tuning::view_size.x), within_view(offset.y, tuning::view_size.y)};
}

Vec2 move_vector(Move move) {
    return move == 0 ? Vec2{} : direction({static_cast<float>(move - 1) / move_directions});
}

Angle aim_angle(Aim aim) {
    return {static_cast<float>(aim) / aim_steps};
}

Vec2 aim_vector(Aim aim) {
    return direction(aim_angle(aim));
}

Vec2 cursor_offset(Cursor cursor) {
    const Vec2 half = tuning::view_size / 2;
    return {std::clamp<float>(cursor.x, -half.x, half.x),
            std::clamp<float>(cursor.y, -half.y, half.y)};
}

void hold(Input& input, Move move, bool fire) {
    input.ticks.fill({move, fire});
}

void press_shield(Input& input) {
    input.shield_presses = next_press(input.shield_presses);
}

void press_cast(Input& input, std::size_t slot, Cursor cursor) {
    input.cast_presses = next_press(input.cast_presses);
    input.slot = static_cast<std::uint8_t>(std::min(slot, ability_count));
    input.cursor = cursor;
}

Input in_range(Input input) {
    for (TickInput& tick : input.ticks) {
        tick.move = tick.move <= move_directions ? tick.move : 0;
    }
    input.aim %= aim_steps;
    input.shield_presses %= press_steps;
    input.cast_presses %= press_steps;
    // One past the last slot stands for all that nobody can own.
    input.slot = std::min<std::uint8_t>(input.slot, ability_count);
    const Vec2 offset = cursor_offset(input.cursor);
    input.cursor = {static_cast<std::int16_t>(offset.x), static_cast<std::int16_t>(offset.y)};
    return input;
}

} // namespace pentaglow::pentagon

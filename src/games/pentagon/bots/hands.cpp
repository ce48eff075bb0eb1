#include "games/pentagon/bots/thought.hpp"

namespace pentaglow::pentagon {
namespace {

/// How far the stick travels in a frame; its rim is 1 from its centre.
constexpr float stick_speed = 0.3f;
constexpr float stick_dead_zone = 0.35f;
/// The share of the way to its goal that the drift of the aim goes in a frame.
constexpr float drift_share = 0.1f;
/// The aim counts as there when it is this close to where the bot wants it.
constexpr Angle firing_tolerance = degrees(14);
constexpr Angle casting_tolerance = degrees(4);
/// With nothing to shoot at, it looks about at this share of its speed.
constexpr float idle_turn_share = 0.3f;

/// Where to point so that a bullet meets something at `offset` that keeps its `velocity`.
Vec2 lead_shot(Vec2 offset, Vec2 velocity, float bullet_speed) {
    // No pentagon outruns a bullet, and the limit keeps this so for a misjudged one.
    velocity = limited(velocity, bullet_speed * 0.9f);
    const float excess = square(bullet_speed) - length_squared(velocity);
    const float receding = dot(offset, velocity);
    const float time =
        (receding + std::sqrt(square(receding) + excess * length_squared(offset))) / excess;
    const float head_start = tuning::body.radius / bullet_speed;
    return offset + velocity * std::max(0.f, time - head_start);
}

bool is_cued(const Mind& mind, Cue cue) {
    return mind.cast && mind.cast->cue == cue;
}

/// The offset that the bot is trying to point at; none while it has nothing to point at.
std::optional<Vec2> focus_of(const Mind& mind, const Skill& skill, Vec2 here, Ticks now) {
    if (is_cued(mind, Cue::OnPlace)) {
        return mind.cast->place - here;
    }
    if (!mind.mark || now - mind.mark->noticed_at < skill.reaction / 2) {
        return std::nullopt;
    }
    const Mark& mark = *mind.mark;
    const Vec2 position = mark.position + mark.velocity * to_seconds(now - mind.thought_at);
    const float speed = mind.cast ? mind.cast->bullet_speed : tuning::normal_bullet.speed;
    return lead_shot(position - here, mark.velocity * mind.mood.lead, speed);
}

/// Turns `aim` some of the way to `wanted`, and returns how far it still has to go.
Angle turn_aim(Aim& aim, Angle wanted, const Skill& skill, float haste) {
    const Angle gap = turn_between(aim_angle(aim), wanted);
    const Angle turn =
        std::clamp(gap * skill.turn_share, -skill.turn_limit, skill.turn_limit) * haste;
    const int steps = static_cast<int>(std::round(turn.turns * aim_steps));
    aim = static_cast<Aim>((aim + aim_steps + steps) % aim_steps);
    return {std::abs((gap - turn).turns)};
}

} // namespace

Input work_controls(Mind& mind, const Skill& skill, const Player& self, Ticks now) {
    Input input = self.input;
    mind.stick += limited(mind.heading - mind.stick, stick_speed);
    mind.drift = mind.drift + (mind.drift_goal - mind.drift) * drift_share;

    const std::optional<Vec2> focus = focus_of(mind, skill, self.position, now);
    const Angle off = focus ? turn_aim(input.aim, angle_of(*focus) + mind.drift, skill, 1)
                            : turn_aim(input.aim, angle_of(mind.gaze), skill, idle_turn_share);
    const bool on_mark = focus && off < firing_tolerance && !is_cued(mind, Cue::OnPlace);
    hold(input, move_from_stick(mind.stick, stick_dead_zone), mind.wants_fire && on_mark);

    if (std::exchange(mind.wants_shield, false)) {
        press_shield(input);
    }
    if (mind.cast && (is_cued(mind, Cue::Now) || (focus && off < casting_tolerance))) {
        press_cast(input, mind.cast->slot, cursor_at(mind.cast->place - self.position));
        mind.cast.reset();
    }
    return input;
}

} // namespace pentaglow::pentagon

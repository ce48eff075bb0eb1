#pragma once

#include "core/rng.hpp"
#include "games/pentagon/input.hpp"

namespace pentaglow::pentagon {

/// What a bot has its eye on.
struct Mark {
    PlayerId player = nobody; ///< `nobody` for a turret.
    Vec2 position;            ///< At the last thought.
    Vec2 velocity; ///< As the bot believes it to be: it catches up with the truth slowly.
    Ticks noticed_at = 0;
    bool open = false; ///< Whether a bullet could reach it.

    PENTAGLOW_FIELDS(player, position, velocity, noticed_at, open)
};

/// What has to happen before a cast is pressed.
enum class Cue : std::uint8_t {
    Now,
    OnMark,  ///< The aim is on the mark.
    OnPlace, ///< The cursor has got to the place.
};
constexpr auto enum_names(Cue) {
    return names("now", "on_mark", "on_place");
}

struct PlannedCast {
    Cue cue{};
    Vec2 place;                                       ///< In the arena.
    float bullet_speed = tuning::normal_bullet.speed; ///< To lead the mark by.
    std::uint8_t slot = 0;
    Ticks planned_at = 0;

    PENTAGLOW_FIELDS(cue, place, bullet_speed, slot, planned_at)
};

/// Habits that a bot rolls afresh every second or so, to be hard to read.
struct Mood {
    Ticks until = -tuning::countdown;
    bool clockwise = false; ///< Which way it circles.
    bool dawdling = false;
    bool holding_fire = false;
    float lead = 0;

    PENTAGLOW_FIELDS(until, clockwise, dawdling, holding_fire, lead)
};

/// One bot's memory.
struct Mind {
    Rng rng;
    Ticks thought_at = -tuning::countdown;
    Mood mood;
    bool upper_lane = false;            ///< Which gap it attacks through in Capture the Flag.
    std::optional<Ticks> pressed_since; ///< When the present spell of being hit began.

    // What it decided.
    std::optional<Mark> mark;
    Vec2 heading;    ///< Of length 1, or zero to stand.
    Vec2 gaze{1, 0}; ///< Where it aims when it has no mark.
    Angle drift_goal;
    bool wading = false; ///< Through damage zones, there being no good way round.
    bool wants_fire = false;
    bool wants_shield = false;
    std::optional<PlannedCast> cast;

    // Where its hands have got to.
    Vec2 stick;
    Angle drift; ///< Of its aim from true.

    PENTAGLOW_FIELDS(rng, thought_at, mood, upper_lane, pressed_since, mark, heading, gaze,
                     drift_goal, wading, wants_fire, wants_shield, cast, stick, drift)
};

} // namespace pentaglow::pentagon

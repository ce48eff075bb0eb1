#pragma once

#include "games/pentagon/world.hpp"

namespace pentaglow::pentagon {

/// The memory of every seat's bot, kept beside the world.
struct Pilot {
    /// Whether people's seats are played too, as hard bots. If not, they stand still.
    bool drives_people = true;

    PENTAGLOW_FIELDS(drives_people)
};

/// Everything in a pilot from outside that the bots could not rely on in that world.
[[nodiscard]] Faults check_pilot(const Pilot& pilot, const World& world);

} // namespace pentaglow::pentagon

#pragma once

#include "games/pentagon/world.hpp"

namespace pentaglow::pentagon {

/// The memory of every seat's bot, kept beside the world.
struct Pilot {
    /// Whether people's seats are played too, as hard bots. If not, they stand still.
    bool drives_people = true;

    PENTAGLOW_FIELDS(drives_people)
};

} // namespace pentaglow::pentagon

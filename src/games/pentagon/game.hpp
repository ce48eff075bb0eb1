#pragma once

// Pentagon Bullets, a top-down arena shooter for 2 to 32 players: see docs/rules/pentagon.md.

#include "core/game.hpp"
#include "games/pentagon/bots/pilot.hpp"
#include "games/pentagon/events.hpp"
#include "games/pentagon/world.hpp"

namespace pentaglow::pentagon {

struct Rules {
    using Setup = pentagon::Setup;
    using World = pentagon::World;
    using Frame = pentagon::Frame;
    using Pilot = pentagon::Pilot;
    using Events = pentagon::Events;

    static constexpr std::string_view name = "pentagon";
    static constexpr int rules_version = 1;
    static constexpr int ticks_per_second = pentagon::ticks_per_second;
    static constexpr int ticks_per_frame = pentagon::ticks_per_frame;

    /// Starts a match at its countdown, or names every fault in the set-up.
    [[nodiscard]] static Result<World> create(const Setup& setup);
    static void step(World& world, const Frame& frame, Events& events);

    static std::uint64_t seed(const World& world) { return world.seed; }
    static Ticks ticks(const World& world) { return world.now; }
    static Outcome outcome(const World& world) { return world.outcome; }
    static std::uint64_t hash(const World& world);
    static bool same_setup(const World& a, const World& b) {
        return a.mode == b.mode &&
               std::ranges::equal(a.players, b.players, {}, &Player::team, &Player::team);
    }

    static std::string save(const World& world);
    [[nodiscard]] static Result<World> restore(std::string_view json);

    static void encode(ByteWriter& out, const Frame& frame, const Frame& previous);
    /// Bytes that are no frame fail the reader.
    static Frame decode(ByteReader& in, const Frame& previous);

    static Pilot make_pilot(const World& world);
    /// The next input of every seat. To play one by hand, clear `pilot.drives_people` and overwrite
    /// that seat's input in the frame.
    static Frame autopilot(Pilot& pilot, const World& world);
    static std::string save_pilot(const Pilot& pilot);
    [[nodiscard]] static Result<Pilot> restore_pilot(std::string_view json, const World& world);
};

static_assert(Game<Rules>);

} // namespace pentaglow::pentagon

#pragma once

#include "games/pentagon/arena.hpp"
#include "games/pentagon/game.hpp"
#include "games/pentagon/queries.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace pentaglow::pentagon {

struct Actor {
    TeamId team = 0;
    Vec2 at;
    Ability ability{};
    int health_hp = 100;
    std::optional<Difficulty> bot;
};

/// A staged match at time 0, played by real frames through the real step. Standard is on open
/// ground; Capture the Flag is on its map, less blocks and base turrets. Heal units and damage
/// zones appear only where the test puts them.
class Scene {
public:
    Scene(std::initializer_list<Actor> actors) : Scene(Mode::Standard, actors) {}
    Scene(Mode mode, const std::vector<Actor>& actors, std::uint64_t seed = 1);
    /// A match exactly as it is created, countdown and hazards included.
    explicit Scene(const MatchChoices& choices);

    World world;
    Frame frame; ///< What the people hold. Bots fill in their own seats.

    Player& player(PlayerId id) { return world.players[id]; }
    int health(PlayerId id) { return player(id).health_hp; }
    Ticks cooldown(PlayerId id, std::size_t slot = 0) {
        return cooldown_of(world, player(id).abilities[slot]).left;
    }

    void add_wall(Vec2 corner, Vec2 opposite);
    void add_heal_unit(Vec2 place);
    void add_damage_zone(Vec2 place, Ticks age = 0);
    /// Drops a token on the player, and plays the frame in which they collect it.
    void give(PlayerId id, Ability ability);

    // These set the controls for the frames to come.
    void aim_at(PlayerId id, Vec2 place);
    void press_cast_at(PlayerId id, Vec2 place, std::size_t slot = 0);
    void click_at(PlayerId id, Vec2 place);
    void walk(PlayerId id, Vec2 way) { hold(frame.inputs[id], move_from_stick(way), false); }

    // These also play one frame.
    void cast_at(PlayerId id, Vec2 place, std::size_t slot = 0);
    void shoot_at(PlayerId id, Vec2 place);
    void raise_shield(PlayerId id);
    void command(CommandKind kind, PlayerId id);
    /// Why the cast was refused, if it was.
    std::optional<Refusal> try_cast_at(PlayerId id, Vec2 place, std::size_t slot = 0);

    void step();
    /// Stops with the tick `time` next to run.
    void run_until(Ticks time);
    /// Stops after the frame that holds the tick `time`.
    void run_through(Ticks time) { run_until(time + 1); }
    void run_for(Ticks time) { run_until(world.now + time); }

    template <class E>
    std::vector<E> all() const {
        std::vector<E> found;
        for (const Event& event : events_) {
            if (const E* match = std::get_if<E>(&event)) {
                found.push_back(*match);
            }
        }
        return found;
    }

    /// The first tick of the frame of each such event.
    template <class E>
    std::vector<Ticks> times() const {
        std::vector<Ticks> found;
        for (std::size_t i = 0; i < events_.size(); ++i) {
            if (std::holds_alternative<E>(events_[i])) {
                found.push_back(event_times_[i]);
            }
        }
        return found;
    }

    /// The speed of each bullet, measured by playing a frame in which none may end.
    std::vector<int> measure_bullet_speeds();

private:
    void remove_wild_hazards();

    Pilot pilot_;
    Events events_;
    std::vector<Ticks> event_times_;
    std::vector<PlayerId> clicking_;
    bool staged_ = true;
    std::vector<Vec2> staged_hazards_;
};

inline ::testing::Matcher<Vec2> is_near(Vec2 place, float tolerance = 0.05f) {
    return ::testing::AllOf(::testing::Field(&Vec2::x, ::testing::FloatNear(place.x, tolerance)),
                            ::testing::Field(&Vec2::y, ::testing::FloatNear(place.y, tolerance)));
}

/// Out of the way of everything that a test does near the origin, and of turrets there.
inline constexpr Vec2 far_away{-1500, -1500};

} // namespace pentaglow::pentagon

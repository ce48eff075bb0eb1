#pragma once

// One bot's decision, in the order that it is made: see docs/bots.md.

#include "games/pentagon/bots/mind.hpp"
#include "games/pentagon/bots/sight.hpp"
#include "games/pentagon/bots/skill.hpp"

namespace pentaglow::pentagon {

/// A bullet that the bot has noticed, and that could reach it soon.
struct Threat {
    SeenBullet bullet;
    float seconds = 0; ///< For which it matters: until a wall, or as far as the bot looks ahead.
};

enum class Errand : std::uint8_t {
    Fight,  ///< Circle the mark.
    Roam,   ///< Go there, with time to spare.
    Hurry,  ///< Go there by any means.
    Shelter ///< Go there and stand.
};

struct Goal {
    Errand errand{};
    Vec2 place;
};

/// The working of one thought.
struct Thought {
    Mind& mind;
    const Skill& skill;
    const Sight& sight;
    Vec2 here;
    std::vector<Box> obstacles; ///< The walls and enemy barriers in view.
    std::vector<Threat> threats;
    const SeenPentagon* foe = nullptr; ///< The mark, if it is a pentagon.
    Goal goal;
};

/// Looks, and decides what the hands are to do.
void think(Mind& mind, const Skill& skill, const Sight& sight);
/// The hands: one frame's input, moving smoothly toward what was decided.
Input work_controls(Mind& mind, const Skill& skill, const Player& self, Ticks now);

void notice_threats(Thought& thought);         // senses.cpp
void choose_mark(Thought& thought);            // targeting.cpp
Goal choose_goal(const Thought& thought);      // goals.cpp
Goal choose_flag_goal(const Thought& thought); // flag_goals.cpp
Vec2 wish_of(Thought& thought);                // wish.cpp
void choose_heading(Thought& thought);         // footwork.cpp
void consider_shield(Thought& thought);        // casts.cpp
void consider_casts(Thought& thought);         // casts.cpp

// What those steps ask, from senses.cpp.

/// How far ahead, in seconds, a bot looks when it dodges.
inline constexpr float dodge_horizon = 0.7f;
/// How far it walks in that time.
inline constexpr float dodge_stride = tuning::body.speed * dodge_horizon;

std::vector<Box> obstacles_in_view(const Sight& sight);
/// The share of `motion` that `mover` can make before it meets one of `obstacles`.
float free_share(std::span<const Box> obstacles, Circle mover, Vec2 motion);
bool has_open_shot(const Thought& thought, Vec2 target);
/// Whether the bot has had its mark for long enough to act on it.
bool has_reacted(const Thought& thought);
/// Whether it is being hit, and has had time to feel it.
bool is_pressed(const Thought& thought);
/// How near to its skin `threat` would pass a pentagon that moves on at `velocity`, and when.
struct Pass {
    float gap;
    float seconds;
};
Pass closest_pass(const Threat& threat, Vec2 position, Vec2 velocity);
/// How far a pentagon at `place` would reach into damage zones, summed; 0 if it is clear of them.
float depth_in_zones(const Sight& sight, Vec2 place);
/// The nearest point to `place` that is well clear of the mist and the boundary.
Vec2 safe_place_near(const Sight& sight, Vec2 place);

// What both modes want, from goals.cpp.

/// Something worth a detour of no more than `reach`: cover, healing or a token.
std::optional<Goal> detour(const Thought& thought, float reach);
/// Takes on the mark, going round what is in the way.
Goal engage(const Thought& thought);

} // namespace pentaglow::pentagon

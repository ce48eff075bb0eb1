#include "games/pentagon/bots/thought.hpp"

namespace pentaglow::pentagon {
namespace {

constexpr Ticks shortest_mood = milliseconds(500);
constexpr Ticks longest_mood = milliseconds(1500);
constexpr double chance_to_turn_back = 0.4;
constexpr double chance_to_drift = 0.35;
/// A spell of being hit is over after this long without a hit.
constexpr Ticks respite = milliseconds(1500);

void roll_mood(Mind& mind, const Skill& skill, Ticks now) {
    Mood& mood = mind.mood;
    mood.until = now + mind.rng.between(shortest_mood, longest_mood);
    mood.clockwise = mood.clockwise != mind.rng.chance(chance_to_turn_back);
    mood.dawdling = mind.rng.chance(skill.dawdle_share);
    mood.holding_fire = !mind.rng.chance(skill.trigger_share);
    mood.lead = mind.rng.uniform(skill.least_lead, skill.most_lead);
}

void update_habits(Mind& mind, const Skill& skill, const Sight& sight) {
    if (mind.thought_at == -tuning::countdown) {
        mind.upper_lane = mind.rng.chance(0.5);
    }
    mind.thought_at = sight.now;
    if (sight.now >= mind.mood.until) {
        roll_mood(mind, skill, sight.now);
    }
    if (mind.rng.chance(chance_to_drift)) {
        mind.drift_goal = skill.aim_error * mind.rng.uniform(-1, 1);
    }
    const std::optional<Blow>& blow = sight.self.last_blow;
    if (!blow || sight.now - blow->at > respite) {
        mind.pressed_since.reset();
    } else if (!mind.pressed_since) {
        mind.pressed_since = blow->at;
    }
}

} // namespace

void think(Mind& mind, const Skill& skill, const Sight& sight) {
    if (sight.now < 0) {
        return;
    }
    update_habits(mind, skill, sight);
    Thought thought{mind, skill, sight, sight.self.position, obstacles_in_view(sight)};
    notice_threats(thought);
    choose_mark(thought);
    thought.goal = sight.mode == Mode::Standard ? choose_goal(thought) : choose_flag_goal(thought);
    choose_heading(thought);
    consider_shield(thought);
    consider_casts(thought);
}

} // namespace pentaglow::pentagon

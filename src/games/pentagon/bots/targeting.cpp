#include "games/pentagon/bots/thought.hpp"

namespace pentaglow::pentagon {
namespace {

// A bot picks the mark that is nearest, after these are added to the true distances.
constexpr float behind_cover_cost = 450;
constexpr float shielded_cost = 400;
constexpr float cost_per_hp = 1.5f;
constexpr float carrier_cost = -400;
constexpr float turret_cost = 300;
constexpr float same_mark_cost = -120;

struct Candidate {
    Mark mark;
    const SeenPentagon* foe = nullptr;
    float cost = 0;
};

bool is_same(const std::optional<Mark>& old, const Mark& mark) {
    return old && old->player == mark.player &&
           (mark.player != nobody || old->position == mark.position);
}

Candidate weigh_pentagon(const Thought& thought, const SeenPentagon& enemy) {
    const bool open = has_open_shot(thought, enemy.position);
    const float cost = (open ? 0 : behind_cover_cost) +
                       (enemy.shield_left > 0 ? shielded_cost : 0) +
                       (enemy.has_flag ? carrier_cost : 0) + enemy.health_hp * cost_per_hp;
    return {{.player = enemy.id, .position = enemy.position, .open = open}, &enemy, cost};
}

std::optional<Candidate> best_candidate(const Thought& thought) {
    std::optional<Candidate> best;
    const auto offer = [&](Candidate candidate) {
        candidate.cost += distance(thought.here, candidate.mark.position) +
                          (is_same(thought.mind.mark, candidate.mark) ? same_mark_cost : 0);
        if (!best || candidate.cost < best->cost) {
            best = candidate;
        }
    };
    for (const SeenPentagon& enemy : thought.sight.enemies) {
        offer(weigh_pentagon(thought, enemy));
    }
    for (const Vec2 turret : thought.sight.enemy_turrets) {
        if (has_open_shot(thought, turret)) {
            offer({{.position = turret, .open = true}, nullptr, turret_cost});
        }
    }
    return best;
}

/// Carries over what the bot already knew of its mark.
void remember(const Thought& thought, Candidate& chosen) {
    const std::optional<Mark>& old = thought.mind.mark;
    const Ticks reaction = thought.skill.reaction;
    if (!is_same(old, chosen.mark)) {
        // Turning from one enemy to the next is quicker than being surprised.
        chosen.mark.noticed_at = thought.sight.now - (old ? reaction / 2 : 0);
        return;
    }
    chosen.mark.noticed_at = old->noticed_at;
    if (chosen.foe != nullptr) {
        const float uptake = static_cast<float>(think_period) / reaction;
        chosen.mark.velocity = mix(old->velocity, chosen.foe->velocity, uptake);
    }
}

bool is_worth_a_shot(const Thought& thought, const Mark& mark) {
    const float away = distance(thought.here, mark.position);
    const bool shielded = thought.foe != nullptr &&
                          to_seconds(thought.foe->shield_left) > away / tuning::normal_bullet.speed;
    return mark.open && !shielded && away <= thought.skill.firing_range;
}

} // namespace

void choose_mark(Thought& thought) {
    Mind& mind = thought.mind;
    std::optional<Candidate> chosen = best_candidate(thought);
    if (!chosen) {
        mind.mark.reset();
        mind.wants_fire = false;
        return;
    }
    remember(thought, *chosen);
    mind.mark = chosen->mark;
    thought.foe = chosen->foe;
    mind.wants_fire =
        has_reacted(thought) && !mind.mood.holding_fire && is_worth_a_shot(thought, *mind.mark);
}

} // namespace pentaglow::pentagon

#include "games/survivors/build.hpp"

#include "games/survivors/hero.hpp"
#include "games/survivors/limits.hpp"
#include "games/survivors/tuning.hpp"

namespace pentaglow::survivors {
namespace {

/// 0 if it is not held.
int weapon_level(const World& world, int weapon) {
    const auto held = std::ranges::find(world.weapons, weapon, &WeaponSlot::weapon);
    return held == world.weapons.end() ? 0 : held->level;
}

int passive_level(const World& world, int passive) {
    const auto held = std::ranges::find(world.passives, passive, &PassiveSlot::passive);
    return held == world.passives.end() ? 0 : held->level;
}

/// Whether the hero holds the weapon, or did until it evolved.
bool ever_held(const World& world, int weapon) {
    return weapon_level(world, weapon) > 0 ||
           std::ranges::find(world.outgrown, weapon) != world.outgrown.end();
}

bool can_be_new(const Engine& engine, int index) {
    const Weapon& weapon = engine.set().weapons[index];
    const World& world = engine.world;
    if (weapon.evolved || std::ssize(world.weapons) >= engine.options().weapon_slots) {
        return false;
    }
    // A run can start with an evolved form, whose base the hero then never held.
    const auto is_its_form = [&](const WeaponSlot& slot) {
        return weapon.evolve && engine.set().weapons[slot.weapon].id == weapon.evolve->into;
    };
    return !ever_held(world, index) && std::ranges::none_of(world.weapons, is_its_form);
}

/// What the slot's weapon can evolve into now.
std::optional<int> ready_evolution(const Engine& engine, const WeaponSlot& slot) {
    const Set& set = engine.set();
    const Weapon& weapon = set.weapons[slot.weapon];
    if (!weapon.evolve || slot.level < std::ssize(weapon.levels) ||
        passive_level(engine.world, *set.find_passive(weapon.evolve->with)) == 0) {
        return std::nullopt;
    }
    const int form = *set.find_weapon(weapon.evolve->into);
    return ever_held(engine.world, form) ? std::nullopt : std::optional(form);
}

bool evolve_first_ready(Engine& engine, Vec2 chest) {
    World& world = engine.world;
    for (WeaponSlot& slot : world.weapons) {
        if (const std::optional<int> form = ready_evolution(engine, slot)) {
            const int base = slot.weapon;
            world.outgrown.push_back(base);
            std::erase_if(world.orbits,
                          [&](const Orbit& orbit) { return orbit.blow.weapon == base; });
            slot = {.id = engine.new_object_id(), .weapon = *form};
            engine.report({.type = EventType::Chest, .weapon = *form, .level = 1}, chest);
            engine.report({.type = EventType::Evolve, .weapon = *form, .from = base, .level = 1},
                          world.hero.position);
            return true;
        }
    }
    return false;
}

void grant_weapon(Engine& engine, const Offer& offer) {
    std::vector<WeaponSlot>& slots = engine.world.weapons;
    const auto held = std::ranges::find(slots, offer.index, &WeaponSlot::weapon);
    if (held == slots.end()) {
        slots.push_back(
            {.id = engine.new_object_id(), .weapon = offer.index, .level = offer.level});
    } else {
        held->level = offer.level;
    }
}

void grant_passive(Engine& engine, const Offer& offer) {
    std::vector<PassiveSlot>& slots = engine.world.passives;
    const auto held = std::ranges::find(slots, offer.index, &PassiveSlot::passive);
    if (held == slots.end()) {
        slots.push_back({offer.index, offer.level});
    } else {
        held->level = offer.level;
    }
    const double old_maximum = engine.max_health;
    refresh_stats(engine);
    // Healing nothing still cuts health to a maximum that fell.
    heal(engine, std::max(0.0, engine.max_health - old_maximum));
}

} // namespace

double xp_needed(const Engine& engine) {
    const Options& options = engine.options();
    const int level = engine.world.level;
    if (options.curve_function) {
        const double xp = options.curve_function(level);
        return xp >= 1 ? std::min(xp, limits::xp_to_level) : 1;
    }
    if (options.curve.empty()) {
        return tuning::curve_slope_xp * level + tuning::curve_offset_xp;
    }
    return options.curve[std::min<std::size_t>(level, options.curve.size()) - 1];
}

void gain_xp(Engine& engine, double xp) {
    World& world = engine.world;
    world.xp += xp;
    while (world.level < limits::level) {
        const double needed = xp_needed(engine);
        if (world.xp < needed) {
            return;
        }
        world.xp -= needed;
        ++world.level;
        ++world.queued_levels;
        engine.report({.type = EventType::LevelUp, .level = world.level}, world.hero.position);
    }
    world.xp = 0;
}

void grant(Engine& engine, const Offer& offer) {
    if (offer.type == ItemType::Weapon) {
        grant_weapon(engine, offer);
    } else {
        grant_passive(engine, offer);
    }
}

std::vector<Offer> legal_offers(const Engine& engine) {
    const Set& set = engine.set();
    const World& world = engine.world;
    std::vector<Offer> offers;
    for (int index = 0; index < std::ssize(set.weapons); ++index) {
        const int level = weapon_level(world, index);
        if (level > 0 ? level < std::ssize(set.weapons[index].levels) : can_be_new(engine, index)) {
            offers.push_back({ItemType::Weapon, index, level + 1});
        }
    }
    const bool slot_free = std::ssize(world.passives) < engine.options().passive_slots;
    for (int index = 0; index < std::ssize(set.passives); ++index) {
        const int level = passive_level(world, index);
        if (level > 0 ? level < set.passives[index].max : slot_free) {
            offers.push_back({ItemType::Passive, index, level + 1});
        }
    }
    return offers;
}

void open_draft(Engine& engine) {
    World& world = engine.world;
    if (world.queued_levels == 0) {
        return;
    }
    std::vector<Offer> pool = legal_offers(engine);
    if (pool.empty()) {
        heal(engine, tuning::empty_draft_health * std::exchange(world.queued_levels, 0));
        return;
    }
    --world.queued_levels;
    while (!pool.empty() && std::ssize(world.cards) < engine.options().choices) {
        const auto drawn = pool.begin() + world.rng.below(static_cast<std::uint32_t>(pool.size()));
        world.cards.push_back(*drawn);
        pool.erase(drawn);
    }
}

void take_card(Engine& engine, std::size_t card) {
    grant(engine, engine.world.cards[card]);
    engine.world.cards.clear();
    open_draft(engine);
}

void open_chest(Engine& engine, Vec2 position) {
    if (evolve_first_ready(engine, position)) {
        return;
    }
    std::vector<Offer> upgrades = legal_offers(engine);
    std::erase_if(upgrades, [](const Offer& offer) { return offer.level == 1; });
    Event event{.type = EventType::Chest};
    if (upgrades.empty()) {
        engine.world.gold += tuning::empty_chest_gold;
        event.amount = tuning::empty_chest_gold;
    } else {
        const Offer prize =
            upgrades[engine.world.rng.below(static_cast<std::uint32_t>(upgrades.size()))];
        grant(engine, prize);
        (prize.type == ItemType::Weapon ? event.weapon : event.passive) = prize.index;
        event.level = prize.level;
    }
    engine.report(event, position);
}

} // namespace pentaglow::survivors

#include "games/pentagon/tick.hpp"

namespace pentaglow::pentagon {
namespace {

/// The living player with the lowest number who touches `area`, if any does.
Player* first_to_touch(World& world, Circle area) {
    for (Player& player : world.players) {
        if (player.alive() && touches(player, area)) {
            return &player;
        }
    }
    return nullptr;
}

bool collect(Tick& tick, const HealUnit& unit) {
    Player* player = first_to_touch(tick.world, {unit.position, tuning::heal_unit.radius});
    if (player != nullptr) {
        heal(tick, *player, tuning::heal_unit.heal_hp, true);
    }
    return player != nullptr;
}

bool collect(Tick& tick, const Token& token) {
    Player* player = first_to_touch(tick.world, {token.position, tuning::token.radius});
    if (player == nullptr) {
        return false;
    }
    // There is a slot for each kind, so one of them is this ability's or is empty.
    OwnedAbility& owned = *std::ranges::find_if(player->abilities, [&](const OwnedAbility& slot) {
        return slot.copies == 0 || slot.ability == token.ability;
    });
    owned.ability = token.ability;
    ++owned.copies;
    tick.events.emplace_back(
        TokenCollected{player->id, token.ability, owned.copies, token.position});
    return true;
}

} // namespace

void renew_heal_units(World& world) {
    const auto& rule = tuning::heal_unit;
    std::erase_if(world.heal_units,
                  [&](const HealUnit& unit) { return unit.born_at + rule.duration <= world.now; });
    if (world.now >= rule.first && (world.now - rule.first) % rule.period == 0) {
        if (const std::optional<Vec2> place = spawn_point(world, world.arena.size.x, rule.radius)) {
            world.heal_units.push_back({world.now, *place});
        }
    }
}

void collect_pickups(Tick& tick) {
    const auto collected = [&](const auto& pickup) { return collect(tick, pickup); };
    std::erase_if(tick.world.heal_units, collected);
    std::erase_if(tick.world.tokens, collected);
}

} // namespace pentaglow::pentagon

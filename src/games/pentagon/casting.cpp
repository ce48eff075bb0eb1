#include "games/pentagon/abilities/abilities.hpp"

namespace pentaglow::pentagon {
namespace {

bool in_play(const World& world, const Player& player) {
    return player.alive() && world.now >= 0 && world.outcome == Outcome::Unfinished;
}

Cooldown cooldown_since(const World& world, std::optional<Ticks> cast_at, Ticks total) {
    return {cast_at ? std::max(0, *cast_at + total - world.now) : 0, total};
}

void cast_ability(Tick& tick, Player& player) {
    const Input& input = player.input;
    const Cast cast = cast_by(player, input.aim, input.cursor);
    if (const auto reason = cast_refusal(tick.world, player, input.slot, input.cursor)) {
        CastRefused refused{player.id, std::nullopt, *reason, cast.cursor};
        if (input.slot < player.owned().size()) {
            refused.ability = player.abilities[input.slot].ability;
        }
        tick.events.emplace_back(refused);
        return;
    }
    OwnedAbility& owned = player.abilities[input.slot];
    const ShotId id = next_shot_id(player);
    tick.events.emplace_back(AbilityCast{id, owned.ability, player.position, cast.cursor});
    rules_of(owned.ability).cast(tick, cast, id);

    const bool half_done = owned.ability == Ability::Laser && player.launcher;
    if (!half_done) {
        owned.cast_at = tick.world.now;
        ++player.statistics.casts[index_of(owned.ability)];
    }
}

} // namespace

Cooldown cooldown_of(const World& world, const OwnedAbility& owned) {
    const int copies = std::max<int>(owned.copies, 1);
    const Ticks total = (info_of(owned.ability).cooldown + copies - 1) / copies;
    return cooldown_since(world, owned.cast_at, total);
}

Cooldown shield_cooldown(const World& world, const Player& player) {
    return cooldown_since(world, player.shield_cast_at, tuning::shield.cooldown);
}

Ticks shield_left(const World& world, const Player& player) {
    return player.alive()
               ? cooldown_since(world, player.shield_cast_at, tuning::shield.duration).left
               : 0;
}

std::optional<Refusal> shield_refusal(const World& world, const Player& player) {
    if (!in_play(world, player)) {
        return Refusal::NotPlaying;
    }
    if (shield_cooldown(world, player).left > 0) {
        return Refusal::CoolingDown;
    }
    return std::nullopt;
}

std::optional<Refusal> cast_refusal(const World& world, const Player& player, std::size_t slot,
                                    Cursor cursor) {
    if (!in_play(world, player)) {
        return Refusal::NotPlaying;
    }
    if (slot >= player.owned().size()) {
        return Refusal::EmptySlot;
    }
    if (cooldown_of(world, player.abilities[slot]).left > 0) {
        return Refusal::CoolingDown;
    }
    const AbilityRules& rules = rules_of(player.abilities[slot].ability);
    if (rules.refusal == nullptr) {
        return std::nullopt;
    }
    return rules.refusal(world, cast_by(player, player.input.aim, cursor));
}

Footprint cast_footprint(const Player& player, std::size_t slot, Aim aim, Cursor cursor) {
    if (slot >= player.owned().size()) {
        return {};
    }
    const AbilityRules& rules = rules_of(player.abilities[slot].ability);
    return rules.footprint != nullptr ? rules.footprint(cast_by(player, aim, cursor)) : Footprint{};
}

void expire_effects(World& world) {
    const auto over = [&](const auto& effect) { return effect.ends_at <= world.now; };
    std::erase_if(world.healing_zones, over);
    std::erase_if(world.amplifiers, over);
    std::erase_if(world.barriers, over);
    std::erase_if(world.glues, over);
}

void raise_shields(Tick& tick) {
    for (Player& player : tick.world.players) {
        if (!tick.orders[player.id].shield) {
            continue;
        }
        if (const std::optional<Refusal> reason = shield_refusal(tick.world, player)) {
            tick.events.emplace_back(
                CastRefused{player.id, std::nullopt, *reason, player.position});
        } else {
            player.shield_cast_at = tick.world.now;
            ++player.statistics.shields;
            tick.events.emplace_back(ShieldRaised{player.id, player.position});
        }
    }
}

void cast_abilities(Tick& tick) {
    for (Player& player : tick.world.players) {
        if (tick.orders[player.id].cast) {
            cast_ability(tick, player);
        }
    }
}

} // namespace pentaglow::pentagon

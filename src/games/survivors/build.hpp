#pragma once

// The hero's build: levels, drafts, chests and evolutions.

#include "games/survivors/engine.hpp"

namespace pentaglow::survivors {

/// What it takes to leave the hero's level.
double xp_needed(const Engine& engine);

/// Queues a draft for each level gained.
void gain_xp(Engine& engine, double xp);

/// Gives the item at that level, in a new slot if it is not held.
void grant(Engine& engine, const Offer& offer);

/// Every card that a draft could show now, in the set's order.
std::vector<Offer> legal_offers(const Engine& engine);

/// Draws cards for the next queued level, if there is one. Levels with nothing to offer heal.
void open_draft(Engine& engine);

/// Takes one of the open draft's cards, and opens the next.
void take_card(Engine& engine, std::size_t card);

void open_chest(Engine& engine, Vec2 position);

} // namespace pentaglow::survivors

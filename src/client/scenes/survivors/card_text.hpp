#pragma once

#include "client/scenes/survivors/wardrobe.hpp"

namespace pentaglow::client::survivors_scene {

/// One number that a card changes.
struct Change {
    std::string name;
    std::string before; ///< Empty for a new item.
    std::string after;

    bool operator==(const Change&) const = default;
};

std::vector<Change> changes_of(const survivors::Set& set, const survivors::Card& card);

/// The other half of an evolution.
struct Partner {
    survivors::ItemType type{};
    int index = 0;
    bool held = false;
};

/// A weapon's passive; or for a passive, a weapon that it evolves, a held one if there is one.
std::optional<Partner> partner_of(const survivors::Set& set, const survivors::State& state,
                                  const survivors::Card& card);

} // namespace pentaglow::client::survivors_scene

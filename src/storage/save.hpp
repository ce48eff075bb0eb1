#pragma once

// A game in progress as a file: the game's own save (core/save_format.hpp), with the autopilot's
// memory beside the world.

#include "core/game.hpp"

#include <optional>

namespace pentaglow::storage {

template <Game G>
struct SavedGame {
    typename G::World world;
    typename G::Pilot pilot;
};

/// `save` with `pilot`, which is JSON, as one more key.
[[nodiscard]] std::string add_pilot(std::string save, std::string_view pilot);

struct StoredPilot {
    std::string json;
    int rules = 0; ///< Of its save.
};

/// The pilot in a save that has been restored, if it has one.
[[nodiscard]] std::optional<StoredPilot> find_pilot(std::string_view save);

/// The same faults, each with a path that starts at the save's `pilot` key.
[[nodiscard]] Faults pilot_faults(Faults faults);

template <Game G>
[[nodiscard]] std::string save_game(const typename G::World& world,
                                    const typename G::Pilot& pilot) {
    return add_pilot(G::save(world), G::save_pilot(pilot));
}

/// A save with no pilot gets a new one. So does one from earlier rules whose pilot no longer fits:
/// the game is worth more than a bot's memory.
template <Game G>
[[nodiscard]] Result<SavedGame<G>> load_game(std::string_view text) {
    Result<typename G::World> world = G::restore(text);
    if (!world) {
        return tl::unexpected(std::move(world.error()));
    }
    const std::optional<StoredPilot> stored = find_pilot(text);
    Result<typename G::Pilot> pilot =
        stored ? G::restore_pilot(stored->json, *world) : tl::unexpected(Faults{});
    if (!pilot && (!stored || stored->rules < G::rules_version)) {
        pilot = G::make_pilot(*world);
    }
    if (!pilot) {
        return tl::unexpected(pilot_faults(std::move(pilot.error())));
    }
    return SavedGame<G>{std::move(*world), std::move(*pilot)};
}

} // namespace pentaglow::storage

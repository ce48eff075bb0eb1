#include "games/breakout/game.hpp"

#include "core/snapshot.hpp"
#include "games/breakout/balls.hpp"
#include "games/breakout/progress.hpp"

namespace pentaglow::breakout {

std::shared_ptr<const Campaign> make_campaign(Levels levels) {
    ByteWriter fleets;
    for (const Level& level : levels.list) {
        write_snapshot(fleets, level.enemies);
    }
    const std::uint64_t fingerprint = hash_bytes(fleets.bytes());
    return std::make_shared<const Campaign>(Campaign{std::move(levels), fingerprint});
}

Result<World> Rules::create(const Setup& setup) {
    // Levels made in code go through their file form, so that there is one set of checks.
    Result<Levels> levels = parse_levels(levels_json(setup.levels));
    if (!levels) {
        return tl::unexpected(std::move(levels.error()));
    }
    World world;
    world.campaign = make_campaign(std::move(*levels));
    world.seed = setup.seed;
    world.rng = Rng::seeded(setup.seed);
    add_held_ball(world);
    set_up_level(world);
    return world;
}

Outcome Rules::outcome(const World& world) {
    if (!is_over(world)) {
        return Outcome::Unfinished;
    }
    return world.phase == Phase::Victory ? Outcome::Won : Outcome::Lost;
}

std::uint64_t Rules::hash(const World& world) {
    return hash_of(std::array{hash_of<State>(world), world.campaign->fingerprint});
}

} // namespace pentaglow::breakout

// Orbs that circle the hero, and share one memory of whom they have hit.

#include "games/survivors/tuning.hpp"
#include "games/survivors/weapons/hits.hpp"
#include "games/survivors/weapons/weapons.hpp"

namespace pentaglow::survivors {
namespace {

/// An orb's path is swept as chords of at most this angle.
constexpr double chord_degrees = 15;

/// Leaves in `engine.found`, once each and in order of id, all that any orb touched on this tick.
void find_orbited(Engine& engine, const Orbit& orbit) {
    // Past this, the orbs only cover each other's paths again.
    const double turned = std::min(orbit.degrees_per_tick, 360.0 / orbit.orbs);
    const int chords = 1 + static_cast<int>(turned / chord_degrees);
    const double ticks_per_chord = turned > 0 ? turned / orbit.degrees_per_tick / chords : 0;
    const float radius = orbit.distance / tuning::orbit_per_orb_radius;

    std::vector<Found>& found = engine.found;
    found.clear();
    for (int orb = 0; orb < orbit.orbs; ++orb) {
        Vec2 from = orb_offset(orbit, orb, orbit.age);
        for (int chord = 1; chord <= chords; ++chord) {
            const Vec2 to = orb_offset(orbit, orb, orbit.age + chord * ticks_per_chord);
            find_swept(engine, {engine.world.hero.position + from, radius}, to - from);
            from = to;
        }
    }
    std::ranges::sort(found, {}, &Found::id);
    found.erase(std::ranges::unique(found, {}, &Found::id).begin(), found.end());
}

void hit_orbited(Engine& engine, Orbit& orbit) {
    const Ticks now = engine.world.tick;
    std::vector<RecentHit>& recent = engine.world.weapons[orbit.slot].recent_hits;
    std::erase_if(recent, [&](const RecentHit& past) { return past.until <= now; });
    std::erase_if(engine.found, [&](const Found& touched) {
        return std::ranges::binary_search(recent, touched.id, {}, &RecentHit::enemy);
    });
    const Ticks until = now + ticks_in(engine.set().weapons[orbit.blow.weapon].rehit);
    const std::size_t remembered = recent.size();
    for (const Found& victim : engine.found) {
        hit(engine, orbit.blow, victim.ref);
        if (engine.crowd.alive(victim.ref) && recent.size() < limits::enemies) {
            recent.push_back({victim.id, until});
        }
    }
    if (recent.size() > remembered) {
        std::ranges::sort(recent, {}, &RecentHit::enemy);
    }
}

} // namespace

Vec2 orb_offset(const Orbit& orbit, int orb, double age) {
    const double turns = static_cast<double>(orb) / orbit.orbs + orbit.degrees_per_tick * age / 360;
    return direction({static_cast<float>(turns - std::floor(turns))}) * orbit.distance;
}

void fire_orbit(Engine& engine, const Volley& volley) {
    engine.world.orbits.push_back({
        .id = engine.new_object_id(),
        .blow = volley.blow,
        .slot = volley.slot,
        .orbs = volley.amount,
        .distance = volley.area,
        .degrees_per_tick = volley.speed / ticks_per_second,
        .lifetime = volley.duration,
    });
    engine.world.last_object_id += volley.amount - 1;
}

void turn_orbits(Engine& engine) {
    std::vector<Orbit>& orbits = engine.world.orbits;
    // An orbit is seen on its last tick too, so it goes on the next.
    std::erase_if(orbits, [](const Orbit& orbit) { return orbit.age >= orbit.lifetime; });
    for (Orbit& orbit : orbits) {
        find_orbited(engine, orbit);
        hit_orbited(engine, orbit);
        ++orbit.age;
    }
}

} // namespace pentaglow::survivors

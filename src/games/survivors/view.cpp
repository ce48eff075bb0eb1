#include "games/survivors/engine.hpp"
#include "games/survivors/tuning.hpp"
#include "games/survivors/weapons/weapons.hpp"

#include <utility>

namespace pentaglow::survivors {

struct View::Storage {
    std::vector<EnemyId> id;
    std::vector<std::uint16_t> kind;
    std::vector<Vec2> position, motion, facing;
    std::vector<float> radius, health, flash;
    std::vector<Rank> rank;

    void fit(std::size_t rows) {
        if (id.size() < rows) {
            [rows](auto&... column) {
                (column.resize(rows), ...);
            }(id, kind, position, motion, facing, radius, health, flash, rank);
        }
    }

    void put(std::size_t row, const EnemyView& enemy) {
        id[row] = enemy.id;
        kind[row] = static_cast<std::uint16_t>(enemy.kind);
        position[row] = enemy.position;
        motion[row] = enemy.motion;
        facing[row] = enemy.facing;
        radius[row] = enemy.radius;
        health[row] = enemy.health;
        flash[row] = enemy.flash;
        rank[row] = enemy.rank;
    }

    CrowdView first(std::size_t rows) const {
        const auto cut = [rows](const auto& column) { return std::span(column).first(rows); };
        return {cut(id),     cut(kind),   cut(position), cut(motion), cut(facing),
                cut(radius), cut(health), cut(flash),    cut(rank)};
    }
};

namespace {

float view_seconds(Ticks ticks) {
    return static_cast<float>(seconds_in(ticks));
}

float heading_of(Vec2 motion) {
    return to_degrees(angle_of(motion));
}

HeroView view_hero(const Engine& engine) {
    const Hero& hero = engine.world.hero;
    return {.position = hero.position,
            .motion = hero.motion,
            .radius = engine.hero_body().radius,
            .facing = hero.facing,
            .side = hero.side,
            .grace = static_cast<float>(hero.grace) / ticks_in(engine.options().hero.grace)};
}

inline EnemyView view_enemy(const Engine& engine, EnemyRef enemy, const Vitals& vitals) {
    const Body body = engine.crowd.body(enemy);
    const Ticks flash_left = std::max(0, vitals.flash_end - engine.world.tick);
    return {.id = body.id,
            .kind = vitals.kind,
            .position = body.position,
            .motion = body.position - body.last_position,
            .facing = normalized(engine.world.hero.position - body.position),
            .radius = body.radius,
            .health = static_cast<float>(vitals.health) / vitals.max_health,
            .flash = static_cast<float>(flash_left) / tuning::flash_time,
            .rank = vitals.rank};
}

/// Fills the columns a batch at a time. Vitals lie scattered in memory, and a loop that only
/// fetches them can wait for many at once.
class ColumnFiller {
public:
    ColumnFiller(const Engine& engine, View::Storage& columns)
        : engine_(&engine), columns_(&columns) {}

    void add(EnemyRef enemy) {
        batch_[waiting_++] = enemy;
        if (waiting_ == batch_.size()) {
            flush();
        }
    }

    CrowdView finish() {
        flush();
        return columns_->first(rows_);
    }

private:
    static constexpr std::size_t batch_size = 128;

    void flush() {
        const std::size_t count = std::exchange(waiting_, 0);
        for (std::size_t i = 0; i < count; ++i) {
            vitals_[i] = engine_->crowd.vitals(batch_[i]);
        }
        columns_->fit(rows_ + count);
        for (std::size_t i = 0; i < count; ++i) {
            columns_->put(rows_ + i, view_enemy(*engine_, batch_[i], vitals_[i]));
        }
        rows_ += count;
    }

    const Engine* engine_;
    View::Storage* columns_;
    std::array<EnemyRef, batch_size> batch_;
    std::array<Vitals, batch_size> vitals_;
    std::size_t waiting_ = 0;
    std::size_t rows_ = 0;
};

void view_enemies(const Engine& engine, const std::optional<Rect>& area, View& view) {
    // A copy of the view may still be reading the old columns.
    if (view.storage.use_count() != 1) {
        view.storage = std::make_shared<View::Storage>();
    }
    ColumnFiller filler(engine, *view.storage);
    if (area) {
        engine.crowd.for_each_near(*area, [&](EnemyRef enemy, Circle circle) {
            if (overlaps(*area, circle)) {
                filler.add(enemy);
            }
        });
    } else {
        view.storage->fit(engine.crowd.size());
        engine.crowd.for_each([&](EnemyRef enemy, Circle) { filler.add(enemy); });
    }
    view.enemies = filler.finish();

    view.bosses.clear();
    for (const EnemyRef boss : engine.crowd.bosses()) {
        if (engine.crowd.alive(boss)) {
            view.bosses.push_back(view_enemy(engine, boss, engine.crowd.vitals(boss)));
        }
    }
}

void view_shots(const World& world, View& view) {
    view.shots.clear();
    for (const Shot& shot : world.shots) {
        view.shots.push_back({shot.id, shot.blow.weapon, shot.position, shot.motion, shot.radius,
                              heading_of(shot.motion), view_seconds(shot.age),
                              view_seconds(shot.lifetime)});
    }
    for (const Orbit& orbit : world.orbits) {
        for (int orb = 0; orb < orbit.orbs; ++orb) {
            const Vec2 offset = orb_offset(orbit, orb, orbit.age);
            const Vec2 motion = world.hero.motion + offset - orb_offset(orbit, orb, orbit.age - 1);
            view.shots.push_back({orbit.id + orb, orbit.blow.weapon, world.hero.position + offset,
                                  motion, orbit.distance / tuning::orbit_per_orb_radius,
                                  heading_of(perpendicular(offset)), view_seconds(orbit.age),
                                  view_seconds(orbit.lifetime)});
        }
    }
}

void view_lashes_and_strikes(const World& world, View& view) {
    view.lashes.clear();
    for (const Lash& lash : world.lashes) {
        if (lash.age >= 0) {
            view.lashes.push_back({lash.id,
                                   lash.blow.weapon,
                                   lash.position,
                                   {},
                                   lash.length,
                                   lash.side < 0 ? 180.f : 0.f,
                                   view_seconds(lash.age),
                                   view_seconds(tuning::lash_shown)});
        }
    }
    view.strikes.clear();
    for (const Bolt& bolt : world.bolts) {
        view.strikes.push_back({bolt.id,
                                bolt.weapon,
                                bolt.position,
                                {},
                                bolt.radius,
                                90,
                                view_seconds(bolt.age),
                                view_seconds(tuning::bolt_shown)});
    }
}

void view_auras(const Engine& engine, View& view) {
    const World& world = engine.world;
    view.auras.clear();
    for (int index = 0; index < std::ssize(world.weapons); ++index) {
        const WeaponSlot& slot = world.weapons[index];
        if (engine.set().weapons[slot.weapon].kind == WeaponKind::Aura) {
            view.auras.push_back({slot.id, slot.weapon, world.hero.position, world.hero.motion,
                                  volley_of(engine, index).area, 0,
                                  view_seconds(slot.period - slot.wait),
                                  view_seconds(slot.period)});
        }
    }
}

void view_loot(const World& world, const std::optional<Rect>& area, View& view) {
    const auto add = [&](auto& list, const auto& loot) {
        if (!area || overlaps(*area, {loot.position, loot.radius})) {
            list.push_back(loot);
        }
    };
    view.gems.clear();
    for (const Gem& gem : world.resting_gems) {
        add(view.gems, GemView{gem.id, gem.position, {}, tuning::gem_radius_px, gem.xp, false});
    }
    for (const Gem& gem : world.flying_gems) {
        add(view.gems,
            GemView{gem.id, gem.position, gem.motion, tuning::gem_radius_px, gem.xp, true});
    }
    view.chests.clear();
    for (const Chest& chest : world.chests) {
        add(view.chests, ChestView{chest.id, chest.position, tuning::chest_radius_px});
    }
    view.pickups.clear();
    for (const Pickup& pickup : world.pickups) {
        add(view.pickups,
            PickupView{pickup.id, pickup.kind, pickup.position, tuning::pickup_radius_px});
    }
}

} // namespace

View Run::view(Scope scope) const {
    View result;
    view(result, scope);
    return result;
}

void Run::view(View& into, Scope scope) const {
    const Engine& engine = *engine_;
    std::optional<Rect> area;
    if (scope.margin) {
        // A margin that is negative, or no number, counts as 0.
        area = engine.screen().widened(*scope.margin > 0 ? *scope.margin : 0);
    }
    into.origin = engine.origin();
    into.screen = engine.screen_size();
    into.blend =
        engine.running()
            ? static_cast<float>(std::clamp(engine.kept_seconds * ticks_per_second, 0.0, 1.0))
            : 1;
    into.hero = view_hero(engine);
    view_enemies(engine, area, into);
    view_shots(engine.world, into);
    view_lashes_and_strikes(engine.world, into);
    view_auras(engine, into);
    view_loot(engine.world, area, into);
}

} // namespace pentaglow::survivors

#include "games/survivors/crowd/crowd.hpp"

#include "games/survivors/limits.hpp"
#include "games/survivors/tuning.hpp"

namespace pentaglow::survivors {

std::uint32_t Crowd::layer_for(float radius) const {
    std::uint32_t layer = 0;
    float largest = 2 * smallest_radius_;
    while (radius > largest) {
        largest *= 2;
        ++layer;
    }
    return layer;
}

EnemyRef Crowd::add(const EnemyRecord& enemy) {
    if (free_slots_.empty()) {
        free_slots_.push_back(static_cast<std::uint32_t>(vitals_.size()));
        vitals_.emplace_back();
    }
    const std::uint32_t slot = free_slots_.back();
    free_slots_.pop_back();
    vitals_[slot] = {enemy.health, enemy.max_health, enemy.flash_end,  enemy.knock,
                     enemy.kind,   enemy.rank,       enemy.knock_ticks};

    const std::uint32_t layer = layer_for(enemy.radius);
    if (layer >= layers_.size()) {
        layers_.resize(layer + 1);
    }
    const Body body{enemy.id, enemy.position, enemy.last_position, enemy.radius, enemy.step, slot};
    const EnemyRef ref{layer, layers_[layer].add(body)};
    if (enemy.knock_ticks > 0) {
        sliding_.push_back(ref);
    }
    if (enemy.rank == Rank::Boss) {
        bosses_.push_back(ref);
    }
    return ref;
}

void Crowd::remove(EnemyRef enemy) {
    free_slots_.push_back(body(enemy).slot);
    layers_[enemy.layer].remove(enemy.row);
}

std::vector<EnemyRecord> Crowd::records() const {
    std::vector<EnemyRecord> all;
    all.reserve(size());
    for_each([&](EnemyRef enemy, Circle) {
        const Body hot = body(enemy);
        const Vitals& cold = vitals(enemy);
        all.push_back({hot.id, cold.kind, cold.rank, hot.position, hot.last_position, hot.radius,
                       hot.step, cold.health, cold.max_health, cold.flash_end, cold.knock,
                       cold.knock_ticks});
    });
    std::ranges::sort(all, {}, &EnemyRecord::id);
    return all;
}

void Crowd::knock(EnemyRef enemy, Vec2 offset) {
    Vitals& victim = vitals(enemy);
    if (victim.knock_ticks == 0) {
        sliding_.push_back(enemy);
    }
    victim.knock = limited(victim.knock + offset, static_cast<float>(limits::knockback));
    victim.knock_ticks = tuning::knockback_time;
}

void Crowd::shift(Vec2 offset) {
    for (Layer& layer : layers_) {
        layer.shift(offset);
    }
}

void Crowd::advance(Vec2 hero) {
    sort();
    for (Layer& layer : layers_) {
        layer.walk(hero);
    }
    slide();
    // Largest first, so that a shover is where it will stay.
    for (std::size_t above = layers_.size(); above > 1; --above) {
        shove_layer(above - 2);
    }
}

void Crowd::sort() {
    const std::array tracked{&sliding_, &bosses_};
    for (std::vector<EnemyRef>* list : tracked) {
        std::erase_if(*list, [&](EnemyRef enemy) { return !alive(enemy); });
    }
    for (Layer& layer : layers_) {
        layer.sort();
    }
    for (std::vector<EnemyRef>* list : tracked) {
        for (EnemyRef& enemy : *list) {
            enemy.row = layers_[enemy.layer].row_after_sort(enemy.row);
        }
    }
}

void Crowd::slide() {
    for (const EnemyRef enemy : sliding_) {
        Vitals& victim = vitals(enemy);
        const Vec2 offset = victim.knock / victim.knock_ticks;
        layers_[enemy.layer].displace(enemy.row, offset);
        victim.knock -= offset;
        --victim.knock_ticks;
    }
    std::erase_if(sliding_, [&](EnemyRef enemy) { return vitals(enemy).knock_ticks == 0; });
}

void Crowd::collect_shoves(Circle shover, const Layer& layer) {
    layer.for_each_near(Rect::around(shover), [&](std::uint32_t row, Circle body) {
        if (!touches(shover, body)) {
            return;
        }
        const Vec2 away = body.centre - shover.centre;
        const float depth = shover.radius + body.radius - length(away);
        const Vec2 way = length_squared(away) < same_point_px2 ? scatter_of(layer[row].id) : away;
        const Vec2 push =
            normalized(way) * (std::min(depth, tuning::most_shove_px) * push_units_per_px);
        Shove& sum = shoves_[row];
        if (!std::exchange(sum.listed, true)) {
            shoved_rows_.push_back(row);
        }
        sum.x += static_cast<std::int32_t>(push.x);
        sum.y += static_cast<std::int32_t>(push.y);
    });
}

void Crowd::shove_layer(std::size_t index) {
    Layer& layer = layers_[index];
    if (layer.living() == 0) {
        return;
    }
    shoves_.resize(std::max<std::size_t>(shoves_.size(), layer.rows()));
    for (std::size_t above = index + 1; above < layers_.size(); ++above) {
        layers_[above].for_each([&](std::uint32_t row, Circle shover) {
            // Leaving out the buried bounds how many can shove one body.
            if (!layers_[above].buried(row)) {
                collect_shoves(shover, layer);
            }
        });
    }
    for (const std::uint32_t row : shoved_rows_) {
        const Shove sum = std::exchange(shoves_[row], {});
        const Vec2 push{static_cast<float>(sum.x), static_cast<float>(sum.y)};
        layer.displace(row, limited(push / push_units_per_px, tuning::most_shove_px));
    }
    shoved_rows_.clear();
}

} // namespace pentaglow::survivors

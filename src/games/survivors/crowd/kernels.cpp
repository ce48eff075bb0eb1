// One lane for each enemy. Read walk_reference.cpp first: this follows it line by line.

#include "games/survivors/crowd/kernels.hpp"

#include "games/survivors/crowd/column.hpp"
#include "games/survivors/tuning.hpp"

#include <limits>

// Vectors whose size is known only at run time cannot be members of a struct.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "games/survivors/crowd/kernels.cpp"
#include <hwy/foreach_target.h> // must come before highway.h

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pentaglow::survivors::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, most_lanes>;
using IntTag = hn::RebindToSigned<FloatTag>;
using BitsTag = hn::RebindToUnsigned<FloatTag>;
using Floats = hn::Vec<FloatTag>;
using Ints = hn::Vec<IntTag>;
using FloatMask = hn::Mask<FloatTag>;
using IntMask = hn::Mask<IntTag>;
constexpr FloatTag df;
constexpr IntTag di;
constexpr BitsTag du;

HWY_INLINE Floats all(float value) {
    return hn::Set(df, value);
}
HWY_INLINE Ints all(std::int32_t value) {
    return hn::Set(di, value);
}
HWY_INLINE float least(Floats values) {
    return hn::GetLane(hn::MinOfLanes(df, values));
}
HWY_INLINE float greatest(Floats values) {
    return hn::GetLane(hn::MaxOfLanes(df, values));
}

struct Points {
    Floats x;
    Floats y;
};

HWY_INLINE Floats dot(Points a, Points b) {
    return a.x * b.x + a.y * b.y;
}

/// One vector's worth of bodies.
struct Block {
    Points centre;
    Floats radius;
    FloatMask alive; // false past the end too
};

HWY_INLINE Block load_block(const Circles& bodies, std::size_t index) {
    const Floats radius = hn::LoadU(df, bodies.radius + index);
    const FloatMask in_range = hn::FirstN(df, std::min(bodies.count - index, hn::Lanes(df)));
    return {{hn::LoadU(df, bodies.x + index), hn::LoadU(df, bodies.y + index)},
            radius,
            hn::And(in_range, radius > hn::Zero(df))};
}

HWY_INLINE Ints cells_of(const Grid& grid, Points centre) {
    const auto last_column = static_cast<float>(grid.columns - 1);
    const auto last_row = static_cast<float>(grid.rows - 1);
    const Floats x = (centre.x - all(grid.corner.x)) * all(grid.cells_per_px.x);
    const Floats y = (centre.y - all(grid.corner.y)) * all(grid.cells_per_px.y);
    const Ints column = hn::ConvertTo(di, hn::Clamp(x, hn::Zero(df), all(last_column)));
    const Ints row = hn::ConvertTo(di, hn::Clamp(y, hn::Zero(df), all(last_row)));
    return hn::And(row, all(grid.row_mask)) * all(grid.stride) + column + all(Grid::reach);
}

struct Stretches {
    Ints first;
    Ints last;
};

HWY_INLINE Stretches stretches_around(const Grid& grid, Ints cell) {
    const Ints cells = all(grid.cells);
    cell = cell + hn::IfThenElseZero(cell < hn::Zero(di), cells);
    cell = cell - hn::IfThenZeroElse(cell < cells, cells);
    return {hn::GatherIndex(di, grid.start.data(), cell - all(Grid::reach)),
            hn::GatherIndex(di, grid.start.data(), cell + all(Grid::reach + 1))};
}

HWY_INLINE IntMask overfull(Stretches stretches) {
    return stretches.last - stretches.first > all(tuning::most_neighbours_in_row);
}

struct Pressures {
    Ints x;
    Ints y;
    Ints in_front;
    Ints on_centre;
};

/// Bodies that follow each other have stretches that follow each other. So one unaligned load gives
/// each lane a candidate, and sliding that load along covers every lane's stretch with no gather.
HWY_INLINE void add_pressures(const Circles& bodies, const Block& block, Points ahead,
                              Stretches stretches, IntMask weighing, Pressures& sum) {
    const IntMask any = hn::And(weighing, stretches.first < stretches.last);
    const Ints lane = hn::Iota(di, 0);
    const Ints first = hn::IfThenElse(any, stretches.first - lane, all(INT32_MAX));
    const Ints last = hn::IfThenElse(any, stretches.last - lane, all(INT32_MIN));
    const std::int32_t end = hn::GetLane(hn::MaxOfLanes(di, last));

    for (std::int32_t at = hn::GetLane(hn::MinOfLanes(di, first)); at < end; ++at) {
        const FloatMask wanted = hn::RebindMask(df, hn::AndNot(all(at) < first, all(at) < last));
        const Points away{block.centre.x - hn::LoadU(df, bodies.x + at),
                          block.centre.y - hn::LoadU(df, bodies.y + at)};
        const Floats apart2 = dot(away, away);
        const Floats reach = block.radius + hn::LoadU(df, bodies.radius + at);
        const FloatMask on_centre = hn::And(wanted, apart2 < all(same_point_px2));
        const FloatMask touching = hn::AndNot(on_centre, hn::And(wanted, apart2 < reach * reach));

        const Floats scale = hn::IfThenElseZero(touching, (reach / hn::Sqrt(apart2) - all(1.f)) *
                                                              all(push_units_per_px));
        const Points push{away.x * scale, away.y * scale};
        sum.x = sum.x + hn::ConvertTo(di, push.x);
        sum.y = sum.y + hn::ConvertTo(di, push.y);
        sum.in_front = sum.in_front - hn::Min(hn::Zero(di), hn::ConvertTo(di, dot(push, ahead)));
        // A true lane is -1.
        sum.on_centre = sum.on_centre - hn::VecFromMask(di, hn::RebindMask(di, on_centre));
    }
}

HWY_INLINE Floats scatter_part(hn::Vec<BitsTag> half) {
    return hn::ConvertTo(df, hn::BitCast(di, half)) * all(0x1p-15f) - all(1.f);
}

HWY_INLINE Points scatters_of(hn::Vec<BitsTag> id) {
    auto bits = id * hn::Set(du, id_spreader);
    bits = hn::Xor(bits, hn::ShiftRight<15>(bits)) * hn::Set(du, id_spreader);
    return {scatter_part(hn::ShiftRight<16>(bits)),
            scatter_part(hn::And(bits, hn::Set(du, 0xFFFF)))};
}

HWY_INLINE Points motions_of(const Walk& job, const Block& block, std::size_t index) {
    const Points to_hero{all(job.hero.x) - block.centre.x, all(job.hero.y) - block.centre.y};
    const Floats gap2 = dot(to_hero, to_hero);
    const Floats gap = hn::Sqrt(gap2);
    const Floats per_gap = hn::IfThenZeroElse(gap2 < all(same_point_px2), all(1.f) / gap);
    const Points ahead{to_hero.x * per_gap, to_hero.y * per_gap};

    const Grid& grid = *job.grid;
    const Ints cell = cells_of(grid, block.centre);
    const Stretches above = stretches_around(grid, cell - all(grid.stride));
    const Stretches beside = stretches_around(grid, cell);
    const Stretches below = stretches_around(grid, cell + all(grid.stride));
    const IntMask buried = hn::Or(overfull(above), hn::Or(overfull(beside), overfull(below)));
    const IntMask weighing = hn::AndNot(buried, hn::RebindMask(di, block.alive));
    Pressures pressure{hn::Zero(di), hn::Zero(di), hn::Zero(di), hn::Zero(di)};
    add_pressures(job.bodies, block, ahead, above, weighing, pressure);
    add_pressures(job.bodies, block, ahead, beside, weighing, pressure);
    add_pressures(job.bodies, block, ahead, below, weighing, pressure);

    const Floats full_block =
        block.radius * all(tuning::blocking_overlap_radii * push_units_per_px);
    const Floats blocked = hn::Min(all(1.f), hn::ConvertTo(df, pressure.in_front) / full_block);
    const Floats step = hn::IfThenZeroElse(hn::RebindMask(df, buried),
                                           hn::Min(hn::LoadU(df, job.step + index), gap));
    const auto id = hn::LoadU(du, job.id + index);
    const Floats hand = hn::IfThenElse(hn::RebindMask(df, hn::TestBit(id, hn::Set(du, 1))),
                                       all(tuning::sidestep_share), all(-tuning::sidestep_share));
    const Floats forward = step * (all(1.f) - blocked);
    const Floats aside = step * blocked * hand;
    const Points stride{ahead.x * forward - ahead.y * aside, ahead.y * forward + ahead.x * aside};

    const FloatMask scattering = hn::RebindMask(df, hn::Or(buried, pressure.on_centre > all(1)));
    const Floats scatter =
        hn::IfThenElseZero(scattering, block.radius * all(tuning::scatter_radii));
    const Points own_way = scatters_of(id);
    const Floats share = all(tuning::push_share / push_units_per_px);
    const Points push{hn::ConvertTo(df, pressure.x) * share + own_way.x * scatter,
                      hn::ConvertTo(df, pressure.y) * share + own_way.y * scatter};
    const Floats most = all(tuning::most_push_px);
    const Floats cut = most / hn::Max(hn::Sqrt(dot(push, push)), most);
    return {hn::IfThenElseZero(block.alive, stride.x + push.x * cut),
            hn::IfThenElseZero(block.alive, stride.y + push.y * cut)};
}

float walk_lanes(const Walk& job) {
    Floats farthest = hn::Zero(df);
    for (std::size_t index = 0; index < job.bodies.count; index += hn::Lanes(df)) {
        const Block block = load_block(job.bodies, index);
        const Points motion = motions_of(job, block, index);
        hn::StoreU(block.centre.x + motion.x, df, job.next_x + index);
        hn::StoreU(block.centre.y + motion.y, df, job.next_y + index);
        farthest = hn::Max(farthest, hn::Max(hn::Abs(motion.x), hn::Abs(motion.y)));
    }
    return greatest(farthest);
}

Extent measure_lanes(const Circles& bodies) {
    const Floats far = all(std::numeric_limits<float>::max());
    Points low{far, far};
    Points high{hn::Neg(far), hn::Neg(far)};
    Floats radius = hn::Zero(df);
    for (std::size_t index = 0; index < bodies.count; index += hn::Lanes(df)) {
        const Block block = load_block(bodies, index);
        low.x = hn::Min(low.x, hn::IfThenElse(block.alive, block.centre.x, low.x));
        low.y = hn::Min(low.y, hn::IfThenElse(block.alive, block.centre.y, low.y));
        high.x = hn::Max(high.x, hn::IfThenElse(block.alive, block.centre.x, high.x));
        high.y = hn::Max(high.y, hn::IfThenElse(block.alive, block.centre.y, high.y));
        radius = hn::Max(radius, hn::IfThenElseZero(block.alive, block.radius));
    }
    return {{{least(low.x), least(low.y)}, {greatest(high.x), greatest(high.y)}}, greatest(radius)};
}

void find_cells_lanes(const Circles& bodies, const Grid& grid, std::int32_t* cell) {
    for (std::size_t index = 0; index < bodies.count; index += hn::Lanes(df)) {
        const Block block = load_block(bodies, index);
        const IntMask alive = hn::RebindMask(di, block.alive);
        hn::StoreU(hn::IfThenElse(alive, cells_of(grid, block.centre), all(grid.cells)), di,
                   cell + index);
    }
}

} // namespace
} // namespace pentaglow::survivors::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pentaglow::survivors {

HWY_EXPORT(walk_lanes);
HWY_EXPORT(measure_lanes);
HWY_EXPORT(find_cells_lanes);

float walk(const Walk& job) {
    return HWY_DYNAMIC_DISPATCH(walk_lanes)(job);
}

Extent measure(const Circles& bodies) {
    return HWY_DYNAMIC_DISPATCH(measure_lanes)(bodies);
}

void find_cells(const Circles& bodies, const Grid& grid, std::int32_t* cell) {
    HWY_DYNAMIC_DISPATCH(find_cells_lanes)(bodies, grid, cell);
}

} // namespace pentaglow::survivors
#endif

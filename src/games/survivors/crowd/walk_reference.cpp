#include "games/survivors/crowd/kernels.hpp"
#include "games/survivors/tuning.hpp"

namespace pentaglow::survivors {
namespace {

/// What a body's neighbours do to it, in push units.
struct Pressure {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t in_front = 0;
    std::int32_t on_centre = 0; // bodies, itself included
};

Pressure pressure_on(const Walk& job, Circle body, Vec2 ahead) {
    Pressure sum;
    for (const Stretch stretch : job.grid->neighbours(body.centre)) {
        for (std::int32_t other = stretch.first; other < stretch.last; ++other) {
            const Vec2 away = body.centre - Vec2{job.bodies.x[other], job.bodies.y[other]};
            const float apart2 = length_squared(away);
            const float reach = body.radius + job.bodies.radius[other];
            if (apart2 < same_point_px2) {
                ++sum.on_centre;
            } else if (apart2 < reach * reach) {
                const Vec2 push = away * ((reach / std::sqrt(apart2) - 1) * push_units_per_px);
                sum.x += static_cast<std::int32_t>(push.x);
                sum.y += static_cast<std::int32_t>(push.y);
                sum.in_front -= std::min(0, static_cast<std::int32_t>(dot(push, ahead)));
            }
        }
    }
    return sum;
}

Vec2 motion_of(const Walk& job, std::size_t index) {
    const Circle body{{job.bodies.x[index], job.bodies.y[index]}, job.bodies.radius[index]};
    const Vec2 to_hero = job.hero - body.centre;
    const float gap2 = length_squared(to_hero);
    const float gap = std::sqrt(gap2);
    const Vec2 ahead = to_hero * (gap2 < same_point_px2 ? 0 : 1 / gap);

    const bool buried = job.grid->buries(body.centre);
    const Pressure pressure = buried ? Pressure{} : pressure_on(job, body, ahead);

    const float full_block = body.radius * (tuning::blocking_overlap_radii * push_units_per_px);
    const float blocked = std::min(1.f, static_cast<float>(pressure.in_front) / full_block);
    const float step = buried ? 0 : std::min(job.step[index], gap);
    const float hand = (job.id[index] & 1) != 0 ? tuning::sidestep_share : -tuning::sidestep_share;
    const Vec2 stride =
        ahead * (step * (1 - blocked)) + perpendicular(ahead) * (step * blocked * hand);

    const float scatter =
        buried || pressure.on_centre > 1 ? body.radius * tuning::scatter_radii : 0;
    const Vec2 push = Vec2{static_cast<float>(pressure.x), static_cast<float>(pressure.y)} *
                          (tuning::push_share / push_units_per_px) +
                      scatter_of(job.id[index]) * scatter;
    return stride + push * (tuning::most_push_px / std::max(length(push), tuning::most_push_px));
}

} // namespace

float walk_reference(const Walk& job) {
    float farthest = 0;
    for (std::size_t index = 0; index < job.bodies.count; ++index) {
        const Vec2 motion = motion_of(job, index);
        job.next_x[index] = job.bodies.x[index] + motion.x;
        job.next_y[index] = job.bodies.y[index] + motion.y;
        farthest = std::max({farthest, std::abs(motion.x), std::abs(motion.y)});
    }
    return farthest;
}

} // namespace pentaglow::survivors

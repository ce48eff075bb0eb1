#include "games/survivors/crowd/layer.hpp"

#include <numeric>

namespace pentaglow::survivors {
namespace {

void fit_columns(std::size_t size, auto&... columns) {
    (columns.fit(size), ...);
}

} // namespace

std::uint32_t Layer::add(const Body& body) {
    const std::uint32_t row = rows_++;
    ++living_;
    fit_columns(rows_, x_, y_, last_x_, last_y_, radius_, step_, id_, slot_);
    place(row, body.position);
    last_x_[row] = body.last_position.x;
    last_y_[row] = body.last_position.y;
    radius_[row] = body.radius;
    step_[row] = body.step;
    id_[row] = body.id;
    slot_[row] = body.slot;
    return row;
}

void Layer::place(std::uint32_t row, Vec2 position) {
    x_[row] = position.x;
    y_[row] = position.y;
}

void Layer::shift(Vec2 offset) {
    for (std::uint32_t row = 0; row < rows_; ++row) {
        x_[row] += offset.x;
        y_[row] += offset.y;
    }
}

void Layer::sort() {
    if (living_ > 0) {
        count_cells();
        move_rows_to_cells();
    } else {
        grid_.cells = 0;
    }
    rows_ = sorted_rows_ = static_cast<std::uint32_t>(living_);
}

// Leaves each cell's start one entry late. Filling the cells then advances each to its end, which
// is the next cell's start, in its right place.
void Layer::count_cells() {
    const Circles bodies{x_.data(), y_.data(), radius_.data(), rows_};
    const Extent extent = measure(bodies);
    largest_radius_ = extent.largest_radius;
    grid_.lay_out(extent, living_);
    destination_.fit(rows_);
    find_cells(bodies, grid_, destination_.data());

    // The dead have a cell of their own, after the last.
    grid_.start.assign(grid_.cells + 3, 0);
    std::int32_t* const count = grid_.start.data() + 2;
    const std::int32_t* const cell = destination_.data();
    for (std::size_t row = 0; row < bodies.count; ++row) {
        ++count[cell[row]];
    }
    std::partial_sum(grid_.start.begin(), grid_.start.end(), grid_.start.begin());
}

void Layer::move_rows_to_cells() {
    fit_columns(rows_, spare_radius_, spare_step_, spare_id_, spare_slot_);
    std::int32_t* const next_in_cell = grid_.start.data() + 1;
    const std::size_t rows = rows_;
    for (std::size_t row = 0; row < rows; ++row) {
        const std::int32_t to = next_in_cell[destination_[row]]++;
        destination_[row] = to;
        last_x_[to] = x_[row];
        last_y_[to] = y_[row];
        spare_radius_[to] = radius_[row];
        spare_step_[to] = step_[row];
        spare_id_[to] = id_[row];
        spare_slot_[to] = slot_[row];
    }
    std::swap(radius_, spare_radius_);
    std::swap(step_, spare_step_);
    std::swap(id_, spare_id_);
    std::swap(slot_, spare_slot_);
}

Walk Layer::walk_job(Vec2 hero) {
    return {.bodies = {last_x_.data(), last_y_.data(), radius_.data(), rows_},
            .step = step_.data(),
            .id = id_.data(),
            .grid = &grid_,
            .hero = hero,
            .next_x = x_.data(),
            .next_y = y_.data()};
}

void Layer::walk(Vec2 hero) {
    moved_ = survivors::walk(walk_job(hero));
}

void Layer::displace(std::uint32_t row, Vec2 offset) {
    x_[row] += offset.x;
    y_[row] += offset.y;
    moved_ = std::max({moved_, std::abs(x_[row] - last_x_[row]), std::abs(y_[row] - last_y_[row])});
}

} // namespace pentaglow::survivors

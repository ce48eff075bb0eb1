#pragma once

#include "games/survivors/crowd/column.hpp"
#include "games/survivors/crowd/kernels.hpp"

#include <pentaglow/survivors/view.hpp>

namespace pentaglow::survivors {

/// The part of an enemy that every tick needs.
struct Body {
    EnemyId id = 0;
    Vec2 position;
    Vec2 last_position; // a tick ago
    float radius = 0;
    float step = 0;         // px a tick
    std::uint32_t slot = 0; // where the rest of it is

    Circle circle() const { return {position, radius}; }
};

/// Bodies of about one size, as columns that are sorted by cell once a tick.
///
/// The grid describes where they stood before they walked. Queries widen by the farthest that any
/// has moved since, so that one sort serves the walk, the weapons and the view.
class Layer {
public:
    /// Returns its row. Rows hold until the next `sort`.
    std::uint32_t add(const Body& body);
    /// The row stays, empty, until the next `sort`.
    void remove(std::uint32_t row) {
        radius_[row] = 0;
        --living_;
    }

    Body operator[](std::uint32_t row) const {
        return {id_[row],     {x_[row], y_[row]}, {last_x_[row], last_y_[row]},
                radius_[row], step_[row],         slot_[row]};
    }
    bool alive(std::uint32_t row) const { return radius_[row] > 0; }
    std::uint32_t rows() const { return rows_; }
    std::size_t living() const { return living_; }

    /// These two leave the grid wrong, so `sort` must come before any query.
    void place(std::uint32_t row, Vec2 position);
    void shift(Vec2 offset);

    /// Sorts by cell and drops the dead. `walk` must follow.
    void sort();
    /// Where `sort` put a living row.
    std::uint32_t row_after_sort(std::uint32_t row) const { return destination_[row]; }
    /// The work of `walk`, for tests and benchmarks to do another way.
    Walk walk_job(Vec2 hero);
    void walk(Vec2 hero);

    /// Moves a body on, after the walk.
    void displace(std::uint32_t row, Vec2 offset);
    bool buried(std::uint32_t row) const { return grid_.buries({last_x_[row], last_y_[row]}); }

    /// Calls `visit(row, circle)` for every living body.
    template <class Visit>
    void for_each(Visit visit) const {
        visit_rows(0, rows_, visit);
    }

    /// The same for those that overlap `area`, and for some others near it.
    template <class Visit>
    void for_each_near(Rect area, Visit visit) const {
        grid_.for_each_stretch(area.widened(largest_radius_ + moved_ + rounding_px),
                               [&](Stretch s) { visit_rows(s.first, s.last, visit); });
        visit_rows(sorted_rows_, rows_, visit);
    }

private:
    static constexpr float rounding_px = 1;

    template <class Visit>
    void visit_rows(std::uint32_t first, std::uint32_t last, Visit& visit) const {
        for (std::uint32_t row = first; row < last; ++row) {
            if (alive(row)) {
                visit(row, Circle{{x_[row], y_[row]}, radius_[row]});
            }
        }
    }

    void count_cells();
    void move_rows_to_cells();

    Column<float> x_, y_, last_x_, last_y_, radius_, step_;
    Column<std::uint32_t> id_, slot_;
    std::uint32_t rows_ = 0;
    std::uint32_t sorted_rows_ = 0; // those added since the sort come after these
    std::size_t living_ = 0;

    Grid grid_;
    float largest_radius_ = 0;
    float moved_ = 0;

    // The sort's working space. `destination_` holds each row's cell, then its new row.
    Column<std::int32_t> destination_;
    Column<float> spare_radius_, spare_step_;
    Column<std::uint32_t> spare_id_, spare_slot_;
};

} // namespace pentaglow::survivors

#pragma once

#include "games/survivors/rect.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace pentaglow::survivors {

/// The space that living bodies take up.
struct Extent {
    Rect centres;
    float largest_radius = 0;
};

/// The indices from `first` up to but not including `last`.
struct Stretch {
    std::int32_t first = 0;
    std::int32_t last = 0;
};

/// Cells over bodies that are sorted by cell, row by row. A cell is the largest radius wide and
/// twice that tall, so all that can touch a body lie in three stretches: five cells each of its own
/// row and the rows beside it.
///
/// Tiny bodies spread over a wide field would need too many cells. Then far rows share cells, which
/// only adds candidates that turn out not to touch.
struct Grid {
    /// Cells to each side that can hold a neighbour. Rows are padded with as many empty ones.
    static constexpr std::int32_t reach = 2;

    Vec2 corner;
    Vec2 cells_per_px;
    std::int32_t columns = 0; // without the padding
    std::int32_t rows = 0;    // before any are shared
    std::int32_t row_mask = 0;
    std::int32_t stride = 0;
    std::int32_t cells = 0;
    /// The index of each cell's first body, and then the number of bodies.
    std::vector<std::int32_t> start;

    /// Chooses the cells for `count` bodies, and leaves `start` to the sort.
    void lay_out(const Extent& extent, std::size_t count);

    std::int32_t column_at(float x) const {
        return within((x - corner.x) * cells_per_px.x, columns);
    }
    std::int32_t row_at(float y) const { return within((y - corner.y) * cells_per_px.y, rows); }
    std::int32_t cell(std::int32_t column, std::int32_t row) const {
        return (row & row_mask) * stride + column + reach;
    }

    /// The three stretches round a body's centre.
    std::array<Stretch, 3> neighbours(Vec2 centre) const;
    /// Whether a body has too many neighbours to weigh them all.
    bool buries(Vec2 centre) const;

    /// Calls `visit(stretch)` for stretches that hold, once each, all the centres in `area`.
    template <class Visit>
    void for_each_stretch(Rect area, Visit visit) const {
        if (cells == 0) {
            return;
        }
        const std::int32_t left = column_at(area.low.x);
        const std::int32_t right = column_at(area.high.x);
        const std::int32_t top = row_at(area.low.y);
        const std::int32_t height = std::min(row_at(area.high.y) - top, row_mask);
        for (std::int32_t row = top; row <= top + height; ++row) {
            visit(Stretch{start[cell(left, row)], start[cell(right, row) + 1]});
        }
    }

private:
    static std::int32_t within(float place, std::int32_t count) {
        return static_cast<std::int32_t>(std::clamp(place, 0.f, static_cast<float>(count - 1)));
    }
};

} // namespace pentaglow::survivors

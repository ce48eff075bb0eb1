// Blocks and starts are placed by trying until one fits. They take up under a fifth of any arena,
// so that is soon.

#include "games/pentagon/arena.hpp"

#include "games/pentagon/queries.hpp"

namespace pentaglow::pentagon {
namespace {

bool keeps_its_distance(const Box& block, const Arena& arena) {
    return std::ranges::all_of(arena.walls, [&](const Box& wall) {
        return gap_between(corners(block), corners(wall)) >= tuning::arena.wall_gap;
    });
}

/// In whole units, so that edges are drawn sharp and are stored short.
Vec2 random_block_centre(Rng& rng, Vec2 half) {
    const Vec2 point = random_point(rng, half);
    return {std::trunc(point.x), std::trunc(point.y)};
}

void add_standard_blocks(Arena& arena, Rng& rng) {
    constexpr float half = tuning::arena.block_side / 2;
    const float duel_areas = square(arena.size.x / tuning::arena.duel_side);
    const auto count =
        static_cast<std::size_t>(std::round(tuning::arena.blocks_per_duel_area * duel_areas));
    for (const std::size_t total = arena.walls.size() + count; arena.walls.size() < total;) {
        const Box block{random_block_centre(rng, arena.size / 2), {half, half}};
        if (keeps_its_distance(block, arena)) {
            arena.walls.push_back(block);
        }
    }
}

void add_with_twin(Arena& arena, const Box& wall) {
    arena.walls.push_back(wall);
    arena.walls.push_back({-wall.centre, wall.half});
}

void add_ctf_walls(Arena& arena, Rng& rng) {
    const auto& rule = tuning::ctf;
    for (const auto& [low, high] : rule.walls) {
        add_with_twin(arena, box_between(low, high));
    }
    for (int pairs = 0; pairs < rule.block_pairs;) {
        const float width = rng.between(rule.least_block_side, rule.most_block_side);
        const float height = rng.between(rule.least_block_side, rule.most_block_side);
        const Box block{random_block_centre(rng, rule.block_spread), {width / 2, height / 2}};
        // The map is symmetric, so the twin fits too, and the diamond lies between the two.
        if (keeps_its_distance(block, arena)) {
            add_with_twin(arena, block);
            ++pairs;
        }
    }
}

bool suits_a_start(Vec2 place, const Arena& arena, const std::vector<Vec2>& starts) {
    const auto clear_of_wall = [&](const Box& wall) {
        return distance(wall, place) >= tuning::arena.start_from_walls;
    };
    const auto clear_of_start = [&](Vec2 start) {
        return distance(start, place) >= tuning::arena.start_from_starts;
    };
    return std::ranges::all_of(arena.walls, clear_of_wall) &&
           std::ranges::all_of(starts, clear_of_start);
}

} // namespace

Vec2 arena_size(Mode mode, std::size_t players) {
    if (mode == Mode::CaptureTheFlag) {
        return tuning::ctf.size;
    }
    constexpr double duel = tuning::arena.duel_side;
    const auto extra = static_cast<double>(players - min_players);
    const auto side = static_cast<float>(duel + std::floor(duel * std::sqrt(extra)));
    return {side, side};
}

Arena open_arena(Vec2 size) {
    constexpr float thickness = tuning::arena.boundary_thickness;
    const Vec2 inner = size / 2;
    const Vec2 outer = inner + Vec2{thickness, thickness};
    Arena arena{size};
    add_with_twin(arena, box_between({inner.x, -outer.y}, outer));
    add_with_twin(arena, box_between({-outer.x, inner.y}, outer));
    return arena;
}

Arena make_arena(Mode mode, std::size_t players, Rng& rng) {
    constexpr float half = tuning::arena.diamond_side / 2;
    Arena arena = open_arena(arena_size(mode, players));
    arena.walls.push_back({{}, {half, half}, direction(quarter_turn / 2)});
    if (mode == Mode::CaptureTheFlag) {
        add_ctf_walls(arena, rng);
    } else {
        add_standard_blocks(arena, rng);
    }
    return arena;
}

std::vector<Vec2> make_starts(Mode mode, const Arena& arena, std::size_t teams, Rng& rng) {
    if (mode == Mode::CaptureTheFlag) {
        return {on_side_of(0, tuning::ctf.start), on_side_of(1, tuning::ctf.start)};
    }
    std::vector<Vec2> starts;
    while (starts.size() < teams) {
        const Vec2 place = random_point(rng, arena.size / 2);
        if (suits_a_start(place, arena, starts)) {
            starts.push_back(place);
        }
    }
    return starts;
}

} // namespace pentaglow::pentagon

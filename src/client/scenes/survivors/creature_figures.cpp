#include "client/scenes/survivors/figures.hpp"

#include <array>

namespace pentaglow::client::survivors_scene {
namespace {

// clang-format off
Figure bat_figure() {
    return Figure()
        .body(mirrored({{0, -0.22f}, {0.2f, -0.52f}, {0.28f, -0.1f}, {1.1f, -0.68f}, {0.92f, 0.1f},
                        {0.58f, 0.66f}, {0.32f, 0.28f}, {0, 0.62f}}))
        .dot({0.14f, 0.04f}, 0.085f).twin();
}

Figure giant_bat_figure() {
    return Figure()
        .body(mirrored({{0, -0.32f}, {0.1f, -0.34f}, {0.22f, -0.68f}, {0.28f, -0.18f}, {0.62f, -0.74f},
                        {1.15f, -0.42f}, {1.1f, 0.28f}, {0.95f, 0.06f}, {0.82f, 0.1f}, {0.74f, 0.46f},
                        {0.6f, 0.2f}, {0.46f, 0.24f}, {0.38f, 0.56f}, {0.22f, 0.36f}, {0, 0.8f}}))
        .stroke({{0.62f, -0.66f}, {0.74f, 0.3f}}, 0.03f).twin()
        .stroke({{0.62f, -0.66f}, {1.05f, 0.1f}}, 0.03f).twin()
        .mark({{0.05f, -0.04f}, {0.2f, -0.15f}, {0.17f, 0}}).twin()
        .mark({{0.04f, 0.12f}, {0.12f, 0.12f}, {0.08f, 0.3f}}).twin()
        .large();
}

Figure zombie_figure() {
    return Figure()
        .body({{-0.3f, -0.82f}, {0.5f, -0.95f}, {0.52f, -0.24f}, {1, -0.2f}, {1, 0.16f}, {0.42f, 0.16f},
               {0.3f, 0.92f}, {-0.06f, 0.92f}, {-0.12f, 0.58f}, {-0.32f, 0.92f}, {-0.72f, 0.92f}})
        .dot({0.26f, -0.56f}, 0.1f).dot({-0.04f, -0.52f}, 0.07f)
        .stroke({{-0.24f, 0.02f}, {0.08f, 0.22f}}, 0.08f);
}

Figure skeleton_figure() {
    return Figure()
        .disc({0, -0.56f}, 0.46f)
        .dot({0.18f, -0.56f}, 0.11f).twin()
        .stroke({{0, -0.1f}, {0, 0.62f}}, 0.15f)
        .stroke({{0, 0.04f}, {0.62f, 0.04f}, {0.78f, 0.3f}}, 0.14f).twin()
        .stroke({{0, 0.32f}, {0.38f, 0.32f}}, 0.12f).twin()
        .stroke({{0, 0.6f}, {0.28f, 0.66f}, {0.34f, 0.98f}}, 0.13f).twin();
}

Figure ghost_figure() {
    Points outline = arc_points({0.05f, -0.25f}, 0.68f, 0.5f, 1);
    outline.insert(outline.end(), {{0.66f, 0.4f}, {0.42f, 0.92f}, {0.22f, 0.55f}, {-0.1f, 0.98f},
                                   {-0.28f, 0.55f}, {-0.88f, 0.9f}, {-0.66f, 0.3f}});
    return Figure().body(outline)
        .stroke({{-0.04f, -0.38f}, {-0.04f, -0.2f}}, 0.2f)
        .stroke({{0.36f, -0.38f}, {0.36f, -0.2f}}, 0.2f);
}

Figure wolf_figure() {
    return Figure()
        .body({{1.1f, 0.02f}, {0.68f, -0.32f}, {0.5f, -0.74f}, {0.3f, -0.38f}, {0.08f, -0.5f},
               {-0.05f, -0.3f}, {-0.58f, -0.2f}, {-1.1f, -0.52f}, {-0.8f, 0.08f}, {-0.86f, 0.68f},
               {-0.38f, 0.28f}, {0.08f, 0.32f}, {0.44f, 0.7f}, {0.48f, 0.24f}, {0.95f, 0.22f}})
        .stroke({{0.52f, -0.14f}, {0.66f, -0.07f}}, 0.1f);
}

Figure golem_figure() {
    return Figure()
        .body(mirrored({{0, -0.95f}, {0.3f, -0.95f}, {0.3f, -0.58f}, {0.95f, -0.58f}, {0.95f, 0.42f},
                        {0.56f, 0.42f}, {0.56f, 0.92f}, {0.14f, 0.92f}, {0.14f, 0.56f}, {0, 0.56f}}))
        .stroke({{0.56f, -0.5f}, {0.56f, 0.42f}}, 0.07f).twin()
        .stroke({{-0.56f, 0.16f}, {0.56f, 0.16f}}, 0.07f)
        .stroke({{-0.1f, -0.72f}, {0.14f, -0.72f}}, 0.11f)
        .mark({{0, -0.38f}, {0.16f, -0.2f}, {0, -0.02f}, {-0.16f, -0.2f}});
}

Figure reaper_figure() {
    return Figure()
        .body({{-0.25f, -1.05f}, {0.25f, -0.85f}, {0.46f, -0.42f}, {0.38f, -0.15f}, {0.62f, 0.2f},
               {0.66f, 0.98f}, {0.36f, 0.72f}, {0.12f, 1.02f}, {-0.16f, 0.72f}, {-0.48f, 1}, {-0.6f, 0.68f},
               {-0.98f, 0.84f}, {-0.62f, 0.1f}, {-0.36f, -0.22f}, {-0.42f, -0.6f}})
        .mark({{-0.14f, -0.56f}, {0.04f, -0.46f}, {-0.1f, -0.4f}})
        .mark({{0.32f, -0.56f}, {0.14f, -0.46f}, {0.28f, -0.4f}});
}

Figure hero_figure() {
    return Figure()
        .body({{-0.42f, -1.08f}, {0.18f, -0.92f}, {0.5f, -0.5f}, {0.36f, -0.12f}, {0.52f, 0.3f},
               {0.58f, 0.95f}, {-0.2f, 0.86f}, {-0.85f, 0.95f}, {-0.56f, 0.2f}, {-0.34f, -0.16f},
               {-0.5f, -0.52f}}, 0.04f)
        .stroke({{-0.02f, -0.54f}, {-0.02f, -0.44f}}, 0.13f)
        .stroke({{0.22f, -0.54f}, {0.22f, -0.44f}}, 0.13f)
        .stroke({{-0.34f, -0.14f}, {0.05f, 0}, {0.36f, -0.12f}}, 0.09f)
        .stroke({{0.1f, 0.26f}, {0.92f, 0.02f}, {0.92f, 0.2f}}, 0.1f);
}

Props make_props() {
    return {
        .hero = hero_figure(),
        .crown = Figure().body(mirrored({{0, -0.7f}, {0.4f, 0}, {0.95f, -0.5f}, {0.72f, 0.55f}, {0, 0.55f}})),
        .scythe = Figure()
            .body({{-0.1f, -0.95f}, {0.45f, -0.95f}, {0.85f, -0.7f}, {1.05f, -0.25f}, {0.7f, -0.55f},
                   {0.35f, -0.68f}, {-0.14f, -0.66f}})
            .stroke({{-0.1f, -1}, {-0.32f, 1}}, 0.07f),
        .gem = Figure().body({{0, -1}, {0.68f, 0}, {0, 1}, {-0.68f, 0}}).mark({{0, -0.6f}, {0, 0}, {-0.4f, 0}}),
        .chest = Figure()
            .body(mirrored({{0, -0.72f}, {0.7f, -0.72f}, {0.98f, -0.35f}, {0.98f, 0.72f}, {0, 0.72f}}))
            .stroke({{-0.92f, -0.1f}, {0.92f, -0.1f}}, 0.1f)
            .stroke({{0.56f, -0.66f}, {0.56f, 0.66f}}, 0.09f).twin()
            .stroke({{0, -0.12f}, {0, 0.16f}}, 0.28f),
        .food = Figure().body(mirrored({{0, -0.9f}, {0.32f, -0.9f}, {0.32f, -0.32f}, {0.9f, -0.32f},
                                        {0.9f, 0.32f}, {0.32f, 0.32f}, {0.32f, 0.9f}, {0, 0.9f}})),
        .coin = Figure().disc({}, 0.85f).stroke({{0, -0.36f}, {0, 0.36f}}, 0.22f),
        .vacuum = Figure().disc({}, 0.95f)
            .stroke(arc_points({0.08f, 0}, 0.52f, 0.5f, 1), 0.14f)
            .stroke(arc_points({0.2f, 0}, 0.4f, 0, 0.5f), 0.14f)
            .stroke(arc_points({0, 0}, 0.2f, 0.5f, 1), 0.14f),
        .skull = Figure().disc({0, -0.15f}, 0.78f)
            .body({{-0.42f, 0.3f}, {0.42f, 0.3f}, {0.42f, 0.9f}, {-0.42f, 0.9f}})
            .dot({0.3f, -0.08f}, 0.2f).twin().stroke({{0.14f, 0.58f}, {0.14f, 0.85f}}, 0.1f).twin(),
    };
}
// clang-format on

} // namespace

std::span<const NamedFigure> enemy_figures() {
    static const std::array<NamedFigure, 8> figures{{
        {"bat", Gait::Flap, bat_figure()},
        {"zombie", Gait::Lurch, zombie_figure()},
        {"skeleton", Gait::Lurch, skeleton_figure()},
        {"ghost", Gait::Hover, ghost_figure()},
        {"wolf", Gait::Bound, wolf_figure()},
        {"golem", Gait::Lurch, golem_figure()},
        {"giant_bat", Gait::Flap, giant_bat_figure()},
        {"reaper", Gait::Hover, reaper_figure()},
    }};
    return figures;
}

const Props& props() {
    static const Props all = make_props();
    return all;
}

} // namespace pentaglow::client::survivors_scene

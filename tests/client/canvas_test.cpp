#include "client/render/canvas.hpp"
#include "client/render/effects.hpp"

#include <gmock/gmock.h>

namespace pentaglow::client {
namespace {

using ::testing::ElementsAre;

struct Easel {
    Layer layer;
    Atlas atlas;
    Canvas canvas{layer, atlas, {960, 540}};

    // The pixels that the quads span across.
    float drawn_width() const {
        const Instance& first = layer.instances.front();
        const Instance& last = layer.instances.back();
        return last.centre.x + last.half_size.x - (first.centre.x - first.half_size.x);
    }
};

TEST(Canvas, ACameraPutsItsCentreInTheMiddleAndCanPointYUp) {
    Easel easel;

    easel.canvas.camera(stage, {100, 100}, 4, true).circle({110, 120}, 5, solid(palette::white));

    EXPECT_EQ(easel.layer.instances.at(0).centre, (Vec2{480 + 20, 270 - 40}));
    EXPECT_EQ(easel.layer.instances.at(0).half_size, (Vec2{10, 10}));
}

TEST(Canvas, WhatLiesOutsideTheClipIsLeftOut) {
    Easel easel;
    const Canvas inner = easel.canvas.camera({0, 0, 200, 200}, {}, 1);

    inner.circle({150, 0}, 40, solid(palette::white));
    EXPECT_EQ(easel.layer.instances.size(), 0u);
    inner.circle({150, 0}, 60, solid(palette::white));
    EXPECT_EQ(easel.layer.instances.size(), 1u);
}

TEST(Canvas, ACrowdOfFiguresIsOneQuadEachInOneBatchFromOneField) {
    Easel easel;
    const Figure square = Figure().body(regular_polygon(4));

    for (int i = 0; i < 1000; ++i) {
        easel.canvas.figure(square, {static_cast<float>(i), 100}, 10, neon(palette::cyan, 1));
    }

    EXPECT_EQ(easel.layer.instances.size(), 1000u);
    EXPECT_EQ(easel.layer.batches.size(), 1u);
    EXPECT_EQ(easel.atlas.take_patches().size(), 1u);
}

TEST(Canvas, TextThatIsTooLongShrinksAndThenIsCut) {
    for (const std::size_t letters : {14, 500}) {
        Easel easel;

        easel.canvas.text(std::string(letters, 'W'), {100, 100}, {.size = 24, .max_width = 200});

        // Half-size pixels, and a glyph's quad has a margin.
        EXPECT_NEAR(easel.drawn_width(), 100, 6) << letters;
    }
}

TEST(Canvas, AFullAtlasStartsAgain) {
    Easel easel;
    int figures = 0;
    const auto next = [&] { return Figure().dot({}, 0.1f + 0.001f * ++figures).large(); };
    while (easel.atlas.find(next()).texels.width > 0) {
        ASSERT_LT(figures, 100);
    }

    easel.atlas.recycle();

    EXPECT_GT(easel.atlas.find(next()).texels.width, 0);
}

TEST(Figure, DistancesAreSignedAndHolesCutTheBody) {
    const Figure frame = Figure()
                             .body({{-1, -1}, {1, -1}, {1, 1}, {-1, 1}})
                             .round_hole({}, 0.25f)
                             .dot({0.5f, 0}, 0.125f)
                             .twin();

    EXPECT_FLOAT_EQ(frame.distances({1.5f, 0}).x, 0.5f);
    EXPECT_FLOAT_EQ(frame.distances({0, 0.875f}).x, -0.125f);
    EXPECT_FLOAT_EQ(frame.distances({0, 0}).x, 0.25f);
    EXPECT_FLOAT_EQ(frame.distances({-0.5f, 0}).y, -0.125f);
}

TEST(Font, DigitsAreEquallyWide) {
    const Font font;

    EXPECT_EQ(font.width("1111"), font.width("8080"));
}

TEST(Font, WrapsAtSpacesAndNewlinesAndSplitsWhatIsTooLong) {
    const Font font;
    const float five = font.width("00000") + 0.01f;

    EXPECT_THAT(font.wrap("00 00 0000\n0", five), ElementsAre("00 00", "0000", "0"));
    EXPECT_THAT(font.wrap("0000000", five), ElementsAre("00000", "00"));
    EXPECT_THAT(font.wrap("éé", 0), ElementsAre("é", "é"));
}

TEST(Colour, IsReadFromHexOrAName) {
    EXPECT_EQ(parse_colour("#ff8000"), rgb(0xFF8000));
    EXPECT_EQ(parse_colour("#F80"), rgb(0xFF8800));
    EXPECT_EQ(parse_colour("White"), rgb(0xFFFFFF));
    for (const char* wrong : {"", "#", "#ff80", "#gg0000", "#-12345", "plaid"}) {
        EXPECT_EQ(parse_colour(wrong), std::nullopt) << wrong;
    }
}

TEST(Effects, ParticlesAreBoundedAndPass) {
    Effects effects;

    effects.sparks({.colour = palette::white, .count = 10'000, .life = 1});
    EXPECT_EQ(effects.particle_count(), Effects::max_particles);
    effects.advance(1);
    EXPECT_EQ(effects.particle_count(), 0u);
}

TEST(Effects, NumbersOnOneTargetMerge) {
    Easel merged;
    Effects effects;
    for (int i = 0; i < 3; ++i) {
        effects.number(7, 40, {100, 100}, {}, palette::white, 20);
    }

    effects.draw_labels(merged.canvas);

    EXPECT_EQ(merged.layer.instances.size(), std::string_view("120").size());
}

TEST(Effects, AShakeStaysWithinOnePercentAndIsGoneIn300Milliseconds) {
    Effects effects;
    effects.shake(50);
    float furthest = 0;
    for (int i = 0; i < 31; ++i) {
        effects.advance(0.01f);
        furthest = std::max(
            {furthest, std::abs(effects.shake_offset().x), std::abs(effects.shake_offset().y)});
    }

    EXPECT_GT(furthest, 0);
    EXPECT_LE(furthest, 10.8f);
    EXPECT_EQ(effects.shake_offset(), Vec2{});
}

} // namespace
} // namespace pentaglow::client

#include "core/base64.hpp"
#include "core/rng.hpp"
#include "storage/deflate.hpp"

#include <gtest/gtest.h>

namespace pentaglow::storage {
namespace {

Bytes random_bytes(Rng& rng, std::size_t size, std::uint32_t alphabet) {
    Bytes bytes(size);
    for (std::uint8_t& byte : bytes) {
        byte = static_cast<std::uint8_t>(rng.below(alphabet));
    }
    return bytes;
}

TEST(Deflate, AnyBytesComeBack) {
    Rng rng = Rng::seeded(1);
    for (const std::uint32_t alphabet : {1, 4, 256}) {
        for (const std::size_t size : {0, 1, 2, 3, 4, 5, 100, 5552, 32'767, 32'768, 100'000}) {
            const Bytes bytes = random_bytes(rng, size, alphabet);
            EXPECT_EQ(inflate(deflate(bytes)), bytes) << size << " of " << alphabet;
        }
    }
}

TEST(Deflate, RepetitionShrinks) {
    EXPECT_LT(deflate(Bytes(100'000, 7)).stream.size(), 1000U);
}

TEST(Deflate, ReadsWhatZlibWrote) {
    const std::string_view text = "one more round, one more round";
    EXPECT_EQ(inflate({text.size(), from_base64("eJzLz0tVyM0vSlUoyi/NS9FRyEfhAwCpuAsH").value()}),
              Bytes(text.begin(), text.end()));
}

TEST(Deflate, OnlyTheTrueSizeIsTaken) {
    const Deflated whole = deflate(Bytes(5000, 7));
    for (const std::size_t size : {std::size_t{0}, whole.size - 1, whole.size + 1, SIZE_MAX}) {
        EXPECT_EQ(inflate({size, whole.stream}), std::nullopt) << size;
    }
}

TEST(Deflate, ADamagedStreamNeverGivesOtherBytes) {
    Rng rng = Rng::seeded(2);
    const Bytes bytes = random_bytes(rng, 600, 5);
    const Deflated whole = deflate(bytes);
    for (std::size_t at = 0; at < whole.stream.size(); ++at) {
        Deflated damaged = whole;
        damaged.stream[at] ^= 1 << rng.below(8);
        EXPECT_EQ(inflate(damaged).value_or(bytes), bytes) << at;
        damaged.stream.resize(at);
        EXPECT_EQ(inflate(damaged), std::nullopt) << at;
    }
}

} // namespace
} // namespace pentaglow::storage

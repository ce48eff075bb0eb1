#include "core/bits.hpp"

#include <gtest/gtest.h>

namespace pentaglow {
namespace {

TEST(Bits, PackFromTheLowEndAndFillTheLastByteWithZeros) {
    ByteWriter out;
    BitWriter bits(out);
    bits.flag(true);
    bits.bits(0xFFFF'FFF2, 3);
    bits.bits(0x1A, 5);
    bits.finish();
    bits.finish();

    EXPECT_EQ(out.bytes(), (Bytes{0xA5, 0x01}));
}

TEST(Bits, EveryWidthComesBackAndNoByteTooManyIsTaken) {
    ByteWriter out;
    BitWriter writer(out);
    for (int width = 0; width <= 32; ++width) {
        writer.bits(0xDEAD'BEEF, width);
    }
    writer.finish();
    out.byte(7);

    ByteReader in(out.bytes());
    BitReader reader(in);
    for (int width = 0; width <= 32; ++width) {
        EXPECT_EQ(reader.bits(width), 0xDEAD'BEEF % (std::uint64_t{1} << width));
    }
    EXPECT_EQ(in.byte(), 7);
    EXPECT_TRUE(in.ok());
}

TEST(Bits, TooFewBytesOrTooLargeAValueFailTheReader) {
    const Bytes bytes{0xFF};
    ByteReader cut(bytes);
    EXPECT_EQ(BitReader(cut).bits(9), 0);
    EXPECT_FALSE(cut.ok());

    ByteReader large(bytes);
    BitReader reader(large);
    EXPECT_EQ(reader.bits(3, 6), 0);
    EXPECT_FALSE(reader.flag());
    EXPECT_FALSE(large.ok());
}

} // namespace
} // namespace pentaglow

#include "core/base64.hpp"
#include "core/bytes.hpp"
#include "core/hash.hpp"
#include "core/rng.hpp"

#include <gtest/gtest.h>

namespace pentaglow {
namespace {

Bytes ascii_bytes(std::string_view text) {
    return {text.begin(), text.end()};
}

TEST(ByteCoding, NumbersGoLowByteFirst) {
    ByteWriter out;
    out.fixed(0x010203, 3);
    out.varint(127);
    out.varint(300);
    out.signed_varint(-1);
    out.signed_varint(1);
    EXPECT_EQ(out.take(), (Bytes{3, 2, 1, 0x7F, 0xAC, 0x02, 1, 2}));
    EXPECT_TRUE(out.bytes().empty());
}

TEST(ByteCoding, ExtremesComeBack) {
    ByteWriter out;
    out.varint(UINT64_MAX);
    out.fixed(UINT64_MAX, 8);
    out.signed_varint(INT32_MIN);
    out.signed_varint(INT32_MAX);

    ByteReader in(out.bytes());
    EXPECT_EQ(in.varint(), UINT64_MAX);
    EXPECT_EQ(in.fixed(8), UINT64_MAX);
    EXPECT_EQ(in.signed_varint(), INT32_MIN);
    EXPECT_EQ(in.signed_varint(), INT32_MAX);
    EXPECT_TRUE(in.ok());
    EXPECT_EQ(in.remaining(), 0U);
}

TEST(ByteCoding, AReaderRemembersFailureAndThenGivesZeros) {
    const Bytes bytes{9, 5, 5};
    ByteReader in(bytes);
    EXPECT_EQ(in.varint(8), 0U);
    EXPECT_EQ(in.byte(), 0);
    EXPECT_FALSE(in.ok());
}

TEST(ByteCoding, ANumberThatIsCutShortOrEndlessFails) {
    const Bytes two{0x81, 0x82};
    ByteReader fixed(two);
    EXPECT_EQ(fixed.fixed(4), 0U);
    EXPECT_FALSE(fixed.ok());

    for (const Bytes& bytes : {two, Bytes(20, 0xFF)}) {
        ByteReader in(bytes);
        EXPECT_EQ(in.varint(), 0U);
        EXPECT_FALSE(in.ok());
    }
}

TEST(Base64, MatchesTheExamplesOfRfc4648) {
    for (const auto& [plain, coded] : {std::pair{"", ""},
                                       {"f", "Zg=="},
                                       {"fo", "Zm8="},
                                       {"foo", "Zm9v"},
                                       {"foob", "Zm9vYg=="},
                                       {"foobar", "Zm9vYmFy"}}) {
        EXPECT_EQ(to_base64(ascii_bytes(plain)), coded);
        EXPECT_EQ(from_base64(coded), ascii_bytes(plain));
    }
}

TEST(Base64, AnyBytesComeBack) {
    Rng rng = Rng::seeded(1);
    for (Bytes bytes; bytes.size() < 300; bytes.push_back(static_cast<std::uint8_t>(rng.next()))) {
        ASSERT_EQ(from_base64(to_base64(bytes)), bytes);
    }
}

TEST(Base64, OtherTextIsRefused) {
    for (const char* text : {"Zg", "Zg=", "Z===", "====", "Zg=a", "Zm 9", "Zm9\xC3", "Zg==Zg=="}) {
        EXPECT_EQ(from_base64(text), std::nullopt) << text;
    }
}

TEST(Hashes, AreXxh3InSixteenDigits) {
    EXPECT_EQ(hash_text(hash_bytes({})), "2d06800538d394c2");
    EXPECT_EQ(hash_text(0xAB), "00000000000000ab");
}

} // namespace
} // namespace pentaglow

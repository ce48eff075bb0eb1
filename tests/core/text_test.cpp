#include "core/fault.hpp"
#include "core/fields.hpp"
#include "core/text.hpp"
#include "support/faults.hpp"

#include <gtest/gtest.h>

namespace pentaglow {
namespace {

std::string utf16_bytes(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    }
    return bytes;
}

TEST(Text, CharactersOfEveryLengthAreTakenWhole) {
    std::string_view text = "aé€😀";
    for (const char32_t expected : std::u32string_view(U"aé€😀")) {
        EXPECT_EQ(take_character(text), expected);
    }
    EXPECT_TRUE(text.empty());
}

TEST(Text, AByteThatStartsNoCharacterIsTakenAlone) {
    // Stray, cut short, overlong, a surrogate, beyond Unicode, and no lead at all.
    for (const std::string_view bad :
         {"\x80", "\xE2\x82", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xFF"}) {
        std::string_view text = bad;
        EXPECT_EQ(take_character(text), std::nullopt);
        EXPECT_EQ(text.size(), bad.size() - 1);
    }
}

TEST(Text, MarksAndLineEndsAreUnified) {
    EXPECT_EQ(decode_text("\xEF\xBB\xBF"
                          "1\r\n2\r3\n\r\n"),
              "1\n2\n3\n\n");
}

TEST(Text, Utf16IsReadInBothOrdersWithOrWithoutAMark) {
    for (const bool big_endian : {false, true}) {
        EXPECT_EQ(decode_text(utf16_bytes(u"\uFEFF[é😀\r\n", big_endian)), "[é😀\n");
        EXPECT_EQ(decode_text(utf16_bytes(u"[é😀\r\n", big_endian)), "[é😀\n");
    }
}

TEST(Text, AnotherEncodingIsRefusedWithItsPlace) {
    EXPECT_EQ(testing::faults_of(decode_text("{\n caf\xE9")),
              "line 2, column 5: this is not UTF-8 or UTF-16 text; save the file as UTF-8");
    EXPECT_FALSE(decode_text(utf16_bytes(u"ab", false) + "c"));
    EXPECT_FALSE(decode_text(utf16_bytes(std::u16string{u'a', 0xD800, u'b'}, false)));
    EXPECT_FALSE(decode_text(std::string("ab\0c", 4)));
}

TEST(Text, ColumnsCountCharactersNotBytes) {
    EXPECT_EQ(place_in("abc", 0), "line 1, column 1");
    EXPECT_EQ(place_in("a\néé!", 6), "line 2, column 3");
}

TEST(Text, PrintableTextCannotSteerATerminal) {
    EXPECT_EQ(printable("é\x1b[2J\n\xFF\u009B"), R"(é\u001b[2J\u000a\xff\u009b)");
}

TEST(Text, ShorteningNeverSplitsACharacter) {
    EXPECT_EQ(shortened("ééé", 2), "éé...");
    EXPECT_EQ(shortened("ééé", 3), "ééé");
}

TEST(Text, LowerCaseLeavesOtherScriptsAlone) {
    EXPECT_EQ(lower_case("TRUE É@["), "true É@[");
}

TEST(Suggestions, NameTheWordThatWasMeant) {
    constexpr auto known = names("cooldown", "damage", "weaponSlots");
    for (const char* slip : {"cooldwon", "coldown", "Cooldown", "cool_down", "cooldowns"}) {
        EXPECT_EQ(suggestion(slip, known), R"(did you mean "cooldown"?)") << slip;
    }
    EXPECT_EQ(suggestion("weapon-slots", known), R"(did you mean "weaponSlots"?)");
}

TEST(Suggestions, ListTheChoicesWhenNoneIsClose) {
    EXPECT_EQ(suggestion("z", names("x", "y")), "expected one of: x, y");
    EXPECT_EQ(suggestion("", names("easy", "hard")), "expected one of: easy, hard");
    EXPECT_EQ(suggestion("a", {}), "there is none to choose from");
    EXPECT_TRUE(suggestion("a", std::vector<std::string_view>(500, "word")).ends_with(", ..."));
}

TEST(FaultText, IsOneLineAFault) {
    EXPECT_EQ(to_string(Faults{{"a.b", "is\nwrong"}, {"", "all of it"}}),
              "a.b: is\\u000awrong\nall of it");
    EXPECT_EQ(in_quotes(std::string(100, 'x')), '"' + std::string(60, 'x') + "...\"");
}

} // namespace
} // namespace pentaglow

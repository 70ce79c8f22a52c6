#include <gmock/gmock.h>

#include "support/solving.hpp"

namespace sendmore::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::vector<std::string> letters(std::string_view text) { return Puzzle(text).letters(); }

TEST(Reading, TypographyMakesNoDifference) {
  for (const char* typed : {
           "SEND+MORE==MONEY",
           "\uFEFFSEND + MORE = MONEY\r\n\r\n",
           "SEND\u00A0+\u202FMORE\u3000=\tMONEY  ",
           "SEND ＋ MORE ＝ MONEY",
           "SEND ➕\uFE0F MORE 🟰 MONEY",
           "“SEND” + ‘MORE’ = \"MONEY\"",
           "\"SEND + MORE = MONEY\",,\r",
           "SE\u00ADND + MO\u200BRE = MONEY.",
           "S E N D + M O R E = M O N E Y",
           "SEND +\nMORE = MONEY;",
           "# The first of its kind\n// Dudeney, 1924\nSEND + MORE = MONEY",
       }) {
    EXPECT_EQ(reading(typed), "SEND + MORE = MONEY") << typed;
  }
  EXPECT_EQ(reading("A − B – C — D = ［E］"), "A - B - C - D = (E)");
  EXPECT_EQ(reading("A + １２ = B٣"), "A + 12 = B3");
}

TEST(Reading, CaseFoldsSimplyAndLettersShowAsFirstTyped) {
  EXPECT_EQ(reading("Send + MORE = money"), "Send + MORe = MOney");
  EXPECT_THAT(letters("Σ + σ = ς"), ElementsAre("Σ"));
  EXPECT_THAT(letters("ß + ẞ = ss"), ElementsAre("ß", "s"));
  EXPECT_THAT(letters("I + ı = i + İ"), ElementsAre("I", "ı", "İ"));
}

TEST(Reading, ALetterIsACodePointAfterCompositionOrAnEmoji) {
  EXPECT_THAT(letters("ñ + n\u0303 = n"), ElementsAre("ñ", "n"));
  EXPECT_THAT(letters("दो + दो = चार"), ElementsAre("द", "ो", "च", "ा", "र"));
  EXPECT_THAT(letters("👩‍🔬👍🏽 + 🇫🇷🇯🇵 = 👍1️⃣"),
              ElementsAre("👩‍🔬", "👍🏽", "🇫🇷", "🇯🇵", "👍", "1️⃣"));
  EXPECT_THAT(letters("☀\uFE0F + ☀ = △"), ElementsAre("☀\uFE0F", "△"));
}

TEST(Reading, KeywordsAreWordsWhereAWordCanStand) {
  EXPECT_EQ(reading("ODD + ODD = EVEN"), "ODD + ODD = EVEN");
  EXPECT_EQ(reading("AND + IS = AND and A = 1 && D = 2\nAND - A = IS"),
            "AND + IS = AND; A = 1; D = 2; AND - A = IS");
}

TEST(Reading, ErrorsGiveThePlaceAndWhatWasExpected) {
  EXPECT_EQ(refusal("ONE + + TWO = SIX"), "1:7: expected a word, a number or '(', found '+'");
  EXPECT_EQ(refusal("ONE + TWO"), "1:10: expected an operator or '=', found the end of the puzzle");
  EXPECT_EQ(refusal("A = B\r\n(ΑΒ + Γ = Δ"), "2:9: expected an operator or ')', found '='");
  EXPECT_EQ(refusal("A + B) = C"), "1:6: expected an operator or '=', found ')'");
  EXPECT_EQ(refusal("A = B @"), "1:7: expected an operator or the end of the statement, found '@'");
  EXPECT_THAT(refusal("A + 2 = B", {.base = 2}), StartsWith("1:5: expected a digit of base 2"));
  EXPECT_THAT(refusal(" \n"), HasSubstr("expected a puzzle"));
  EXPECT_THAT(refusal("caf\xE9 + A = B"), StartsWith("1:4: expected UTF-8"));
  EXPECT_THAT(refusal(std::string("A\0=\0B\0", 6)), HasSubstr("expected UTF-8"));
  EXPECT_THAT(refusal("A = B", {.base = 37}), HasSubstr("from 2 to 36"));
  EXPECT_THAT(refusal("A = B", {.digits = {10}}), HasSubstr("10 is not a digit of base 10"));
}

TEST(Reading, TheCaretStandsUnderTheFaultAndControlCharactersAreNotEchoed) {
  try {
    reading("三 + 羊 = \x1b[2J");
    FAIL();
  } catch (const InputError& error) {
    EXPECT_EQ(error.excerpt(), "三 + 羊 = \uFFFD[2J\n          ^");
  }
}

TEST(Reading, LimitsHoldExactly) {
  const auto nested = [](int depth) {
    return repeated("(", depth) + "A" + repeated(")", depth) + " = 1";
  };
  EXPECT_EQ(count(nested(200)), "1");
  EXPECT_THAT(refusal(nested(201)), StartsWith("1:201: brackets"));
  EXPECT_EQ(count(repeated("A + A = B;", 2000)), "4");
  EXPECT_THAT(refusal(repeated("A + A = B;", 2001)), HasSubstr("limit of 2,000 statements"));
  EXPECT_THAT(refusal("1\nx 1" + repeated("0", 1000) + "\n1\n1" + repeated("0", 1000)),
              HasSubstr("up to 1,000 digits"));
  EXPECT_THAT(refusal(repeated("AB", 50'000) + " is square"), HasSubstr("too large to compute"));
  const std::string longest = "A = 1" + repeated(" ", (1 << 20) - 5);
  EXPECT_EQ(count(longest), "1");
  EXPECT_THAT(refusal(longest + " "), HasSubstr("1 MiB"));
}

TEST(Reading, ACommentAfterAnEquationMayStartLikeArithmetic) {
  EXPECT_EQ(count("TWO + TWO = FOUR // 7 solutions"), "7");
  EXPECT_EQ(count("TWO + TWO = FOUR % 2 points"), "7");
  EXPECT_EQ(count("TWO + TWO = FOUR # T = 7"), "7");
  EXPECT_EQ(count("TWO + TWO = FOUR // 7"), "54");
}

}  // namespace
}  // namespace sendmore::testing

#include <gmock/gmock.h>

#include "support/solving.hpp"

namespace sendmore::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(Sums, ClassicsHaveOneSolution) {
  EXPECT_THAT(solutions("SEND + MORE = MONEY"), ElementsAre("9567 + 1085 = 10652"));
  EXPECT_THAT(solutions("FORTY + TEN + TEN = SIXTY"), ElementsAre("29786 + 850 + 850 = 31486"));
  EXPECT_THAT(solutions("ALPHABET + LETTERS = SCRABBLE"),
              ElementsAre("17531908 + 7088062 = 24619970"));
  EXPECT_THAT(solutions("MONEY - (MORE + 0) == SEND"), ElementsAre("10652 - (1085 + 0) = 9567"));
}

TEST(Sums, RuleSwitchesChangeTheCount) {
  EXPECT_EQ(count("SEND + MORE = MONEY", {.leading_zeros = true}), "25");
  EXPECT_EQ(count("SEND + MORE = MONEY", {.repeat_digits = true}), "155");
  EXPECT_EQ(count("SEND + MORE = MONEY", {.repeat_digits = true, .leading_zeros = true}), "1155");
  EXPECT_EQ(count("SEND + MORE = MONEY; M = 1", {.leading_zeros = true}), "1");
  EXPECT_EQ(count("P + Q = P"), "9");
  EXPECT_EQ(count("P + Q = P", {.lone_zero = false}), "0");
  EXPECT_THAT(solutions("A + A = B", {.digits = {2, 3, 4, 6}}),
              ElementsAre("2 + 2 = 4", "3 + 3 = 6"));
  EXPECT_EQ(count("a + a = A"), "1");
  EXPECT_EQ(count("a + a = A", {.case_sensitive = true}), "4");
  EXPECT_THAT(solutions("1234 + 5672 = 56328", {.digits_as_letters = true}),
              ElementsAre("9567 + 1085 = 10652"));
}

TEST(Sums, WrittenDigitsAreInTheBaseAndQuotedNumbersAreDecimal) {
  EXPECT_THAT(solutions("A + 7 = 10", {.base = 16}), ElementsAre("9 + 7 = 10"));
  EXPECT_THAT(solutions("A + 1 = '16'", {.base = 16}), ElementsAre("F + 1 = '16'"));
  EXPECT_THAT(solutions("A + 2 = 4"), ElementsAre("2 + 2 = 4"));
  EXPECT_EQ(count("1 + 1 = 2"), "1");
  EXPECT_EQ(count("1 + 1 = 3"), "0");
}

TEST(Sums, NoSolutionComesWithAReasonWhereOneIsPlain) {
  EXPECT_EQ(solve(Puzzle("ABCDEF + GHIJK = ABCDEF")).reason,
            "there are 11 different letters and only 10 digits");
  EXPECT_EQ(solve(Puzzle("SEND + MORE = MONEY; M = 0")).reason, "no digit is left for M");
  // The 23 digits add up to 253, and in an odd base the digits of a true sum have an even total.
  const Result parity = solve(Puzzle("ABCDEFG + HIJKLMNO = PQRSTUVW", {.base = 23}));
  EXPECT_EQ(parity.count, 0U);
  EXPECT_THAT(parity.reason, HasSubstr("divided by 2"));
}

TEST(Sums, CountsAreExactPast64Bits) {
  const std::string all = "ABCDEFGHIJKLMNOPQRSTUVWXYZΓΔΘΛΞΠΣΦΨΩ";
  const Result result =
      solve(Puzzle(all + " = " + all, {.base = 36, .leading_zeros = true}), {.limit = 2});
  EXPECT_EQ(result.count.to_string(), "371993326789901217467999448150835200000000");  // 36!
  EXPECT_EQ(result.count.to_uint64(), std::nullopt);
  EXPECT_EQ(result.solutions.size(), 2U);
  // Pairs of numbers below n = 10^12 whose sum is too: n (n + 1) / 2.
  EXPECT_EQ(count("ABCDEFGHIJKL + MNOPQRSTUVWX = YZΓΔΘΛΞΠΣΦΨΩ",
                  {.repeat_digits = true, .leading_zeros = true}),
            "500000000000500000000000");
}

TEST(Sums, WordsOfAnyLengthDoNotOverflow) {
  const int length = 100'000;
  // A + B = C with no carry and no zero: 36 pairs, less the 4 with A = B.
  EXPECT_EQ(
      count(repeated("A", length) + "+" + repeated("B", length) + "=" + repeated("C", length)),
      "32");
  // The two sides differ by a multiple of 2^64, so wrapping arithmetic would accept them.
  EXPECT_EQ(count("A" + repeated("C", 64) + " = B" + repeated("C", 64), {.base = 8}), "0");
  EXPECT_EQ(count(repeated("Z", 500) + "A + B = " + repeated("Z", 500) + "C"),
            count("ZA + B = ZC"));
}

TEST(Sums, ThousandsOfAddends) {
  EXPECT_THAT(solve(Puzzle(repeated("AB + ", 9999) + "AB = AB0000"), {.limit = 0}).count, 81U);
}

TEST(Sums, TheLimitBoundsTheListAndNeverTheCount) {
  const Result result = solve(Puzzle("TWO + TWO = FOUR"), {.limit = 2});
  EXPECT_EQ(result.count, 7U);
  ASSERT_EQ(result.solutions.size(), 2U);
  EXPECT_EQ(result.solutions[0].text, "734 + 734 = 1468");
  EXPECT_EQ(result.solutions[1].letters.at("W"), 6);
}

TEST(Sums, AVisitorCanStopTheList) {
  int seen = 0;
  const Result result = solve(Puzzle("ABC + DEF = GHIJ", {.base = 14}), {},
                              [&](const Solution&) { return ++seen < 1500; });
  EXPECT_EQ(seen, 1500);
  EXPECT_TRUE(result.complete);
  EXPECT_TRUE(result.solutions.empty());
}

}  // namespace
}  // namespace sendmore::testing

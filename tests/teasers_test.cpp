// Logic, digit functions, repeating decimals, grids, unknown bases and several values at once.

#include <gmock/gmock.h>

#include <functional>

#include "support/shell.hpp"
#include "support/solving.hpp"

namespace sendmore::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Key;
using ::testing::Not;

constexpr auto grid =
    "A + B = C\n"
    "+   +   +\n"
    "D + A = E\n"
    "=   =   =\n"
    "E + C = F\n";

// The statement is counted with three letters that may be any digits, and so is its meaning.
void means(const std::string& statement, const std::function<bool(int, int, int)>& meaning) {
  int expected = 0;
  for (int abc = 0; abc < 1000; ++abc)
    expected += meaning(abc / 100, abc / 10 % 10, abc % 10) ? 1 : 0;
  EXPECT_EQ(count(statement + "; A + B + C >= 0", {.repeat_digits = true, .leading_zeros = true}),
            std::to_string(expected))
      << statement;
}

TEST(Teasers, NotBindsTighterThanAndThanOrThanIf) {
  means("A < 3 or B < 4 and C < 5", [](int a, int b, int c) { return a < 3 || (b < 4 && c < 5); });
  means("(A < 3 || B < 4) and C < 5",
        [](int a, int b, int c) { return (a < 3 || b < 4) && c < 5; });
  means("not A < 3 and B < 4", [](int a, int b, int) { return a >= 3 && b < 4; });
  means("A < 3 or B < 4, C < 5", [](int a, int b, int c) { return (a < 3 || b < 4) && c < 5; });
  means("if A < 3 then B < 4 or C < 5",
        [](int a, int b, int c) { return a >= 3 || b < 4 || c < 5; });
  means("if A is odd, then B is even", [](int a, int b, int) { return a % 2 == 0 || b % 2 == 0; });
}

TEST(Teasers, LogicIsReadInEnglishToo) {
  EXPECT_EQ(count("TWO + TWO = FOUR\nW is 2 or 6."), "3");
  EXPECT_EQ(count("TWO + TWO = FOUR\nIf T is odd, then W is even."), "5");
}

TEST(Teasers, SetsRangesAndCounts) {
  means("A in {2, 3, B}", [](int a, int b, int) { return a == 2 || a == 3 || a == b; });
  means("A not in 2..C", [](int a, int, int c) { return a < 2 || a > c; });
  means("count(A < B, B < C, C < 2) = 2", [](int a, int b, int c) {
    return std::ranges::count(std::array{a < b, b < c, c < 2}, true) == 2;
  });
  means("distinct(A + 1, B, 2 * C)",
        [](int a, int b, int c) { return a + 1 != b && b != 2 * c && a + 1 != 2 * c; });
}

TEST(Teasers, FunctionsOfValuesAndOfDigits) {
  means("abs(A - B) = min(C, 3)",
        [](int a, int b, int c) { return std::abs(a - b) == std::min(c, 3); });
  means("max(A, B, C) = 4", [](int a, int b, int c) { return std::max({a, b, c}) == 4; });
  means("digitsum(A * B) = C",
        [](int a, int b, int c) { return (a * b / 10) + (a * b % 10) == c; });
  means("length(ABC) = 2", [](int a, int b, int) { return a == 0 && b > 0; });
  EXPECT_THAT(solutions("reverse(120) = AB"), ElementsAre("reverse(120) = 21"));
  EXPECT_EQ(count("digitsum('255') = AB", {.base = 16}), "1");
  EXPECT_EQ(count("pandigital(AB, CDE, AB * CDE)"), "9");
}

TEST(Teasers, KindsOfNumber) {
  EXPECT_EQ(count("?? is triangular"), "10");
  EXPECT_EQ(count("??? is fibonacci"), "5");
  EXPECT_EQ(count("is_palindrome(###)"), "90");
  EXPECT_EQ(count("?? is not palindrome"), "81");
}

TEST(Teasers, AnUndefinedStatementIsNeitherTrueNorFalse) {
  means("B = 0 or A / B = 2", [](int a, int b, int) { return b == 0 || a == 2 * b; });
  means("not A / B = 2", [](int a, int b, int) { return b != 0 && a != 2 * b; });
}

TEST(Teasers, RepeatingDecimals) {
  EXPECT_THAT(solutions("EVE/DID = .TALKTALK..."),
              ElementsAre("212 / 606 = .34983498...", "242 / 303 = .79867986..."));

  EXPECT_EQ(count("1/A = 0.1BB...", {.repeat_digits = true}), "3");
}

TEST(Teasers, KeywordsAreStillWords) {
  EXPECT_EQ(reading("IF + IN + OR = NOT"), "IF + IN + OR = NOT");
  EXPECT_EQ(reading("COUNT - MAX = THEN"), "COUNT - MAX = THEN");
}

TEST(Teasers, AnUnknownNameGetsTheNearest) {
  EXPECT_THAT(refusal("digitsun(AB) = 7"), EndsWith("the nearest known name is digitsum"));
  EXPECT_THAT(refusal("AB is triangluar"), EndsWith("the nearest known name is triangular"));
}

TEST(Teasers, Limits) {
  EXPECT_THAT(refusal("A in {" + repeated("1, ", 200) + "2}"), HasSubstr("limit of 200 items"));
  EXPECT_THAT(refusal(repeated("not (", 300) + "A = 1" + repeated(")", 300), {.plain = true}),
              HasSubstr("limit of"));
  EXPECT_THAT(refusal("1/A = ." + repeated("B", 1001) + "..."), HasSubstr("1,000 places"));
}

TEST(Teasers, SeveralValuesAndTemplates) {
  EXPECT_THAT(shell("sendmore 'TWO + TWO = FOUR; W = 3' --answer 'T, O'").out,
              HasSubstr("(7, 4), (8, 6), (9, 8)"));
  EXPECT_THAT(shell("sendmore 'SEND + MORE = MONEY' --answer 'N 51 {OR}.{S}{E}{N - M}'").out,
              HasSubstr("N 51 08.955 (the answer is unique)"));
}

TEST(Teasers, ARangeOfBases) {
  EXPECT_THAT(solve_in_bases("AB * AB = CAB", 2, 16), ElementsAre(Key(6), Key(10), Key(14)));
  EXPECT_EQ(shell("sendmore --count --base 7..14 'AB * AB = CAB'").out, "base 10\t1\nbase 14\t1\n");
  EXPECT_EQ(shell("sendmore --base 7..9 'AB * AB = CAB'").exit, 1);
  EXPECT_EQ(shell("sendmore --base 9..7 'AB * AB = CAB'").exit, 2);
}

TEST(Teasers, AGridIsReadAcrossAndDownAndShownAsDrawn) {
  const std::string equations = "A + B = C; D + A = E; E + C = F; A + D = E; B + A = C; C + E = F";
  EXPECT_EQ(reading(grid), equations);
  EXPECT_EQ(reading("A+B=C\n+ + +\nD+A=E\n-----\nE+C=F"), equations);
  EXPECT_THAT(shell("sendmore -", std::string(grid) + "A = 1; B = 2; D = 4").out,
              HasSubstr("D + A = E      4 + 1 = 5\n"));
  EXPECT_THAT(refusal("A + B = C\n+ +\nD + A = E\n= = =\nE + C = F"),
              HasSubstr("an operator under each"));
}

TEST(Teasers, CheckNamesTheStatementThatFails) {
  const Puzzle puzzle("TWO + TWO = FOUR; T in {7, 9}; count(W is odd, U is odd) = 1");
  EXPECT_THAT(check(puzzle, "836 + 836 = 1672").reason, HasSubstr("T in {7, 9}"));
  EXPECT_EQ(check(puzzle, "734 + 734 = 1468; 7 in {7, 9}; count(3 is odd, 6 is odd) = 1").outcome,
            check(puzzle, "T=7 W=3 O=4 F=1 U=6 R=8").outcome);
  const Scratch folder;
  folder.write("grid", grid);
  EXPECT_EQ(shell(folder, "sendmore check -f grid '1+2=3\n+ + +\n4+1=5\n= = =\n5+3=8'").exit, 0);
  EXPECT_EQ(shell(folder, "sendmore check -f grid '1+2=3\n+ + +\n4+1=5\n= = =\n5+3=9'").exit, 1);
}

TEST(Teasers, ProofsUseConditionsAsAPersonWould) {
  const std::string kinds =
      shell("sendmore explain 'ONE is triangular; TEN is triangular; NET is square'").out;
  EXPECT_THAT(kinds, HasSubstr("triangular number that"));
  EXPECT_THAT(kinds, Not(HasSubstr("search")));
  EXPECT_THAT(shell("sendmore explain 'TWO + TWO = FOUR; T in 7..8'").out,
              HasSubstr("We are told that T in 7..8, so T is 7 or 8."));
}

}  // namespace
}  // namespace sendmore::testing

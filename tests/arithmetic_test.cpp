#include <gmock/gmock.h>

#include "support/shell.hpp"
#include "support/solving.hpp"

namespace sendmore::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

bool is_true(const std::string& statement) { return count(statement) == "1"; }

TEST(Arithmetic, OperatorsHaveTheirSchoolMeaningAndPrecedence) {
  for (const char* statement : {"2 + 3 * 4 = 14",
                                "2^3^2 = 512",
                                "-2^2 = -4",
                                "2**-2 = 1/4",
                                "7 / 2 * 2 = 7",
                                "-7 // 2 = -4",
                                "-7 % 3 = 2",
                                "7 mod -3 = -2",
                                "7/2 % 1 = 0.5",
                                "3!^2 = 36",
                                "2^3! = 64",
                                "0! = 0^0 = 1",
                                "√16 * 4 = 16",
                                "√(9/4) = 1.5",
                                "∛(-27) = -3",
                                "8^(2/3) = 4",
                                "1296**0.5 = sqrt(1296) = 6²",
                                "2¹⁰ = 1024",
                                "gcd(12, -18, 27) = 3",
                                "lcm(4, 6) = 12",
                                "gcd(0, 5) = 5",
                                "6 × 7 = 6 · 7 = 6 x 7 = 84 ÷ 2",
                                "1 < 2 <= 2 ≤ 3 != 4 > 3 >= 3",
                                "2^64 * 2^64 = 340282366920938463463374607431768211456",
                                "25! / 23! = 600",
                                "√(10^60) = 10^30"}) {
    EXPECT_TRUE(is_true(statement)) << statement;
  }
}

TEST(Arithmetic, WhatIsUndefinedIsNoSolution) {
  for (const char* statement :
       {"1/0 = 1/0", "1/0 != 1", "0 * (1 // 0) = 0", "5 % 0 < 9", "0^-1 > 0", "√2 > 1", "√(-4) < 9",
        "(-1)! > 0", "(1/2)! > 0", "gcd(1/2, 2) > 0", "1/0 is not prime", "√(10^60 + 1) > 0"}) {
    EXPECT_FALSE(is_true(statement)) << statement;
  }
  EXPECT_THAT(solutions("A / B = C"),
              ElementsAre("6 / 2 = 3", "6 / 3 = 2", "8 / 2 = 4", "8 / 4 = 2"));
}

TEST(Arithmetic, ConditionsAsWordsAndAsCalls) {
  EXPECT_EQ(count("AB is prime"), "20");  // The 21 primes of two digits, less 11.
  EXPECT_EQ(count("is_prime(AB)"), "20");
  EXPECT_EQ(count("AB is not prime"), "61");
  EXPECT_EQ(count("AB is a perfect square"), "6");
  EXPECT_THAT(solutions("is_cube(AB); B is odd"), ElementsAre("27 is cube; 7 is odd"));
  EXPECT_EQ(count("AB is divisible by 25 and A is even"), "1");
  EXPECT_EQ(count("ABCDEFGHIJ is square"), "87");
  EXPECT_TRUE(is_true("2^61 - 1 is prime; 2^127 - 1 is prime"));
  // These pass the Miller-Rabin test for the first four and the first nine primes.
  EXPECT_TRUE(
      is_true("3215031751 is not prime; 3825123056546413051 is not prime; 2^67 - 1 is not prime"));
}

TEST(Arithmetic, ClassicProducts) {
  EXPECT_THAT(solutions("ABCDE x 4 = EDCBA"), ElementsAre("21978 * 4 = 87912"));
  EXPECT_THAT(solutions("TWO * TWO = THREE"), ElementsAre("138 * 138 = 19044"));
  EXPECT_THAT(solutions("A! + B! + C! = ABC"), ElementsAre("1! + 4! + 5! = 145"));
  EXPECT_THAT(solutions("ABCD = A^B * C^D", {.repeat_digits = true}),
              ElementsAre("2592 = 2^5 * 9^2"));
}

TEST(Arithmetic, AnXIsTimesOnlyBetweenOperands) {
  EXPECT_EQ(reading("xi * x = xi"), "xi * x = xi");
  EXPECT_EQ(reading("x x x = A X B"), "x * x = A * B");
  EXPECT_EQ(reading("A B x C = D E"), "AB * C = DE");
  EXPECT_EQ(reading("A B X C = D E"), "AB * C = DE");
  EXPECT_EQ(reading("T E N + F I F T Y = S I X T Y"), "TEN + FIFTY = SIXTY");
  EXPECT_EQ(reading("S I X is even"), "SIX is even");

  EXPECT_THAT(Puzzle("A!+B!=C").notes(), ElementsAre(HasSubstr("is not equal to")));
}

TEST(Arithmetic, BlanksAreAnyDigit) {
  EXPECT_EQ(count("?? + 1 = ??"), "89");
  EXPECT_EQ(count("## + 1 = □□", {.leading_zeros = true}), "99");
  EXPECT_EQ(count("_ + _ = 1_", {.blank = "_"}), "45");
  EXPECT_EQ(count("A + ? = 4"), "5");
  EXPECT_EQ(count("A + ? = 4", {.blanks_differ = true}), "4");
  EXPECT_THAT(solve(Puzzle("1? * 7 = ?1")).solutions.at(0).blanks, ElementsAre(3, 9));
}

TEST(Arithmetic, PowersAreBoundedBeforeTheyAreComputed) {
  EXPECT_EQ(count("A^B^C^D = E"), "358");
  EXPECT_TRUE(is_true("9^9^9^9 > 99999999! > 9^9^7 / 7 > 1 > 1 / 9^9^9 > 0; 1^9^9^9 = 1"));
  EXPECT_THAT(refusal("9^9^9 % 7 = A"), HasSubstr("too large to compute"));
  EXPECT_THAT(refusal("A = 2" + repeated("^2", 201)), HasSubstr("limit of 200"));
}

TEST(Goals, AnswersOfEverySizeComeInOrderAndOnce) {
  // 2^64 / 2^64 is small only once it has been worked out.
  EXPECT_THAT(solve(Puzzle("A < 3"), {.answer = "2^(64 * A) / 2^64"}).answers,
              ElementsAre("1/18446744073709551616", "1", "18446744073709551616"));
  EXPECT_THAT(solve(Puzzle("A > '13'", {.base = 16}), {.answer = "0 - A * '17'"}).answers,
              ElementsAre("-FF", "-EE"));
  const Result many = solve(Puzzle("ABCDEF > 0", {.repeat_digits = true}),
                            {.limit = 0, .threads = 2, .answer = "ABCDEF // 2"});
  ASSERT_EQ(many.answers.size(), 450'000U);
  for (int i = 0; i < 450'000; ++i) ASSERT_EQ(many.answers[i], std::to_string(50'000 + i));
}

TEST(Goals, AnswersAreTheDifferentValues) {
  const Puzzle puzzle("TWO + TWO = FOUR");
  EXPECT_THAT(solve(puzzle, {.limit = 0, .answer = "f"}).answers, ElementsAre("1"));
  EXPECT_THAT(solve(puzzle, {.answer = "O - T"}).answers, ElementsAre("-3", "-2", "-1"));
  EXPECT_THAT(solve(puzzle, {.answer = "F / (T - 7)"}).answers,
              ElementsAre("1/2", "1", "undefined"));
  EXPECT_THROW(solve(puzzle, {.answer = "FIVE"}), InputError);
  EXPECT_THAT(shell("sendmore --answer F TWO+TWO=FOUR").out,
              HasSubstr("7 solutions\nF = 1 (the answer is unique)\n"));
}

TEST(Goals, OptimaListTheSolutionsThatAttainThem) {
  const Result most = solve(Puzzle("SEND + MOST = MONEY"), {.maximize = "MONEY"});
  EXPECT_THAT(most.answers, ElementsAre("10876"));
  EXPECT_EQ(most.count, 16U);
  EXPECT_EQ(most.solutions.size(), 2U);
  // Long enough to be shared among threads, and with more solutions than are kept in memory.
  const Result least = solve(Puzzle("ABCDEF > 0"), {.threads = 3, .minimize = "A + B"});
  EXPECT_THAT(least.answers, ElementsAre("1"));
  EXPECT_EQ(least.solutions.size(), 8U * 7 * 6 * 5);
}

TEST(Goals, KeysGiveTheLettersInDigitOrder) {
  EXPECT_EQ(
      shell(
          "for order in 0-9 9-0 1-0 0-1; do sendmore --key $order SEND+MORE=MONEY | grep Key; done")
          .out,
      "Key 0-9: OMY__ENDRS\nKey 9-0: SRDNE__YMO\nKey 1-0: MY__ENDRSO\nKey 0-1: OSRDNE__YM\n");
}

}  // namespace
}  // namespace sendmore::testing

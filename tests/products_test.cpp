// What the harness's small random puzzles do not reach in the product kernel.

#include <gtest/gtest.h>

#include "engine/puzzles.hpp"
#include "solving/kernels/products/walk.hpp"
#include "solving/solver.hpp"
#include "support/kernels.hpp"
#include "support/solving.hpp"

namespace sendmore::testing {
namespace {

constexpr kernels::Kernel fastest{"products", kernels::plan_products};
constexpr kernels::Kernel portable{"products-portable", kernels::plan_products_portable};

struct Case {
  const char* text;
  int base;
  std::uint64_t count;
};

// The counts are the general kernel's.
constexpr auto counted_products = std::to_array<Case>({
    // The units always agree, so leading letters go first.
    {"PSI * OMEGA = SIGMA * CHI", 10, 1},
    {"NU * PI * SIGMA = IOTA * MU * PSI", 10, 2},
    // Tails with letters for each side, and with a digit that goes unused.
    {"IOTA * NU * XI = ETA * TAU * PHI", 10, 1},
    {"KAPPA * NU * PI = ETA * TAU * PSI", 10, 2},
    // Tails with many free digits, and with several monomials.
    {"G * BF * G = CF * AD * EF", 15, 2},
    {"EF * (CG + AD) * (U - A) = AFDCB", 10, 4},
    // Most placements agree modulo 2^16.
    {"EE * ADA * B = B * ABD * CDD", 16, 32760},
    // Products past 2^64, and words past 2^50.
    {"IACBEG * ABEIDI * CDDEEF * IJGHJG = GGICEIBHHBCJFCIFEGGABEEI", 10, 1},
    {"KJKPEDJOKPJG * AOEALIMAKEFC = IGGJMEOPEHDBPKFJAILLOKN", 16, 1},
    // A monomial with no word, no letter in the units, and letters outside the equation.
    {"AB * CD = EFG + H^0", 10, 210},
    {"AB5 * CD5 = EFGH25", 10, 52},
    {"BG * A = 5C7 && F * AF = DCE", 16, 3},
});

TEST(Products, BothTwinsFindTheSameSolutionsInTheSameOrderWithTheSameWork) {
  for (const auto& [text, base, count] : counted_products) {
    const model::Puzzle puzzle = engine::load_puzzle(text, {.base = base});
    const lower::Problem problem = lower::make_problem(puzzle);
    const Searched one = searched_by(*fastest.plan(problem), problem.domains);
    const Searched other = searched_by(*portable.plan(problem), problem.domains);
    EXPECT_EQ(one.found.size(), count) << text;
    EXPECT_EQ(one.found, other.found) << text;
    EXPECT_EQ(one.work, other.work) << text;
  }
}

TEST(Products, TheDigitsOfAnyLetterDivideTheSolutions) {
  const model::Puzzle puzzle = engine::load_puzzle("ABC * DE = FGH * IJ");
  const lower::Problem problem = lower::make_problem(puzzle);
  const auto search = fastest.plan(problem);
  for (const int symbol : problem.open) {
    std::size_t total = 0;
    for (const int digit : problem.domains[symbol]) {
      Domains domains = problem.domains;
      domains[symbol] = DigitSet::of(digit);
      total += found_by(*search, domains).size();
    }
    EXPECT_EQ(total, 128U) << puzzle.symbols[symbol].name;
  }
}

TEST(Products, CountsThePandigitalProductsOfBase16OnThreads) {
  const model::Puzzle puzzle = engine::load_puzzle("ABCD * EFGH = IJKLMNOP", {.base = 16});
  const solving::Solver solver(puzzle, {.limit = 0, .threads = 2});
  EXPECT_EQ(solver.count(), 1304U);
  EXPECT_LT(solver.work(), 300'000'000U);
}

TEST(Products, BoundsPruneWhereTheUnitsCannot) {
  const model::Puzzle puzzle = engine::load_puzzle("LAMBDA * CHI = KAPPA * PHI");
  EXPECT_LT(solving::Solver(puzzle, {.limit = 0}).work(), 60'000U);
}

TEST(Products, TheCostAllowsForColumnsThatCancel) {
  const std::string low = repeated("ABCDEFGH", 3);
  const model::Puzzle product = engine::load_puzzle("I" + low + " * AB = J" + low + " * AB");
  EXPECT_GT(fastest.plan(lower::make_problem(product))->cost(), 1e7);
  const model::Puzzle sum = engine::load_puzzle("I" + low + " + " + low + " = J" + low);
  EXPECT_EQ(fastest.plan(lower::make_problem(sum)), nullptr);
}

TEST(Products, ArithmeticWithoutDivisionHoldsToItsLimits) {
  __extension__ using Wide = __int128;
  constexpr std::int64_t largest = (std::int64_t{1} << 50) - 1;
  for (const std::int64_t value : std::to_array<std::int64_t>({2, 3, 36, 1'000'000'000'000'000})) {
    const kernels::Modulus modulus(value);
    for (const std::int64_t a : {1 - (2 * value), value - 1, (2 * value) - 1}) {
      const std::int64_t product = modulus.times(a, largest);
      EXPECT_TRUE((Wide{a} * largest - product) % value == 0);
      EXPECT_LT(std::abs(product), 2 * value);
    }
    for (std::int64_t below = 0; below < 1000; ++below) {
      const std::int64_t a = ((std::int64_t{1} << 62) / value * value) - below;
      EXPECT_EQ(modulus.divides(a), a % value == 0);
      EXPECT_EQ(modulus.divides(-a), a % value == 0);
    }
  }
  for (int base = 2; base <= max_base; ++base) {
    const kernels::ColumnTable table(base);
    for (int number = -(1 << 13); number <= 1 << 13; ++number)
      ASSERT_EQ(table.reduce(number), floor_mod(number, base));
  }
}

}  // namespace
}  // namespace sendmore::testing

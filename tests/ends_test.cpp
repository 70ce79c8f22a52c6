// The harness holds the ends kernel to the plain evaluator in small bases. These products are long
// enough for its leading places to run down to the limit of their precision.

#include <gtest/gtest.h>

#include "core/big_int.hpp"
#include "core/evaluator/evaluator.hpp"
#include "engine/puzzles.hpp"
#include "solving/kernels/ends/plan.hpp"
#include "solving/solver.hpp"
#include "support/kernels.hpp"
#include "support/property.hpp"
#include "support/random_puzzles.hpp"

namespace sendmore::testing {
namespace {

// The digit d is written as the d-th of these.
constexpr std::string_view digit_letters = "ABCDEFGHIJKLMNOPQRSTUVWYZabcdefghijk";

// Runs of the lowest and highest digits put the truth at the very edge of the bounds.
std::vector<Digit> random_factor(int base) {
  std::vector<Digit> digits{static_cast<Digit>(one_in(4) ? 1 : pick(1, base - 1))};
  const int run = one_in(2) ? 0 : base - 1;
  const bool runs = one_in(3);
  for (int more = pick(0, 24); more > 0; --more)
    digits.push_back(static_cast<Digit>(runs && !one_in(4) ? run : pick(0, base - 1)));
  return digits;
}

std::string in_digit_letters(std::span<const Digit> digits) {
  std::string word;
  for (const Digit digit : digits) word += digit_letters[digit];
  return word;
}

// Tries every way to deal out again the planted digits of a few letters.
std::vector<Assignment> solutions_among(const model::Puzzle& puzzle, Assignment digits,
                                        const std::vector<int>& loose) {
  Assignment dealt;
  for (const int symbol : loose) dealt.push_back(digits[symbol]);
  std::ranges::sort(dealt);
  std::vector<Assignment> found;
  do {
    for (int i = 0; i < size_of(loose); ++i) digits[loose[i]] = dealt[i];
    if (evaluator::is_solution(puzzle, digits)) found.push_back(digits);
  } while (std::ranges::next_permutation(dealt).found);
  std::ranges::sort(found);
  return found;
}

TEST(Ends, AgreesWithThePlainEvaluatorNearAPlantedSolution) {
  int deep = 0;
  check_property(400, [&] {
    const Rules rules{.base = pick(3, max_base), .case_sensitive = true};
    const std::vector<Digit> a = random_factor(rules.base);
    const std::vector<Digit> b = one_in(10) ? a : random_factor(rules.base);
    const BigInt product = from_digits(a, rules.base) * from_digits(b, rules.base);
    const Typed typed{in_digit_letters(a) + " * " + in_digit_letters(b) + " = " +
                          in_digit_letters(to_digits(product, rules.base)),
                      rules};
    describe_case(describe(typed));
    const model::Puzzle puzzle = engine::load_puzzle(typed.text, rules);
    const lower::Problem problem = lower::make_problem(puzzle);

    if (problem.relations.empty()) return;  // With one letter, there is nothing to search.

    Assignment planted;
    std::vector<int> loose;
    DigitSet loose_digits;
    Domains domains = problem.domains;
    for (const model::Symbol& symbol : puzzle.symbols)
      planted.push_back(static_cast<Digit>(digit_letters.find(symbol.name)));
    for (const int symbol : problem.open) {
      if (loose.size() == 4 || pick(1, size_of(problem.open)) > 5) continue;
      loose.push_back(symbol);
      loose_digits |= DigitSet::of(planted[symbol]);
    }
    for (const int symbol : problem.open) {
      const bool is_loose = std::ranges::count(loose, symbol) != 0;
      domains[symbol] &= is_loose ? loose_digits : DigitSet::of(planted[symbol]);
    }
    const std::vector<Assignment> expected = solutions_among(puzzle, planted, loose);
    require(!expected.empty(), "nothing was planted");
    require(found_by(*kernels::plan_ends(problem), domains) == expected, "other solutions");

    const kernels::Multiplication words{puzzle.cells_of(0), puzzle.cells_of(1), puzzle.cells_of(2)};
    deep += static_cast<int>(kernels::plan_from_both_ends(problem, words).leading.size() >= 6);
  });
  EXPECT_GT(deep, 40);
}

TEST(Ends, IsChosenHoweverLongItsSearch) {
  const model::Puzzle puzzle =
      engine::load_puzzle("ABCDEFGHIJKL * MNOPQRSTUVWY = ZYWVUTSRQPONMLKJIHGFEDCB", {.base = 26});
  const lower::Problem problem = lower::make_problem(puzzle);
  const double cost = kernels::plan_ends(problem)->cost();
  EXPECT_GT(cost, kernels::plan_general(problem)->cost());
  EXPECT_EQ(solving::choose(problem).search->cost(), cost);
}

TEST(Ends, FindsWhatTheProductKernelDoes) {
  const std::vector<std::pair<std::string, int>> puzzles{
      {"ABC * DEF = GHIJKL", 12},       {"ABCD * ABCD = EFGHIJKL", 13},
      {"ABCDEFG / HIJ = KLMB", 13},     {"ABCD * 1B3 = EFGHIJ; D is odd", 14},
      {"ABCDE * G = EDCBF; H < A", 15}, {"ABCDE * FG = ABCDEG", 11},
  };
  for (const auto& [text, base] : puzzles) {
    const model::Puzzle puzzle = engine::load_puzzle(text, {.base = base});
    const lower::Problem problem = lower::make_problem(puzzle);
    const auto found = found_by(*kernels::plan_ends(problem), problem.domains);
    EXPECT_FALSE(found.empty()) << text;
    EXPECT_EQ(found, found_by(*kernels::plan_products(problem), problem.domains)) << text;
  }
}

}  // namespace
}  // namespace sendmore::testing

// The searches for sums in base 10 that need no planning.

#include <gtest/gtest.h>

#include <cmath>

#include "core/evaluator/evaluator.hpp"
#include "engine/puzzles.hpp"
#include "solving/kernels/decimal/shortlist.hpp"
#include "solving/solver.hpp"
#include "support/kernels.hpp"
#include "support/property.hpp"
#include "support/random_puzzles.hpp"

namespace sendmore::testing {
namespace {

using kernels::DecimalSum;

// The words of the puzzle are the addends, then the total.
DecimalSum decimal_sum_of(const model::Puzzle& puzzle, int shortest_addend = 1) {
  DecimalSum sum{.letters = size_of(puzzle.symbols), .addends = size_of(puzzle.words) - 1};
  for (int letter = 0; letter < sum.letters; ++letter)
    sum.domain[letter] = static_cast<std::uint16_t>(puzzle.domains[letter].bits());
  for (int word = 0; word <= sum.addends; ++word) {
    const auto cells = puzzle.cells_of(word);
    if (word < sum.addends && size_of(cells) < shortest_addend) continue;
    sum.columns = std::max(sum.columns, size_of(cells));
    const int sign = word < sum.addends ? 1 : -1;
    std::int64_t place = sign;
    for (int column = 0; column < size_of(cells); ++column, place *= 10) {
      const int letter = cells[cells.size() - 1 - column].symbol();
      sum.weight[letter] += place;
      sum.by_column[letter][column] += static_cast<std::uint8_t>(sign);
    }
  }
  return sum;
}

// With ten letters it has a solution, unless the total is drawn at random too.
std::string random_word_sum(const Rules& rules, int letters) {
  const Cipher cipher(rules, letters);
  const int longest = one_in(3) ? pick(1, DecimalSum::most_columns - 2) : pick(2, 6);
  std::string text;
  std::int64_t total = 0;
  for (int addends = one_in(2) ? pick(2, 3) : pick(4, 30); addends > 0; --addends) {
    const std::vector<Digit> digits = cipher.random_digits(one_in(2) ? longest : pick(1, longest));
    std::int64_t value = 0;
    for (const Digit digit : digits) value = (10 * value) + digit;
    total += value;
    text += cipher.write(digits) + (addends > 1 ? " + " : " = ");
  }
  std::vector<Digit> digits;
  for (const char digit : std::to_string(total)) digits.push_back(static_cast<Digit>(digit - '0'));
  // Where a zero may lead, an addend can be longer than the total.
  if (rules.leading_zeros && one_in(2)) digits.resize(pick(1, size_of(digits)));
  const std::string written = cipher.write(digits);
  const bool lettered = written.find_first_of("0123456789") == std::string::npos;
  return text + (lettered && !one_in(4) ? written : cipher.random_word(size_of(digits)));
}

// For the sum without some of its shortest addends. Nothing if that list would be long.
std::optional<kernels::DecimalShortlist> shortlist_for(const model::Puzzle& puzzle, bool portable) {
  const int shortest_kept = pick(1, 6);
  std::int64_t most_gap = 0;
  for (int word = 0; word + 1 < size_of(puzzle.words); ++word) {
    if (const int length = puzzle.words[word].length; length < shortest_kept)
      most_gap += std::llround(std::pow(10, length)) - 1;
  }
  kernels::DecimalShortlist list(portable);
  if (!list.list(decimal_sum_of(puzzle, shortest_kept), most_gap, 5000)) return std::nullopt;
  return list;
}

// Returns how many shortlists it tried.
int hold_decimal_searches_to(int least_letters, int most_letters,
                             const std::function<int(const model::Puzzle&)>& oracle) {
  Rules rules{.leading_zeros = one_in(4), .lone_zero = one_in(2)};
  if (one_in(6)) rules.digits = {0, 1, 2, 4, 5, 7, 8, 9};
  const int letters =
      std::min(pick(least_letters, most_letters), model::allowed_digits(rules).size());
  const Typed typed{random_word_sum(rules, letters), rules};
  describe_case(describe(typed));
  const model::Puzzle puzzle = engine::load_puzzle(typed.text, rules);
  const DecimalSum sum = decimal_sum_of(puzzle);
  const int expected = oracle(puzzle);
  int shortlists = 0;
  for (const int limit : {2, INT32_MAX}) {
    const auto check = [&](kernels::DecimalCount count, const std::string& name) {
      require(count.solutions == std::min(expected, limit),
              name + " should count " + std::to_string(expected));
    };
    check(kernels::count_by_subsets(sum, limit, nullptr), "subsets");
    check(kernels::count_by_subsets_portable(sum, limit, nullptr), "portable subsets");
    for (const bool portable : {false, true}) {
      if (const auto list = shortlist_for(puzzle, portable)) {
        check(list->count(sum, limit), "the shortlist");
        ++shortlists;
      }
    }
    if (sum.addends > kernels::most_carried_addends) continue;
    check(kernels::count_by_carries(sum, limit), "carries");
    check(kernels::count_by_carries_portable(sum, limit), "portable carries");
  }
  return shortlists;
}

TEST(Decimal, CountsAreThoseOfThePlainEvaluator) {
  check_property(100, [] {
    hold_decimal_searches_to(1, 4, [](const model::Puzzle& puzzle) {
      return size_of(evaluator::all_solutions(puzzle));
    });
  });
}

// The evaluator is too slow for ten letters. The columns kernel is held to it, and shares no code
// with these searches.
TEST(Decimal, CountsAreThoseOfTheColumnsKernel) {
  int shortlists = 0;
  check_property(400, [&] {
    shortlists += hold_decimal_searches_to(7, 10, [](const model::Puzzle& puzzle) {
      const auto* columns =
          &*std::ranges::find(kernels::all_kernels, "columns", &kernels::Kernel::name);
      return static_cast<int>(
          *solving::Solver(puzzle, {.limit = 0, .kernel = columns}).count().to_uint64());
    });
  });
  EXPECT_GT(shortlists, 300);
}

// With weights this light, bounds rule out almost none of the 90 pairs of heaviest digits.
TEST(Decimal, NearlyEveryPairOfHeavyDigitsMayBeLeft) {
  DecimalSum sum{.letters = 10, .addends = 11, .columns = 1};
  sum.domain.fill(0x3FF);
  sum.weight = {2, -2, 1, 1, 1, 1, -1, -1, -1, -1};
  EXPECT_EQ(kernels::count_by_subsets(sum, INT32_MAX, nullptr).solutions, 134'784);
  EXPECT_EQ(kernels::count_by_subsets_portable(sum, INT32_MAX, nullptr).solutions, 134'784);
}

// The kernel lists solutions too, and takes subtractions and multiples.
TEST(Decimal, TheKernelListsWhatTheColumnsKernelDoes) {
  int solvable = 0;
  check_property(150, [&] {
    const Rules rules{.leading_zeros = one_in(4), .lone_zero = one_in(2)};
    const Typed typed =
        one_in(2) ? Typed{random_word_sum(rules, pick(9, 10)), rules} : random_sums(rules, 10);
    describe_case(describe(typed));
    const model::Puzzle puzzle = engine::load_puzzle(typed.text, rules);
    const lower::Problem problem = lower::make_problem(puzzle);
    const auto search = problem.obstacle.empty() ? kernels::plan_decimal(problem) : nullptr;
    if (!search || search->cost() > 1e6) return;
    const std::vector<Assignment> expected =
        found_by(*kernels::plan_columns(problem), problem.domains);
    require(found_by(*search, problem.domains) == expected, "other solutions");
    require(found_by(*kernels::plan_decimal_portable(problem), problem.domains) == expected,
            "other solutions without AVX2");
    solvable += static_cast<int>(!expected.empty());
  });
  EXPECT_GT(solvable, 30);
}

}  // namespace
}  // namespace sendmore::testing

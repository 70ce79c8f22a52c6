// The two searches that the generator uses for sums in base 10.

#include <gtest/gtest.h>

#include "api/load.hpp"
#include "kernels/decimal_sum.hpp"
#include "solve/solver.hpp"
#include "support/property.hpp"
#include "support/random_puzzles.hpp"
#include "verify/evaluator.hpp"

namespace sendmore::testing {
namespace {

using kernels::DecimalSum;

// The words of the puzzle are the addends, then the total.
DecimalSum decimal_sum_of(const model::Puzzle& puzzle) {
  DecimalSum sum{.letters = size_of(puzzle.symbols), .addends = size_of(puzzle.words) - 1};
  for (int letter = 0; letter < sum.letters; ++letter)
    sum.domain[letter] = static_cast<std::uint16_t>(puzzle.domains[letter].bits());
  for (int word = 0; word <= sum.addends; ++word) {
    const auto cells = puzzle.cells_of(word);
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

void hold_decimal_searches_to(int least_letters, int most_letters,
                              const std::function<int(const model::Puzzle&)>& oracle) {
  Rules rules{.leading_zeros = one_in(4), .lone_zero = one_in(2)};
  if (one_in(6)) rules.digits = {0, 1, 2, 4, 5, 7, 8, 9};
  const int letters =
      std::min(pick(least_letters, most_letters), model::allowed_digits(rules).size());
  const Typed typed{random_word_sum(rules, letters), rules};
  describe_case(describe(typed));
  const model::Puzzle puzzle = load_puzzle(typed.text, rules);
  const DecimalSum sum = decimal_sum_of(puzzle);
  const int expected = oracle(puzzle);
  for (const int limit : {2, INT32_MAX}) {
    const auto check = [&](auto search, const std::string& name) {
      require(search(sum, limit) == std::min(expected, limit),
              name + " should count " + std::to_string(expected));
    };
    check(kernels::count_by_subsets, "subsets");
    check(kernels::count_by_subsets_portable, "portable subsets");
    if (sum.addends > kernels::most_carried_addends) continue;
    check(kernels::count_by_carries, "carries");
    check(kernels::count_by_carries_portable, "portable carries");
  }
}

TEST(Decimal, CountsAreThoseOfThePlainEvaluator) {
  check_property(100, [] {
    hold_decimal_searches_to(
        1, 4, [](const model::Puzzle& puzzle) { return size_of(verify::all_solutions(puzzle)); });
  });
}

// The evaluator is too slow for ten letters. The columns kernel is held to it, and shares no code
// with these searches.
TEST(Decimal, CountsAreThoseOfTheColumnsKernel) {
  check_property(400, [] {
    hold_decimal_searches_to(7, 10, [](const model::Puzzle& puzzle) {
      const auto* columns =
          &*std::ranges::find(kernels::all_kernels, "columns", &kernels::Kernel::name);
      return static_cast<int>(
          *solving::Solver(puzzle, {.limit = 0, .kernel = columns}).count().to_uint64());
    });
  });
}

}  // namespace
}  // namespace sendmore::testing

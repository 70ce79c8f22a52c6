// The harness holds the halves kernel to the plain evaluator in small bases. These sums are large
// enough for its tables to matter.

#include <gtest/gtest.h>

#include "engine/puzzles.hpp"
#include "solving/parallel.hpp"
#include "support/kernels.hpp"
#include "support/property.hpp"
#include "support/random_puzzles.hpp"

namespace sendmore::testing {
namespace {

std::string random_tall_sum(const Rules& rules, int letters) {
  const Cipher cipher(rules, letters);
  const int length = pick(4, 8);
  std::string text;
  for (int addends = pick(2, 9); addends > 0; --addends)
    text += cipher.random_word(length - pick(0, 1)) + (addends > 1 ? " + " : " = ");
  return text + cipher.random_word(length + pick(0, 1));
}

TEST(Halves, FindsWhatTheWeightsKernelDoes) {
  int solvable = 0;
  check_property(60, [&] {
    Rules rules{.base = pick(10, 12), .leading_zeros = one_in(3)};
    if (one_in(4)) rules = {.base = 16, .digits = {0, 1, 2, 3, 5, 6, 8, 9, 11, 14, 15}};
    const int digits = model::allowed_digits(rules).size();
    const Typed typed{random_tall_sum(rules, digits - pick(0, 2)), rules};
    describe_case(describe(typed));
    const model::Puzzle puzzle = engine::load_puzzle(typed.text, rules);
    const lower::Problem problem = lower::make_problem(puzzle);
    const auto search = problem.obstacle.empty() ? kernels::plan_halves(problem) : nullptr;
    if (!search) return;
    Domains domains = problem.domains;
    domains[problem.open[pick(0, size_of(problem.open) - 1)]] -= DigitSet::of(pick(0, 9));
    const std::vector<Assignment> expected = found_by(*kernels::plan_weights(problem), domains);
    require(found_by(*search, domains) == expected, "other solutions");

    const Budget budget;
    kernels::Tally tally(budget);
    const std::uint64_t slices = pick(2, 7);
    for (std::uint64_t slice = 0; slice < slices; ++slice)
      search->run_slice(domains, {slice, slices}, tally);
    require(tally.count() == expected.size(), "the slices are not the whole");
    solvable += static_cast<int>(!expected.empty());
  });
  EXPECT_GT(solvable, 20);
}

TEST(Halves, ThreadsShareALongSearch) {
  const model::Puzzle puzzle =
      engine::load_puzzle("JUMP + OVER + LAZY + MAZE + PLUM + JURY = RUMOR", {.base = 14});
  const lower::Problem problem = lower::make_problem(puzzle);
  const auto count = [&](const kernels::Search& search, int threads) {
    return solving::run_search(problem, search, problem.domains, {}, threads, nullptr);
  };
  const solving::Total shared = count(*kernels::plan_halves(problem), 3);
  EXPECT_GT(shared.work, 1'000'000U);
  EXPECT_EQ(shared.count, count(*kernels::plan_remainders(problem), 1).count);
  EXPECT_NE(shared.count, 0);
}

}  // namespace
}  // namespace sendmore::testing

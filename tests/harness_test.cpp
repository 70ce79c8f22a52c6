// Holds every kernel and every textbook strategy to the plain evaluator.

#include <gtest/gtest.h>

#include <map>

#include "core/evaluator/evaluator.hpp"
#include "engine/puzzles.hpp"
#include "solving/solver.hpp"
#include "solving/strategies.hpp"
#include "solving/witnesses.hpp"
#include "support/kernels.hpp"
#include "support/property.hpp"
#include "support/random_puzzles.hpp"

namespace sendmore::testing {
namespace {

using Uses = std::map<std::string, int>;

std::vector<Assignment> listed(const solving::Solver& solver) {
  std::vector<Assignment> found;
  solver.list([&](AssignmentView digits) {
    found.emplace_back(digits.begin(), digits.end());
    return true;
  });
  std::ranges::sort(found);
  return found;
}

// Both ways of running it: only counting, and listing.
void require_agreement(const model::Puzzle& puzzle, const kernels::Kernel* kernel,
                       const std::vector<Assignment>& expected) {
  const std::string name(kernel != nullptr ? kernel->name : "the chosen kernel");
  const solving::Solver counter(puzzle, {.limit = 0, .kernel = kernel});
  require(counter.count() == expected.size(), name + " counts " + counter.count().to_string() +
                                                  ", not " + std::to_string(expected.size()));
  const solving::Solver lister(puzzle, {.kernel = kernel});
  require(lister.count() == expected.size(), name + " miscounts while listing");
  require(listed(lister) == expected, name + " lists other solutions");
}

void require_witnesses_agree(const lower::Problem& problem, const std::vector<Assignment>& expected,
                             Uses& uses) {
  const auto witnessed = problem.obstacle.empty() ? solving::with_witnesses(problem) : nullptr;
  if (!witnessed) return;
  for (const kernels::Kernel& kernel : kernels::all_kernels) {
    auto search = kernel.plan(witnessed->problem);
    if (!search || (search->cost() > 1e6 && kernel.name != "general")) continue;
    require(found_by(*solving::hide_witnesses(witnessed, std::move(search)), problem.domains) ==
                expected,
            std::string(kernel.name) + " finds other solutions through witnesses");
  }
  uses["witnesses"] += static_cast<int>(!expected.empty());
}

void require_all_agree(const Typed& typed, Uses& uses) {
  describe_case(describe(typed));
  const model::Puzzle puzzle = engine::load_puzzle(typed.text, typed.rules);
  const std::vector<Assignment> expected = evaluator::all_solutions(puzzle);
  require_agreement(puzzle, nullptr, expected);
  const lower::Problem problem = lower::make_problem(puzzle);
  const auto hold_to_it = [&](const kernels::Kernel& kernel, const std::string& name) {
    if (!problem.obstacle.empty() || !kernel.plan(problem)) return;
    require_agreement(puzzle, &kernel, expected);
    uses[name] += static_cast<int>(!expected.empty());
  };
  for (const kernels::Kernel& kernel : kernels::all_kernels)
    hold_to_it(kernel, std::string(kernel.name));
  require_witnesses_agree(problem, expected, uses);
  // The textbook strategies are slow on purpose, so they get a part of the cases.
  if (!one_in(3)) return;
  for (const kernels::Kernel& kernel : solving::textbook_kernels())
    hold_to_it(kernel, "textbook " + std::string(kernel.name));
}

TEST(Harness, EveryKernelAgreesWithThePlainEvaluatorOnSums) {
  Uses uses;
  check_property(1200, [&] {
    const Rules rules = random_rules(one_in(5) ? pick(9, 36) : pick(2, 8));
    const int most = affordable_letters(rules);
    require_all_agree(random_sums(rules, one_in(2) ? pick(1, most) : most), uses);
  });
  for (const char* name :
       {"weights", "weights-portable", "halves", "columns", "remainders", "lattice"}) {
    EXPECT_GT(uses[name], 200) << name << " met too few puzzles with a solution";
  }
  for (const kernels::Kernel& kernel : solving::textbook_kernels()) {
    EXPECT_GT(uses["textbook " + std::string(kernel.name)], 100) << kernel.name;
  }
}

TEST(Harness, EveryKernelAgreesWithThePlainEvaluatorOnArithmetic) {
  Uses uses;
  check_property(3000, [&] {
    Rules rules = random_rules(one_in(5) ? pick(9, 16) : pick(2, 8));
    rules.blanks_differ = one_in(3);
    const int letters = pick(1, std::min(4, affordable_letters(rules)));
    const int blanks = one_in(2) ? 0 : std::min(2, affordable_letters(rules) - letters);
    require_all_agree(random_arithmetic(rules, letters, blanks), uses);
  });
  EXPECT_GT(uses["general"], 800);
  EXPECT_GT(uses["loops"], 500);
  EXPECT_GT(uses["loops-portable"], 500);
  EXPECT_GT(uses["products"], 100);
}

// These have words to read off, terms to look up, and conditions with witnesses.
TEST(Harness, EveryKernelAgreesWithThePlainEvaluatorOnShapesThatFinishALoop) {
  Uses uses;
  check_property(900, [&] {
    const Rules rules = random_rules(pick(3, 6));
    const Cipher cipher(rules, pick(1, std::min(3, rules.base - 1)));
    std::string text;
    int blanks = pick(0, 3);
    for (const char mark : std::string(pick_from(
             {"w * w = w", "w = w * w / w", "w / (w / w) = w", "w * (w - w) = w - w",
              "w^2 = w + w * w", "w - w^2 * w = w", "w / w + w / w = w / w", "w^2 + w^2 = w^2",
              "w is square; w is cube", "w is divisible by 11; w is odd", "w % 10 = 1; w < w",
              "w is even; w + w = w", "w * w = w * w; w is square"}))) {
      std::string part = mark == 'w' ? cipher.random_word(pick(1, 2)) : std::string(1, mark);
      if (mark == 'w' && one_in(2) && blanks-- > 0) part.insert(one_in(2) ? 0 : part.size(), "?");
      text += part;
    }
    if (text.find_first_of("ABC?") != std::string::npos) require_all_agree({text, rules}, uses);
  });
  EXPECT_GT(uses["loops"], 200);
  EXPECT_GT(uses["witnesses"], 30);
}

TEST(Harness, AnOptimumIsTheSameWhenFoundByBounds) {
  int narrowed = 0;
  check_property(300, [&] {
    const std::string text =
        std::string(
            pick_from({"AB + C? > D?", "AB * ? = C?D", "ABCD is even", "A? % B = C; D > 1"})) +
        "\nWhat is the " + pick_from({"largest", "smallest"}) + " possible value of " +
        pick_from({"DCBA", "A - B * C", "AB / (C - D)", "A + D", "A / B / C", "(A - B)^(C * D)"}) +
        "?";
    describe_case(text);
    const model::Puzzle puzzle = engine::load_puzzle(text, {.base = pick(4, 6)});
    const solving::Solver plain(puzzle, {});
    const solving::Solver bounded(puzzle, {.most_compared = 1});
    require(bounded.count() == plain.count(), "the counts differ");
    require(bounded.answers().to_questions[0].values == plain.answers().to_questions[0].values,
            "the optima differ");
    require(listed(bounded) == listed(plain), "other solutions attain it");
    narrowed += static_cast<int>(exceeds(plain.count(), 1));
  });
  EXPECT_GT(narrowed, 200);
}

TEST(Harness, EveryKernelAgreesWithThePlainEvaluatorOnProducts) {
  Uses uses;
  check_property(400, [&] {
    const Rules rules = random_rules(pick(3, 8));
    require_all_agree(random_products(rules, affordable_letters(rules)), uses);
  });
  for (const char* name : {"products", "products-portable", "general"})
    EXPECT_GT(uses[name], 100) << name;
  EXPECT_GT(uses["ends"], 20);
}

// These are too large for the plain evaluator to search, but it still checks each solution.
TEST(Harness, KernelsAndThreadsAgreeOnLargerPuzzles) {
  int compared = 0;
  check_property(90, [&] {
    Rules rules = random_rules(pick(9, 11));
    rules.repeat_digits = false;
    const bool products = one_in(3);
    const Typed typed = products ? random_products(rules, rules.base - pick(0, 1))
                                 : random_sums(rules, rules.base - pick(0, 3));
    describe_case(describe(typed));
    const model::Puzzle puzzle = engine::load_puzzle(typed.text, rules);
    const lower::Problem problem = lower::make_problem(puzzle);
    const solving::Solver chosen(puzzle, {.limit = 50});
    for (const Assignment& digits : listed(chosen))
      require(evaluator::is_solution(puzzle, digits), "not a solution");
    constexpr double affordable = 1e7;
    for (const kernels::Kernel& kernel : kernels::all_kernels) {
      const auto search = problem.obstacle.empty() ? kernel.plan(problem) : nullptr;
      if (!search || (search->cost() > affordable && !products)) continue;
      const solving::Solver forced(puzzle, {.limit = 0, .threads = pick(1, 3), .kernel = &kernel});
      require(forced.count() == chosen.count(), std::string(kernel.name) + " disagrees");
      ++compared;
    }
  });
  EXPECT_GT(compared, 150);
}

TEST(Harness, ThreadsChangeNeitherTheCountNorTheList) {
  const model::Puzzle puzzle = engine::load_puzzle("ABC + DEF = GHIJ", {.base = 13});
  const solving::Solver chosen(puzzle, {});
  ASSERT_TRUE(exceeds(chosen.count(), 1000));
  for (const kernels::Kernel& kernel : kernels::all_kernels) {
    if (!kernel.plan(lower::make_problem(puzzle))) continue;
    const solving::Solver one(puzzle, {.limit = 20, .threads = 1, .kernel = &kernel});
    const solving::Solver three(puzzle, {.limit = 20, .threads = 3, .kernel = &kernel});
    EXPECT_EQ(one.count(), chosen.count()) << kernel.name;
    EXPECT_EQ(three.count(), chosen.count()) << kernel.name;
    EXPECT_EQ(listed(one), listed(three)) << kernel.name;
  }
}

TEST(Harness, EveryKernelStopsWhenCancelled) {
  const model::Puzzle puzzle =
      engine::load_puzzle("ABCDEFGHIJ + KLMNOPQRST = UVWYZABCDE", {.base = 30});
  const std::atomic<bool> cancel = true;
  for (const kernels::Kernel& kernel : kernels::all_kernels) {
    if (!kernel.plan(lower::make_problem(puzzle))) continue;
    const solving::Solver solver(
        puzzle, {.limit = 0, .threads = 2, .budget = Budget({}, &cancel), .kernel = &kernel});
    EXPECT_FALSE(solver.complete()) << kernel.name;
    EXPECT_LT(solver.work(), 1'000'000U) << kernel.name;
  }
}

}  // namespace
}  // namespace sendmore::testing

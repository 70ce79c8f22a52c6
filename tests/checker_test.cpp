#include "explaining/proof/checker.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/evaluator/evaluator.hpp"
#include "engine/puzzles.hpp"

namespace sendmore::proof {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;
using Role = Step::Role;

Fact is(int variable, int value) { return {variable, Values::of(value)}; }
Fact within(int variable, int low, int high) { return {variable, {low, high}}; }
Term times(int coefficient, int variable = none) { return {coefficient, {variable, none, none}}; }

// An example has the puzzle's symbols, and each relation as a condition.
struct Example {
  explicit Example(std::string_view typed, const Rules& rules = {})
      : puzzle(engine::load_puzzle(typed, rules)) {
    for (int i = 0; i < size_of(puzzle.symbols); ++i)
      proof.variables.push_back(
          {Variable::Kind::symbol, puzzle.symbols[i].name, Values::of(puzzle.domains[i])});
    proof.givens = {{Given::Origin::condition, 0}};
  }

  [[nodiscard]] std::string flaw() const { return check_proof(puzzle, proof); }
  [[nodiscard]] std::string flaw_in(const Step& step) const {
    Proof alone = proof;
    alone.steps = {step};
    alone.verdict = Verdict::unfinished;
    return check_proof(puzzle, alone);
  }

  model::Puzzle puzzle;
  Proof proof;
};

// This proves 21 + 81 = 102, with a supposition and a table.
class CheckedSum : public ::testing::Test, public Example {
 public:
  enum : std::uint8_t { T, O, G, U, c1, c2 };

  CheckedSum() : Example("TO + GO = OUT") {
    proof.variables.push_back({Variable::Kind::carry, "c1", {0, 1}});
    proof.variables.push_back({Variable::Kind::carry, "c2", {0, 1}});
    proof.givens.clear();
    for (const Polynomial& terms : std::vector<Polynomial>{
             {times(2, O), times(-1, T), times(-10, c1)},
             {times(1, T), times(1, G), times(1, c1), times(-1, U), times(-10, c2)},
             {times(1, c2), times(-1, O)}})
      proof.givens.push_back({.origin = Given::Origin::relation,
                              .relation = 0,
                              .equation = {terms},
                              .is_column = true});
    proof.steps = {
        {.givens = {2}, .gives = {is(O, 1), is(c2, 1)}},
        {.givens = {0}, .uses = {0}, .gives = {is(T, 2), is(c1, 0)}},
        {.role = Role::suppose, .depth = 1, .gives = {within(G, 1, 7)}},
        {.depth = 1, .givens = {1}, .uses = {0, 1, 2}, .contradiction = true},
        {.role = Role::resolve, .gives = {within(G, 8, 9)}},
        {.givens = {1},
         .uses = {0, 1, 4},
         .variables = {O},
         .gives = {is(G, 8), is(U, 0)},
         .cases = {{G, U}, {true, false}, {{{8, 0}, true}, {{9, 1}, false, false}}},
         .trials = 1},
    };
    proof.verdict = Verdict::unique;
  }
};

TEST_F(CheckedSum, IsAccepted) { EXPECT_EQ(flaw(), ""); }

TEST_F(CheckedSum, WrongConclusion) {
  proof.steps[1].gives[0] = is(T, 3);
  EXPECT_EQ(flaw(), "step 2: its conclusion about T does not follow");
}

TEST_F(CheckedSum, GivenNotCited) {
  proof.steps[3].givens.clear();
  EXPECT_EQ(flaw(), "step 4: there is no contradiction");
}

TEST_F(CheckedSum, StepNotCited) {
  proof.steps[1].uses.clear();
  EXPECT_EQ(flaw(), "step 2: its conclusion about T does not follow");
}

TEST_F(CheckedSum, CitesALaterStepOrAClosedCase) {
  proof.steps[5].uses.push_back(2);
  EXPECT_EQ(flaw(), "step 6: it cites a step that is not in force");
  proof.steps[1].uses.push_back(5);
  EXPECT_EQ(flaw(), "step 2: it cites a step that is not in force");
}

TEST_F(CheckedSum, WrongColumn) {
  proof.givens[0].equation.terms[0].coefficient = 1;
  EXPECT_THAT(flaw(), StartsWith("set-up: a given is not"));
}

TEST_F(CheckedSum, NarrowStart) {
  proof.variables[c1].start = Values::of(0);
  EXPECT_EQ(flaw(), "set-up: a carry starts without a value that it can have");
  proof.variables[U].start = Values::of(0);
  EXPECT_THAT(flaw(), StartsWith("set-up: a symbol does not start"));
}

TEST_F(CheckedSum, UnrefutedCaseDropped) {
  proof.steps[4].gives = {is(G, 8)};
  EXPECT_EQ(flaw(), "step 5: it drops a value that no case has refuted");
}

TEST_F(CheckedSum, BrokenCases) {
  proof.steps[3].contradiction = false;
  EXPECT_EQ(flaw(), "step 5: no case has been refuted");
  proof.steps.resize(4);
  EXPECT_EQ(flaw(), "verdict: the proof ends inside a case");
}

TEST_F(CheckedSum, BrokenTable) {
  Step& step = proof.steps[5];
  step.trials = 0;
  EXPECT_EQ(flaw(), "step 6: it does not report its trials");
  step.cases.rows[1].written = true;
  step.cases.rows[0].fits = false;
  EXPECT_EQ(flaw(), "step 6: a row does not fail");
  step.cases.rows.erase(step.cases.rows.begin());
  EXPECT_EQ(flaw(), "step 6: a case is missing");
}

TEST_F(CheckedSum, HiddenSearch) {
  EXPECT_EQ(flaw_in({.givens = {0, 1, 2}, .gives = {is(G, 8)}}), "");
  EXPECT_EQ(flaw_in({.trials = 1000}), "step 1: it does not report its trials");
  EXPECT_EQ(flaw_in({.trials = 4536}), "");
  const Example square("AB * AB = CAB");
  EXPECT_EQ(square.flaw_in({.givens = {0, 0, 0}, .gives = {is(0, 2)}}),
            "step 1: it hides a search");
}

TEST_F(CheckedSum, WhatFollowsAtOnce) {
  proof.steps[0].follows = {within(T, 2, 9)};
  EXPECT_EQ(flaw(), "");
  proof.steps[0].follows = {is(T, 2)};
  EXPECT_EQ(flaw(), "step 1: what it leaves to T does not follow");
}

TEST_F(CheckedSum, WrongVerdict) {
  proof.verdict = Verdict::impossible;
  EXPECT_EQ(flaw(), "verdict: the last step is not a contradiction");
  proof.verdict = Verdict::unique;
  proof.steps.pop_back();
  EXPECT_EQ(flaw(), "verdict: the steps do not leave one digit for each symbol");
  proof.steps.clear();
  proof.entries = {is(T, 2), is(O, 1), is(G, 7), is(U, 0)};
  EXPECT_EQ(flaw(), "verdict: the digits left are not a solution");
}

TEST_F(CheckedSum, DerivedEquations) {
  const auto at_least = [](int total) {
    return Step{.givens = {1, 2},
                .gives = {{.equation = {{times(1, T), times(1, G), times(-total)},
                                        Equation::Kind::not_negative}}}};
  };
  EXPECT_EQ(flaw_in(at_least(9)), "");
  EXPECT_EQ(flaw_in(at_least(10)), "step 1: its equation does not follow");
  const Fact twice{.equation = {{times(1, T), times(-2, O)}}};
  EXPECT_EQ(flaw_in({.givens = {0}, .gives = {twice}}), "step 1: its equation does not follow");
  proof.steps = {{.givens = {0, 2}, .gives = {twice}},
                 {.uses = {0}, .equations = {0}, .gives = {within(O, 1, 4)}}};
  proof.verdict = Verdict::unfinished;
  EXPECT_EQ(flaw(), "");
  proof.steps[1].equations.clear();
  EXPECT_EQ(flaw(), "step 2: its conclusion about O does not follow");
}

TEST_F(CheckedSum, OnlyTwinsChangePlaces) {
  const auto ordered = [](int a, int b) {
    return Step{.role = Role::symmetry,
                .gives = {{.equation = {{times(1, b), times(-1, a), times(-1)},
                                        Equation::Kind::not_negative}}},
                .swapped = {a, b}};
  };
  EXPECT_EQ(flaw_in(ordered(T, G)), "step 1: the two letters cannot change places");
  EXPECT_EQ(Example("AB + CB = DE").flaw_in(ordered(0, 2)), "");
  Step greedy = ordered(0, 2);
  greedy.gives[0].equation.terms[2].coefficient = -2;
  EXPECT_EQ(Example("AB + CB = DE").flaw_in(greedy), "step 1: neither twin need meet it");
}

TEST_F(CheckedSum, IndicesOutOfRange) {
  for (const int wild : {-2, 99}) {
    for (const Step& step :
         std::vector<Step>{{.givens = {wild}}, {.variables = {wild}}, {.gives = {is(wild, 0)}}})
      EXPECT_THAT(flaw_in(step), StartsWith("step 1: there is no such"));
  }
}

TEST(Checker, AGivenHasToSayWhatItsRelationSays) {
  const auto flaw = [](const char* typed, const Equation& equation) {
    Example example(typed);
    example.proof.givens = {{Given::Origin::relation, 0, equation}};
    return example.flaw();
  };
  const Polynomial digit_sum{times(1, 0), times(1, 1)};
  const Polynomial difference{times(-1, 0), times(1, 1)};
  EXPECT_EQ(flaw("AB is divisible by 9", {digit_sum, Equation::Kind::multiple, 3}), "");
  EXPECT_THAT(flaw("AB is divisible by 3", {digit_sum, Equation::Kind::multiple, 9}),
              HasSubstr("is not what"));
  EXPECT_THAT(flaw("AB is divisible by 7", {digit_sum, Equation::Kind::multiple, 7}),
              HasSubstr("is not what"));
  EXPECT_EQ(flaw("A <= B", {difference, Equation::Kind::not_negative}), "");
  EXPECT_THAT(flaw("A >= B", {difference, Equation::Kind::not_negative}), HasSubstr("is not what"));
  EXPECT_THAT(flaw("A <= B", {difference}), HasSubstr("is not what"));
}

TEST(Checker, BlanksDifferOnlyIfTheRulesSaySo) {
  for (const bool differ : {false, true}) {
    Example sum("A + ? = B", {.blanks_differ = differ});
    sum.proof.entries = {is(0, 0)};
    EXPECT_EQ(sum.flaw_in({.variables = {0}, .gives = {within(1, 1, 9)}}).empty(), differ);
  }
}

// Narrowing may never lose a solution: the digits that the solutions use follow, and no fewer.
void expect_exact(const Example& example) {
  const auto solutions = evaluator::all_solutions(example.puzzle);
  const int base = example.puzzle.rules.base;
  for (int symbol = 0; symbol < size_of(example.puzzle.symbols); ++symbol) {
    for (int digit = 0; digit < base; ++digit) {
      const bool used = std::ranges::any_of(
          solutions, [&](const Assignment& digits) { return digits[symbol] == digit; });
      const Fact others{symbol, Values::of(DigitSet::below(base) - DigitSet::of(digit))};
      EXPECT_EQ(example.flaw_in({.givens = {0}, .gives = {others}}).empty(), !used)
          << "symbol " << symbol << ", digit " << digit;
    }
  }
}

TEST(Checker, AgreesWithThePlainEvaluator) {
  for (const char* typed :
       {"AB * C = D?", "A - B * C = -D - ?", "A ^ B = CD", "AB / C = D", "A * B >= C? + D"}) {
    SCOPED_TRACE(typed);
    for (const Rules& rules : {Rules{.base = 6}, Rules{.base = 5, .repeat_digits = true},
                               Rules{.base = 6, .blanks_differ = true}})
      expect_exact(Example(typed, rules));
  }
  Example product("AB * C = DA");
  const auto cell = model::Cell::of_symbol;
  product.proof.variables.push_back({Variable::Kind::number, "AB", {10, 99}, {cell(0), cell(1)}});
  product.proof.variables.push_back({Variable::Kind::number, "DA", {11, 99}, {cell(3), cell(0)}});
  product.proof.givens = {{Given::Origin::relation, 0, {{{1, {4, 2, none}}, times(-1, 5)}}}};
  expect_exact(product);
}

}  // namespace
}  // namespace sendmore::proof

#include "explaining/proof/checker.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/evaluator/evaluator.hpp"
#include "engine/puzzles.hpp"

namespace sendmore::proof {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

Values is(int variable, int digit) { return {variable, DigitSet::of(digit)}; }
Values within(int variable, int low, int high) { return {variable, DigitSet::between(low, high)}; }
Ground column(int number) { return {Ground::Kind::column, 0, number}; }
Ground whole() { return {Ground::Kind::relation, 0, 0}; }
Ground modulo(int number) { return {Ground::Kind::remainders, 0, number}; }

struct Example {
  explicit Example(std::string_view typed, const Rules& rules = {})
      : puzzle(engine::load_puzzle(typed, rules)) {
    for (int i = 0; i < size_of(puzzle.symbols); ++i) {
      proof.variables.push_back({puzzle.symbols[i].name, 0, puzzle.domains[i]});
    }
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

// 21 + 81 = 102, with a case split on G.
class CheckedSum : public ::testing::Test, public Example {
 public:
  enum : std::uint8_t { T, O, G, U, c1, c2 };

  CheckedSum() : Example("TO + GO = OUT") {
    proof.variables.push_back({"c1", 0, DigitSet::below(2)});
    proof.variables.push_back({"c2", 0, DigitSet::below(2)});
    proof.chains = {{0,
                     {{{{1, O}, {1, O}}, {{1, T}, {10, c1}}},
                      {{{1, T}, {1, G}, {1, c1}}, {{1, U}, {10, c2}}},
                      {{{1, c2}}, {{1, O}}}}}};
    proof.steps = {
        {.grounds = {column(2)}, .values = {is(O, 1), is(c2, 1)}},
        {.grounds = {column(0)}, .premises = {is(O, 1)}, .values = {is(T, 2), is(c1, 0)}},
        {.rule = Rule::suppose, .depth = 1, .values = {is(G, 9)}},
        {.depth = 1,
         .grounds = {column(1)},
         .premises = {is(T, 2), is(c1, 0), is(G, 9), is(O, 1)},
         .contradiction = true},
        {.rule = Rule::cases, .values = {within(G, 3, 8)}},
        {.grounds = {column(1)},
         .premises = {is(T, 2), is(c1, 0), is(c2, 1), within(G, 3, 8)},
         .values = {is(G, 8), is(U, 0)}},
    };
    proof.verdict = Verdict::unique;
  }
};

TEST_F(CheckedSum, IsAccepted) { EXPECT_EQ(flaw(), ""); }

TEST_F(CheckedSum, WrongConclusion) {
  proof.steps[1].values[0] = is(T, 3);
  EXPECT_EQ(flaw(), "step 2: its conclusion about T does not follow");
}

TEST_F(CheckedSum, DroppedGround) {
  proof.steps[3].grounds.clear();
  EXPECT_EQ(flaw(), "step 4: there is no contradiction");
}

TEST_F(CheckedSum, DroppedPremise) {
  proof.steps[1].premises.clear();
  EXPECT_EQ(flaw(), "step 2: its conclusion about T does not follow");
}

TEST_F(CheckedSum, UnearnedPremise) {
  proof.steps[1].premises.push_back(is(U, 0));
  EXPECT_EQ(flaw(), "step 2: its premise about U has not been shown");
}

TEST_F(CheckedSum, WrongChain) {
  proof.chains[0].columns[0].left.pop_back();
  EXPECT_EQ(flaw(), "set-up: the columns do not add up to the equation");
}

TEST_F(CheckedSum, CarryUsedTwice) {
  proof.chains.push_back(proof.chains[0]);
  EXPECT_EQ(flaw(), "set-up: two columns are not joined by a carry of their own");
}

TEST_F(CheckedSum, NarrowStart) {
  proof.variables[c1].start = DigitSet::of(0);
  EXPECT_EQ(flaw(), "set-up: a carry starts without a value that it can have");
  proof.variables[U].start = DigitSet::of(0);
  EXPECT_THAT(flaw(), StartsWith("set-up: a symbol does not start"));
}

TEST_F(CheckedSum, FactLeaksOutOfACase) {
  proof.steps[5].premises.push_back(is(G, 9));
  EXPECT_EQ(flaw(), "step 6: its premise about G has not been shown");
}

TEST_F(CheckedSum, UnrefutedCaseDropped) {
  proof.steps[4].values = {is(G, 8)};
  EXPECT_EQ(flaw(), "step 5: it drops a value that no case has refuted");
}

TEST_F(CheckedSum, BrokenCases) {
  proof.steps[3].contradiction = false;
  EXPECT_THAT(flaw(), StartsWith("step 5: its depth"));
  proof.steps.resize(4);
  EXPECT_EQ(flaw(), "verdict: the proof ends inside a case");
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

TEST_F(CheckedSum, Links) {
  const auto at_least = [](int total) {
    return Step{.grounds = {column(1), column(2)},
                .links = {{{{{1, T}, {1, G}}, {{total}}}, true}}};
  };
  EXPECT_EQ(flaw_in(at_least(9)), "");
  EXPECT_EQ(flaw_in(at_least(10)), "step 1: its link does not follow");
  const Link twice{{{{1, T}}, {{2, O}}}};
  EXPECT_EQ(flaw_in({.grounds = {column(0), column(2)}, .links = {twice}}), "");
  EXPECT_EQ(flaw_in({.grounds = {column(0)}, .links = {twice}}),
            "step 1: its link does not follow");
}

TEST_F(CheckedSum, IndicesOutOfRange) {
  for (const int wild : {-2, 99}) {
    for (const Step& step : std::vector<Step>{
             {.grounds = {column(wild)}},
             {.grounds = {{Ground::Kind::column, wild, 0}}},
             {.grounds = {{Ground::Kind::relation, wild, 0}}},
             {.grounds = {{Ground::Kind::remainders, wild, 9}}},
             {.premises = {is(wild, 0)}},
             {.values = {is(wild, 0)}},
             {.links = {{{{{1, T, wild}}, {}}}}},
         }) {
      EXPECT_THAT(flaw_in(step), StartsWith("step 1: there is no such"));
    }
  }
  EXPECT_EQ(flaw_in({.grounds = {modulo(0)}}), "step 1: the modulus is out of range");
}

TEST(Checker, AnImpossiblePuzzle) {
  Example sum("A + B = CDE");
  sum.proof.steps = {{.grounds = {whole()}, .contradiction = true}};
  sum.proof.verdict = Verdict::impossible;
  EXPECT_EQ(sum.flaw(), "");
  sum.proof.steps.emplace_back();
  EXPECT_EQ(sum.flaw(), "step 2: it follows a contradiction");
}

TEST(Checker, ProductColumns) {
  Example product("2A * A = 125");
  product.proof.variables.push_back({"c1", 0, DigitSet::below(8)});
  product.proof.chains = {{0, {{{{1, 0, 0}}, {{5}, {10, 1}}}, {{{2, 0}, {1, 1}}, {{12}}}}}};
  product.proof.steps = {{.grounds = {column(0)}, .values = {is(0, 5), is(1, 2)}}};
  product.proof.verdict = Verdict::unique;
  EXPECT_EQ(product.flaw(), "");
  product.proof.steps[0].grounds = {column(1)};
  EXPECT_EQ(product.flaw(), "step 1: its conclusion about A does not follow");
}

TEST(Checker, MoreLettersThanDigits) {
  Example crowd("ABCDEFGHIJKLM > NOPQRSTUVWXYZ", {.base = 26});
  for (int letter = 0; letter < 26; ++letter) crowd.proof.entries.push_back(within(letter, 0, 24));
  EXPECT_EQ(crowd.flaw_in({.premises = crowd.proof.entries, .contradiction = true}), "");
  crowd.proof.entries.pop_back();
  EXPECT_EQ(crowd.flaw_in({.premises = crowd.proof.entries, .values = {is(25, 25)}}), "");
  EXPECT_EQ(crowd.flaw_in({.premises = crowd.proof.entries, .contradiction = true}),
            "step 1: there is no contradiction");
}

TEST(Checker, BlanksDifferOnlyIfTheRulesSaySo) {
  for (const bool differ : {false, true}) {
    Example sum("A + ? = B", {.blanks_differ = differ});
    sum.proof.entries = {is(0, 0)};
    EXPECT_EQ(sum.flaw_in({.premises = {is(0, 0)}, .values = {within(1, 1, 9)}}).empty(), differ);
  }
}

TEST(Checker, SizesOfLongWords) {
  const std::string blanks(24, '?');
  const Example product("A" + blanks + " * 4 = " + blanks + "?");
  EXPECT_EQ(product.flaw_in({.grounds = {whole()}, .values = {within(0, 1, 2)}}), "");
  EXPECT_THAT(product.flaw_in({.grounds = {whole()}, .values = {is(0, 1)}}), HasSubstr("follow"));
  const Example power("AB ^ 13 = " + blanks);
  EXPECT_EQ(power.flaw_in({.grounds = {whole()}, .values = {within(0, 5, 7)}}), "");
  EXPECT_THAT(power.flaw_in({.grounds = {whole()}, .values = {is(0, 6)}}), HasSubstr("follow"));
}

TEST(Checker, CastingOutNines) {
  // All ten digits add up to 45, which leaves no remainder.
  const Step step{.grounds = {modulo(9)}, .contradiction = true};
  EXPECT_EQ(Example("ABCDE + FGHIJ = 100000").flaw_in(step), "");
  EXPECT_EQ(Example("ABCDE + FGHIJ = 99999").flaw_in(step), "step 1: there is no contradiction");
}

// Pruning may never lose a solution: the digits that the solutions use follow, and no fewer.
TEST(Checker, AgreesWithThePlainEvaluator) {
  for (const char* typed : {"AB * C = D?", "A - B * C = -D - ?", "A ^ B = CD", "(A - B) ^ C < -D",
                            "A ^ (B ^ C) > D? ^ 4444", "AB / C = D", "A * B >= C? + D"}) {
    for (const Rules& rules : {Rules{.base = 6}, Rules{.base = 5, .repeat_digits = true},
                               Rules{.base = 6, .blanks_differ = true}}) {
      const Example example(typed, rules);
      const auto solutions = evaluator::all_solutions(example.puzzle);
      for (int symbol = 0; symbol < size_of(example.puzzle.symbols); ++symbol) {
        for (int digit = 0; digit < rules.base; ++digit) {
          const bool used = std::ranges::any_of(
              solutions, [&](const Assignment& digits) { return digits[symbol] == digit; });
          const Values others{symbol, DigitSet::below(rules.base) - DigitSet::of(digit)};
          EXPECT_EQ(example.flaw_in({.grounds = {whole()}, .values = {others}}).empty(), !used)
              << typed << ", symbol " << symbol << ", digit " << digit;
        }
      }
    }
  }
}

TEST(Checker, ExponentsAreNotReduced) {
  // Squares, unlike twelfth powers, may end in 9.
  EXPECT_EQ(Example("AB ^ 12 = CD9").flaw_in({.grounds = {modulo(10)}, .contradiction = true}), "");
}

}  // namespace
}  // namespace sendmore::proof

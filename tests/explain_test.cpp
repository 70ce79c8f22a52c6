#include "explaining/deduce/explain.hpp"

#include <gmock/gmock.h>

#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "core/evaluator/evaluator.hpp"
#include "core/text/unicode.hpp"
#include "engine/puzzles.hpp"
#include "explaining/marking/hint.hpp"
#include "explaining/proof/checker.hpp"
#include "support/property.hpp"
#include "support/random_puzzles.hpp"
#include "support/shell.hpp"

namespace sendmore::testing {
namespace {

using nlohmann::json;
using proof::Rule;
using proof::Verdict;
using ::testing::HasSubstr;
using ::testing::IsSupersetOf;
using ::testing::Not;

const std::string exam_product = "TEA * HAD = LDTR + HRSA + EWDA = LESSER";

proof::Proof checked_proof(const std::string& text, const Rules& rules = {}) {
  const model::Puzzle puzzle = engine::load_puzzle(text, rules);
  proof::Proof proof = deduce::explain(puzzle).proof;
  EXPECT_EQ(check_proof(puzzle, proof), "") << text;
  return proof;
}

Typed random_puzzle() {
  Rules rules = random_rules(one_in(3) ? 10 : pick(3, 7));
  rules.blanks_differ = one_in(4);
  const int letters = affordable_letters(rules);
  if (one_in(3))
    return one_in(2) ? random_products(rules, letters)
                     : random_arithmetic(rules, pick(1, letters - 1), 1);
  return random_sums(rules, pick(letters - 1, letters));
}

TEST(Explain, TheClassicsHaveShortProofsByWayOfTheFamousFacts) {
  const proof::Proof money = checked_proof("SEND + MORE = MONEY");
  EXPECT_EQ(money.verdict, Verdict::unique);
  EXPECT_LE(money.steps.size(), 15U);
  EXPECT_LE(std::ranges::count(money.steps, Rule::cases, &proof::Step::rule), 1);
  std::vector<std::string> facts;
  for (const proof::Step& step : money.steps)
    facts.insert(facts.end(), step.facts.begin(), step.facts.end());
  EXPECT_THAT(facts, IsSupersetOf({"M = 1", "O = 0", "S = 9", "N = E + 1", "R = 8", "D + E ≥ 12"}));
  EXPECT_LE(checked_proof("FORTY + TEN + TEN = SIXTY").steps.size(), 25U);
}

TEST(Explain, EveryKindOfPuzzleIsCovered) {
  for (const char* text :
       {"MONEY - MORE = SEND", "ABCDE * 4 = EDCBA", "TWO * TWO = THREE",
        "A + B = C; C + A = D; D + C = AE", "HA'EO gives root RA; - KE = CEO; - ASK = LLA",
        "AB is square; BA is prime", "1? * 7 = ?1"}) {
    EXPECT_THAT(checked_proof(text).verdict, ::testing::AnyOf(Verdict::unique, Verdict::several))
        << text;
  }
  for (const std::string name : {"sum", "multiplication", "exam", "division"}) {
    EXPECT_EQ(
        checked_proof(read_file(SENDMORE_SOURCE_DIR "/examples/layouts/" + name + ".txt")).verdict,
        Verdict::unique)
        << name;
  }
  EXPECT_EQ(checked_proof("ONE + TWO = THREE").verdict, Verdict::impossible);
  EXPECT_EQ(checked_proof("ABCDEF + GHIJK = ABCDEF").verdict, Verdict::impossible);
  // In an odd base, the digits of a true sum have an even total; 0 to 10 add up to 55.
  const proof::Proof parity =
      checked_proof("ABC + DEFG = HIJK", {.base = 11, .leading_zeros = true});
  EXPECT_EQ(parity.verdict, Verdict::impossible);
  EXPECT_EQ(parity.steps.back().rule, Rule::casting_out);
}

TEST(Explain, ProofsPassTheCheckerAndAgreeWithThePlainEvaluator) {
  std::map<Verdict, int> verdicts;
  check_property(700, [&] {
    const Typed typed = random_puzzle();
    describe_case(describe(typed));
    const model::Puzzle puzzle = engine::load_puzzle(typed.text, typed.rules);
    const proof::Proof proof = deduce::explain(puzzle).proof;
    const std::string fault = check_proof(puzzle, proof);
    require(fault.empty(), fault);
    ++verdicts[proof.verdict];
    if (proof.verdict == Verdict::unfinished) return;
    const std::vector<Assignment> solutions = evaluator::all_solutions(puzzle);
    const std::array expected{Verdict::impossible, Verdict::unique, Verdict::several};
    require(proof.verdict == expected[std::min<std::size_t>(solutions.size(), 2)],
            "the wrong verdict");
    for (int symbol = 0;
         symbol < size_of(puzzle.symbols) && !solutions.empty() && !proof.steps.empty(); ++symbol) {
      DigitSet taken;
      for (const Assignment& digits : solutions) taken |= DigitSet::of(digits[symbol]);
      const DigitSet left = proof.steps.back().candidates[symbol];
      require((taken - left).empty() && taken.single() == left.single(),
              "what is forced is not what was proved");
    }
  });
  for (const Verdict verdict : {Verdict::unique, Verdict::impossible, Verdict::several})
    EXPECT_GT(verdicts[verdict], 80);
  EXPECT_LT(verdicts[Verdict::unfinished], 70);
}

TEST(Explain, TheCheckerRejectsAProofWithAFalseOrMissingStep) {
  int corrupted = 0;
  check_property(300, [&] {
    const Typed typed = random_puzzle();
    describe_case(describe(typed));
    const model::Puzzle puzzle = engine::load_puzzle(typed.text, typed.rules);
    proof::Proof proof = deduce::explain(puzzle).proof;
    if (proof.verdict != Verdict::unique || proof.steps.empty()) return;
    const auto step = proof.steps.begin() + pick(0, size_of(proof.steps) - 1);
    if (step->depth > 0) return;
    if (one_in(2)) {
      // Rules out the true value, and nothing after it can give that away.
      step->values[0].set -= proof.steps.back().candidates[step->values[0].variable];
      if (step->values[0].variable >= size_of(puzzle.symbols)) return;
      proof.steps.erase(step + 1, proof.steps.end());
      proof.verdict = Verdict::unfinished;
    } else {
      proof.steps.erase(step);
    }
    require(!check_proof(puzzle, proof).empty(), "the checker accepts it");
    ++corrupted;
  });
  EXPECT_GT(corrupted, 50);
}

TEST(Explain, TheCommandWritesTextMarkdownAndJson) {
  EXPECT_THAT(shell("sendmore explain TWO+TWO=FOUR").out,
              HasSubstr("So every solution has F = 1, and no other digit is forced. There are 7 "
                        "solutions:\n  734 + 734"));
  EXPECT_THAT(read_file(SENDMORE_SOURCE_DIR "/docs/explain.md"),
              HasSubstr(shell("sendmore explain 'SEND + MORE = MONEY'").out));
  EXPECT_EQ(shell("sendmore explain ONE+TWO=THREE").exit, 1);
  EXPECT_THAT(shell("sendmore explain --markdown 'AB * 9 < CB'").out,
              HasSubstr("## AB \\* 9 \\< CB\n"));
  const json reply = json::parse(shell("sendmore explain --json SEND+MORE=MONEY").out);
  EXPECT_EQ(reply["steps"][0]["candidates"]["M"], json::array({1}));
  EXPECT_EQ(reply["steps"][0]["depth"], 0);
  EXPECT_EQ(reply["steps"].back()["candidates"]["Y"], json::array({2}));
  EXPECT_EQ(reply["difficulty"]["level"], 2);
  EXPECT_THAT(shell("sendmore explain --batch", "A+=B\nTO+GO=OUT\n").out,
              HasSubstr("\nTO + GO = OUT\tlevel 1\t"));
}

TEST(Explain, TheSumOfThePartialProductsIsCalledTheAddition) {
  EXPECT_EQ(checked_proof(exam_product).steps.at(1).where,
            "column 3 of the addition and column 1 of TEA * D = LDTR");
}

TEST(Explain, ALineNeverEndsInsideAnEquationOrATuple) {
  std::istringstream lines(shell("sendmore explain '" + exam_product + "'").out);
  int count = 0;
  for (std::string line; std::getline(lines, line); ++count) {
    EXPECT_EQ(std::ranges::count(line, '('), std::ranges::count(line, ')')) << line;
    EXPECT_FALSE(line.ends_with(" +") || line.ends_with(" =")) << line;
    EXPECT_LE(text::display_width(line), 100) << line;
  }
  EXPECT_GT(count, 40);
}

TEST(Explain, APuzzleWithNoShortProofIsSaidToBeSo) {
  const Ran ran = shell("sendmore explain --timeout 1e-9 CROSS+ROADS=DANGER");
  EXPECT_EQ(ran.exit, 3);
  EXPECT_THAT(ran.out, HasSubstr("Time ran out"));
  EXPECT_THAT(
      shell("sendmore explain " + std::string(500, 'A') + "+B=" + std::string(499, 'A') + "C").out,
      HasSubstr("No proof was found that is short enough"));
}

TEST(Hint, FollowingHintsSolvesThePuzzle) {
  const model::Puzzle puzzle = engine::load_puzzle("FORTY + TEN + TEN = SIXTY");
  std::vector<reading::Entry> attempt;
  while (attempt.size() < puzzle.symbols.size()) {
    const marking::Hint hint = marking::hint(puzzle, attempt, {});
    ASSERT_FALSE(hint.explanation.proof.steps.empty());
    EXPECT_EQ(check_proof(puzzle, hint.explanation.proof), "");
    const Domains& after = hint.explanation.proof.steps.back().candidates;
    int next = 0;
    while (
        next < size_of(puzzle.symbols) &&
        (!after[next].single() || std::ranges::count(attempt, next, &reading::Entry::symbol) > 0))
      ++next;
    ASSERT_LT(next, size_of(puzzle.symbols));
    attempt.push_back({next, after[next].lowest()});
  }
  EXPECT_EQ(marking::hint(puzzle, attempt, {}).judgement.outcome, marking::Outcome::right);
}

TEST(Hint, IsShorterThanTheWholeProof) {
  const model::Puzzle puzzle = engine::load_puzzle(exam_product);
  const proof::Proof hint = marking::hint(puzzle, {}, {}).explanation.proof;
  EXPECT_EQ(check_proof(puzzle, hint), "");
  ASSERT_FALSE(hint.steps.empty());
  EXPECT_LT(hint.steps.size(), checked_proof(exam_product).steps.size());
}

TEST(Hint, ComesInThreeStrengthsAndNamesAMistake) {
  EXPECT_EQ(shell("sendmore hint --strength 1 SEND+MORE=MONEY").out, "Where: Look at column 5.\n");
  EXPECT_THAT(shell("sendmore hint --strength 2 SEND+MORE=MONEY").out,
              ::testing::AllOf(HasSubstr("leftmost column"), Not(HasSubstr("M = 1"))));
  EXPECT_THAT(shell("sendmore hint SEND+MORE=MONEY M=1").out, HasSubstr("O = 0"));
  const Ran mistake = shell("sendmore hint --json SEND+MORE=MONEY M=1 S=8 E=5");
  EXPECT_EQ(mistake.exit, 1);
  const json reply = json::parse(mistake.out);
  EXPECT_EQ(reply["entry"]["name"], "S");
  EXPECT_EQ(reply["steps"].back()["contradiction"], true);
  EXPECT_THAT(shell("sendmore hint ONE+TWO=THREE").out,
              ::testing::StartsWith("The puzzle has no solution"));
  EXPECT_THAT(shell("sendmore hint A+B=C").out, HasSubstr("No further digit is forced"));
}

}  // namespace
}  // namespace sendmore::testing

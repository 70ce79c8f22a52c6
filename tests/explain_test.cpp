#include "explaining/explain.hpp"

#include <gmock/gmock.h>

#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "core/evaluator/evaluator.hpp"
#include "core/text/unicode.hpp"
#include "engine/puzzles.hpp"
#include "explaining/proof/checker.hpp"
#include "sendmore/generate.hpp"
#include "support/property.hpp"
#include "support/random_puzzles.hpp"
#include "support/shell.hpp"

namespace sendmore::testing {
namespace {

using nlohmann::json;

using proof::Verdict;
using ::testing::HasSubstr;
using ::testing::IsSupersetOf;

const std::string exam_product = "TEA * HAD = LDTR + HRSA + EWDA = LESSER";

proof::Proof checked_proof(const std::string& text, const Rules& rules = {}) {
  const model::Puzzle puzzle = engine::load_puzzle(text, rules);
  proof::Proof proof = explaining::explain(puzzle).proof;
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

std::string words_of(const std::string& text, const Rules& rules = {}) {
  std::string all;
  for (const proof::Step& step : checked_proof(text, rules).steps)
    all += showing::step_text(step) + "\n";
  return all;
}

TEST(Explain, TheClassicsHaveShortProofsByWayOfTheFamousFacts) {
  const proof::Proof money = checked_proof("SEND + MORE = MONEY");
  EXPECT_EQ(money.verdict, Verdict::unique);
  EXPECT_LE(money.steps.size(), 10U);
  std::vector<std::string> facts;
  for (const proof::Step& step : money.steps)
    facts.insert(facts.end(), step.facts.begin(), step.facts.end());
  EXPECT_THAT(facts, IsSupersetOf({"M = 1", "O = 0", "S = 9", "N = E + 1", "R = 8"}));
  EXPECT_LE(checked_proof("FORTY + TEN + TEN = SIXTY").steps.size(), 10U);
}

TEST(Explain, ReasonsAboutWholeNumbersWhereThatIsShorter) {
  for (const auto& [text, idea] : std::map<std::string, std::string>{
           {"ABA * CD = CDCD", "ABA = 101"},
           {"AB + BA = 110", "A + B = 10"},
           {"2ABCDE * 3 = ABCDE2", "7 × ABCDE = 599998"},
           {"PQ * RQ = SSS", "The prime 37"},
           {"A42B is divisible by 88", "its alternate digits"},
           {"AABB is square", "n is a multiple of 11"},
           {"AB / C = D; C = 2 * D; A < B", "Clearing the fractions"},
           {"ABCDEF + GHIJK = ABCDEF", "11 different letters"}})
    EXPECT_THAT(words_of(text), HasSubstr(idea)) << text;
}

TEST(Explain, NamesPlacesAndBlanksAsAPupilWould) {
  EXPECT_THAT(words_of("4? + ?7 = 91"),
              HasSubstr("Ones: □ + 7 ends in 1, so the first number's last digit is 4"));
  EXPECT_THAT(shell("sendmore explain --base 12 'AB + B = BA'").out,
              HasSubstr("(10)(11) + (11) = (11)(10)"));
}

TEST(Explain, ProvesOnlyWhatIsAsked) {
  const json reply = json::parse(shell("sendmore explain --json --answer M+O SEND+MORE=MONEY").out);
  EXPECT_EQ(reply["verdict"], "answered");
  EXPECT_EQ(reply["steps"].size(), 2U);
  EXPECT_EQ(reply["answers"], json::array({"1"}));
  EXPECT_EQ(checked_proof("SEND + MORE = MONEY. What is M?").steps.size(), 1U);
}

TEST(Explain, ATwinsDigitIsNotSaidToBeForced) {
  EXPECT_THAT(shell("sendmore explain 'YE * ME = TTT'").out,
              HasSubstr("So every solution has E = 7 and T = 9. Swapping Y with M"));
}

TEST(Explain, GeneratedLongFormsPassTheChecker) {
  int checked = 0;
  for (const Recipe::Form form : {Recipe::Form::long_multiplication, Recipe::Form::long_division,
                                  Recipe::Form::square_root}) {
    for (const Recipe& recipe : {Recipe{.keyword = "BLACKSMITH", .form = form, .limit = 3},
                                 Recipe{.skeleton = true, .form = form, .limit = 3}}) {
      generate(recipe, [&](const std::string& text) {
        checked += checked_proof(text).verdict == Verdict::unique ? 1 : 0;
        return true;
      });
    }
  }
  EXPECT_GE(checked, 16);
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
  EXPECT_EQ(parity.steps.front().rule, "casting-out");
}

TEST(Explain, ProofsPassTheCheckerAndAgreeWithThePlainEvaluator) {
  std::map<Verdict, int> verdicts;
  check_property(400, [&] {
    const Typed typed = random_puzzle();
    describe_case(describe(typed));
    const model::Puzzle puzzle = engine::load_puzzle(typed.text, typed.rules);
    const proof::Proof proof = explaining::explain(puzzle).proof;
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
      const DigitSet left = proof.steps.back().candidates[symbol].digits();
      const bool has_twins =
          std::ranges::count(proof.steps, proof::Step::Role::symmetry, &proof::Step::role) > 0;
      require(has_twins || ((taken - left).empty() && taken.single() == left.single()),
              "what is forced is not what was proved");
    }
  });
  for (const Verdict verdict : {Verdict::unique, Verdict::impossible, Verdict::several})
    EXPECT_GT(verdicts[verdict], 40);
  EXPECT_LT(verdicts[Verdict::unfinished], 40);
}

TEST(Explain, TheCheckerRejectsAProofWithAFalseStep) {
  int corrupted = 0;
  check_property(250, [&] {
    const Typed typed = random_puzzle();
    describe_case(describe(typed));
    const model::Puzzle puzzle = engine::load_puzzle(typed.text, typed.rules);
    proof::Proof proof = explaining::explain(puzzle).proof;
    if (proof.verdict != Verdict::unique || proof.steps.empty()) return;
    const auto step = proof.steps.begin() + pick(0, size_of(proof.steps) - 1);
    if (step->depth > 0 || step->gives.empty() || step->gives[0].variable == model::none) return;
    proof::Fact& fact = step->gives[0];
    const std::int64_t truth = proof.steps.back().candidates[fact.variable].low;
    if (!proof.steps.back().candidates[fact.variable].single()) return;
    // It rules out the true value, and nothing after it can give that away.
    fact.values =
        one_in(2) ? proof::Values{truth + 1, truth + 99} : proof::Values{truth - 99, truth - 1};
    step->follows.clear();
    proof.steps.erase(step + 1, proof.steps.end());
    proof.verdict = Verdict::unfinished;
    require(!check_proof(puzzle, proof).empty(), "the checker accepts it");
    ++corrupted;
  });
  EXPECT_GT(corrupted, 25);
}

TEST(Explain, TheCommandWritesTextMarkdownAndJson) {
  EXPECT_THAT(shell("sendmore explain TWO+TWO=FOUR").out,
              HasSubstr("So every solution has F = 1. There are 7 solutions:\n  734 + 734"));
  EXPECT_THAT(read_file(SENDMORE_SOURCE_DIR "/docs/explain.md"),
              HasSubstr(shell("sendmore explain 'SEND + MORE = MONEY'").out));
  EXPECT_EQ(shell("sendmore explain ONE+TWO=THREE").exit, 1);
  EXPECT_THAT(shell("sendmore explain --markdown 'AB * 9 < CB'").out,
              HasSubstr("## AB \\* 9 \\< CB\n"));
  EXPECT_THAT(shell("sendmore explain --markdown SEND+MORE=MONEY").out,
              HasSubstr("\n  | 5 | 6 | 7 | 2 | fits |\n"));
  const json reply = json::parse(shell("sendmore explain --json SEND+MORE=MONEY").out);
  EXPECT_EQ(reply["steps"].back()["table"]["head"], json::array({"E", "N", "D", "Y", ""}));
  EXPECT_THAT(reply["steps"].back()["text"].get<std::string>(), HasSubstr("| 6 | 7 | 2 | fits\n"));
  EXPECT_EQ(reply["steps"][1]["uses"], json::array({1}));
  EXPECT_THAT(reply["steps"].dump(), HasSubstr("+ 1 0 R E"));
  EXPECT_EQ(reply["steps"][0]["candidates"]["M"], json::array({1}));
  EXPECT_EQ(reply["steps"][0]["depth"], 0);
  EXPECT_EQ(reply["steps"].back()["candidates"]["Y"], json::array({2}));
  EXPECT_EQ(reply["difficulty"]["level"], 2);
  EXPECT_THAT(shell("sendmore explain --batch", "A+=B\nTO+GO=OUT\n").out,
              HasSubstr("\nTO + GO = OUT\tlevel 1\t"));
}

TEST(Explain, ALineNeverEndsInsideAnEquation) {
  std::istringstream lines(shell("sendmore explain '" + exam_product + "'").out);
  int count = 0;
  for (std::string line; std::getline(lines, line); ++count) {
    EXPECT_FALSE(line.ends_with(" +") || line.ends_with(" =") || line.ends_with(" ×")) << line;
    EXPECT_LE(text::display_width(line), 100) << line;
  }
  EXPECT_GT(count, 25);
}

TEST(Explain, APuzzleWithNoShortProofIsSaidToBeSo) {
  const Ran ran = shell("sendmore explain --timeout 1e-9 CROSS+ROADS=DANGER");
  EXPECT_EQ(ran.exit, 3);
  EXPECT_THAT(ran.out, HasSubstr("Time ran out"));
  EXPECT_THAT(
      shell("sendmore explain " + std::string(500, 'A') + "+B=" + std::string(499, 'A') + "C").out,
      HasSubstr("No proof was found that is short enough"));
}

TEST(Grade, IsTheSameUnderOtherNamesAndAnotherOrderOfAddends) {
  std::vector<std::string> sums;
  generate({.theme = "animals", .limit = 150}, [&](const std::string& text) {
    sums.push_back(text);
    return true;
  });
  check_property(size_of(sums), [&] {
    const std::string& sum = sums[pick(0, size_of(sums) - 1)];
    std::istringstream pieces(sum);
    std::vector<std::string> words;
    for (std::string word, sign; pieces >> word; pieces >> sign) words.push_back(word);
    std::rotate(words.begin(), words.begin() + 1, words.end() - 1);
    std::string other;
    for (const std::string& word : words) other += (&word == &words.back() ? " = " : " + ") + word;
    other.erase(0, 3);
    const int shift = pick(1, 25);
    for (char& letter : other)
      letter = letter < 'A' ? letter : static_cast<char>('Z' - ((letter - 'A' + shift) % 26));
    describe_case(sum + " and " + other);
    require(explaining::grade(engine::load_puzzle(sum)).score ==
                explaining::grade(engine::load_puzzle(other)).score,
            "the scores differ");
  });
}

TEST(Grade, MakesSenseToATeacher) {
  const auto level = [](const char* text) {
    return explaining::grade(engine::load_puzzle(text)).level;
  };
  for (const char* easy : {"3? + ?5 = 82", "5?3 - 27? = ?48", "AB + B = BA", "TO + GO = OUT"})
    EXPECT_EQ(level(easy), 1) << easy;
  for (const char* harder : {"HAWK + SHARK = WEASEL", "AABB is square", "WRONG + WRONG = RIGHT",
                             "A679B is divisible by 72"})
    EXPECT_GT(level(harder), 1) << harder;
  EXPECT_LT(level("SEND + MORE = MONEY"), level("CROSS + ROADS = DANGER"));
}

}  // namespace
}  // namespace sendmore::testing

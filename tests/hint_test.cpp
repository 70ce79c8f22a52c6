#include "explaining/marking/hint.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "engine/puzzles.hpp"
#include "explaining/proof/checker.hpp"
#include "support/shell.hpp"

namespace sendmore::testing {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;
using ::testing::Not;

const std::string boxed_product = "  ?7?\n x ?3\n ----\n  8?5\n ??0\n ----\n ?3??\n";

void follow_hints(const std::string& text) {
  const model::Puzzle puzzle = engine::load_puzzle(text);
  std::vector<reading::Entry> attempt;
  while (attempt.size() < puzzle.symbols.size()) {
    const proof::Proof proof = marking::hint(puzzle, attempt, {}, {}).explanation.proof;
    ASSERT_FALSE(proof.steps.empty()) << text;
    EXPECT_EQ(check_proof(puzzle, proof), "") << text;
    const std::vector<proof::Values>& after = proof.steps.back().candidates;
    int next = 0;
    while (
        next < size_of(puzzle.symbols) &&
        (!after[next].single() || std::ranges::count(attempt, next, &reading::Entry::symbol) > 0))
      ++next;
    ASSERT_LT(next, size_of(puzzle.symbols)) << text;
    attempt.push_back({next, static_cast<int>(after[next].low)});
  }
  EXPECT_EQ(marking::hint(puzzle, attempt, {}, {}).judgement.outcome, marking::Outcome::right)
      << text;
}

TEST(Hint, FollowingHintsFillsInEveryBox) {
  for (const char* text : {"FORTY + TEN + TEN = SIXTY", "TWO + TWO = FOUR", "A + B = C",
                           "AB * AB = CAB", "NORTH / SOUTH = EAST / WEST"})
    follow_hints(text);
  follow_hints(boxed_product);
  for (const std::string name : {"multiplication", "division"})
    follow_hints(read_file(SENDMORE_SOURCE_DIR "/examples/layouts/" + name + ".txt"));
}

TEST(Hint, ComesInThreeStrengths) {
  EXPECT_EQ(shell("sendmore hint --strength 1 SEND+MORE=MONEY").out,
            "Where: Look at the ten thousands.\n");
  EXPECT_THAT(shell("sendmore hint --strength 2 SEND+MORE=MONEY").out,
              ::testing::AllOf(HasSubstr("longer than"), Not(HasSubstr("M = 1"))));
  EXPECT_THAT(shell("sendmore hint SEND+MORE=MONEY M=1").out, HasSubstr("O = 0"));
  EXPECT_THAT(shell("sendmore hint TWO+TWO=FOUR F=1").out, HasSubstr("you may choose"));
  EXPECT_THAT(shell("sendmore hint ONE+TWO=THREE").out,
              ::testing::StartsWith("The puzzle has no solution"));
}

TEST(Hint, StartsFromTheCarriesThatAreWritten) {
  const auto steps = [](const std::string& flags) {
    return json::parse(
               shell("sendmore hint --json " + flags + " SEND+MORE=MONEY M=1,O=0").out)["steps"]
        .size();
  };
  EXPECT_EQ(steps(""), 2U);
  EXPECT_EQ(steps("--carries '?,,0'"), 1U);
  const Ran wrong = shell("sendmore hint --carries 1,1,1 SEND+MORE=MONEY");
  EXPECT_EQ(wrong.exit, 1);
  EXPECT_THAT(wrong.out, HasSubstr("No solution carries 1 from the hundreds"));
  EXPECT_EQ(shell("sendmore hint --carries one SEND+MORE=MONEY").exit, 2);
}

TEST(Hint, BlamesTheColumnOfTheWrongEntry) {
  const Ran mistake = shell("sendmore hint --json SEND+MORE=MONEY M=1 S=8 E=5");
  EXPECT_EQ(mistake.exit, 1);
  const json reply = json::parse(mistake.out);
  EXPECT_EQ(reply["entry"]["name"], "S");
  EXPECT_EQ(reply["where"], "Look at the thousands.");
  EXPECT_EQ(reply["steps"].back()["contradiction"], true);
  // The top number ends in 4, and the rest of its row is still open.
  const marking::Hint hint = marking::hint(engine::load_puzzle(boxed_product),
                                           std::vector<reading::Entry>{{1, 4}}, {}, {});
  EXPECT_THAT(hint.judgement.reason,
              HasSubstr("the first row. The ones column does not add up: 4 × 3 = 12"));
}

}  // namespace
}  // namespace sendmore::testing

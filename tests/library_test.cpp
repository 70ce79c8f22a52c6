// These use the public C++ interface as its docs show it.

#include <gmock/gmock.h>

#include "support/shell.hpp"
#include "support/solving.hpp"

namespace sendmore::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(Library, ExplainsAsTheCommandDoes) {
  const Explanation found = sendmore::explain(Puzzle("TO + GO = OUT. Find G - T."));
  EXPECT_EQ(found.verdict, Explanation::Verdict::unique);
  EXPECT_THAT(found.solutions, ElementsAre("21 + 81 = 102"));
  EXPECT_THAT(found.answers, ElementsAre("6"));
  EXPECT_THAT(found.steps.at(found.steps.size() - 1).candidates.at("G"), ElementsAre(8));
  EXPECT_EQ(found.text, shell("sendmore explain 'TO + GO = OUT. Find G - T.'").out);
  EXPECT_EQ(sendmore::explain(Puzzle("A + B = AB")).verdict, Explanation::Verdict::impossible);
  EXPECT_EQ(sendmore::explain(Puzzle("TWO + TWO = FOUR")).verdict, Explanation::Verdict::several);
}

TEST(Library, ChecksAnAttempt) {
  const Puzzle puzzle("SEND + MORE = MONEY");
  EXPECT_EQ(sendmore::check(puzzle, "9567 + 1085 = 10652").outcome, Judgement::Outcome::right);
  EXPECT_EQ(sendmore::check(puzzle, "S=9,E=5").outcome, Judgement::Outcome::unfinished);
  EXPECT_EQ(sendmore::check(puzzle, "S=9,E=9").outcome, Judgement::Outcome::wrong);
  EXPECT_EQ(sendmore::check(puzzle, "M=1,S=8").outcome, Judgement::Outcome::dead_end);
  EXPECT_EQ(sendmore::check(puzzle, "M=1,S=8").culprit, "S");
  EXPECT_THROW(sendmore::check(puzzle, " "), InputError);
  EXPECT_THROW(sendmore::check(puzzle, "Q=1"), InputError);
}

TEST(Library, HintsAtTheNextDigit) {
  const Puzzle puzzle("SEND + MORE = MONEY");
  const Hint first = sendmore::hint(puzzle);
  EXPECT_THAT(first.steps.at(first.steps.size() - 1).candidates.at("M"), ElementsAre(1));
  EXPECT_THAT(shell("sendmore hint 'SEND + MORE = MONEY'").out, HasSubstr(first.where));
  EXPECT_TRUE(sendmore::hint(puzzle, "M=2").mistake);
}

TEST(Library, EveryVerbStopsAtTheFlag) {
  const Puzzle puzzle("ABCDEFG * HIJ = KLMNOPQRST", {.base = 24});
  const std::atomic<bool> stop = true;
  EXPECT_FALSE(sendmore::explain(puzzle, {.cancel = &stop}).complete);
  EXPECT_FALSE(sendmore::hint(puzzle, "", {.cancel = &stop}).complete);
}

}  // namespace
}  // namespace sendmore::testing

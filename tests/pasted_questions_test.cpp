// Whole exam questions, through each command and the library.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/shell.hpp"
#include "support/solving.hpp"

namespace sendmore::testing {
namespace {

using nlohmann::json;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

constexpr auto multiple_choice = "Q7. AB x 3 = CAB. Find A + B + C.\n(a) 5   (b) 6   (c) 7   (d) 8";
constexpr auto its_answer = "A + B + C = 6 (the answer is unique)\nChoice (b) fits.\n";

TEST(PastedQuestion, SolveAnswersIt) {
  EXPECT_THAT(shell("sendmore", multiple_choice).out, EndsWith(its_answer));
  EXPECT_EQ(shell("sendmore --count", multiple_choice).out, "1\n");
  const json reply = json::parse(shell("sendmore --json", multiple_choice).out);
  EXPECT_EQ(reply["answers"], json::array({"6"}));
  EXPECT_EQ(reply["choice"], "b");
  EXPECT_THAT(shell("sendmore --batch", "TO + GO = OUT; G + T = ?\n").out,
              HasSubstr("\tG + T = 10 (the answer is unique)\t"));
}

TEST(PastedQuestion, MayBeAnArgumentOfItsOwn) {
  EXPECT_THAT(shell("sendmore TWO+TWO=FOUR T=7 'O is even' 'Find W'").out,
              EndsWith("W = 3 (the answer is unique)\n"));
}

TEST(PastedQuestion, GivesWayToASwitch) {
  const json reply = json::parse(shell("sendmore --json --answer AB", multiple_choice).out);
  EXPECT_EQ(reply["answers"], json::array({"50"}));
  EXPECT_FALSE(reply.contains("choices"));
  EXPECT_EQ(shell("sendmore --count", "A + A = B in base 12").out, "5\n");
  EXPECT_EQ(shell("sendmore --count --base 10", "A + A = B in base 12").out, "4\n");
}

TEST(PastedQuestion, IsExplainedHintedAtAndChecked) {
  EXPECT_THAT(shell("sendmore explain", multiple_choice).out, EndsWith(its_answer));
  const Ran hint = shell("sendmore hint -", multiple_choice);
  EXPECT_THAT(hint.out, StartsWith("Where: "));
  EXPECT_THAT(hint.out + hint.err, Not(HasSubstr("fits")));
  EXPECT_THAT(shell("sendmore check - '50 x 3 = 150'", multiple_choice).out, StartsWith("Right."));
}

TEST(PastedQuestion, GoesOnAWorksheet) {
  const Ran ran = shell("sendmore worksheet", multiple_choice);
  EXPECT_EQ(ran.exit, 0) << ran.err;
  EXPECT_THAT(ran.out, HasSubstr("What is A + B + C?"));
  EXPECT_THAT(ran.out, HasSubstr("Choice (b) fits."));
}

TEST(PastedQuestion, AWorksheetNeedsOneAnswerButNotOneSolution) {
  const std::string largest = "TWO + TWO = FOUR. What is the largest possible value of FOUR?";
  const std::string sheet = shell("sendmore worksheet --worked", largest).out;
  EXPECT_THAT(sheet, HasSubstr("This is one of 7 solutions."));
  EXPECT_THAT(sheet, HasSubstr("FOUR = 1876 (the maximum"));
  EXPECT_EQ(shell("sendmore worksheet --phrase two", largest).exit, 2);
  EXPECT_THAT(shell("sendmore worksheet", "TWO + TWO = FOUR; O = ?").err,
              HasSubstr("a question with exactly one answer"));
}

TEST(PastedQuestion, TheLibraryAnswersIt) {
  const Result result = solve(Puzzle(multiple_choice));
  EXPECT_EQ(result.questions.at(0).text, "What is A + B + C?");
  EXPECT_THAT(result.answers, ElementsAre("6"));
  EXPECT_THAT(result.fitting_choices, ElementsAre("b"));
  EXPECT_THAT(solve(Puzzle("TWO + TWO = FOUR. Find O.\n(a) 3  (b) 4  (c) 5")).possible_choices,
              ElementsAre("b", "c"));
}

}  // namespace
}  // namespace sendmore::testing

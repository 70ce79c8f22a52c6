// Attempts as people and models word them, one at a time and in files.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "sendmore/sendmore.hpp"
#include "support/shell.hpp"

namespace sendmore::testing {
namespace {

std::string mark_of(const std::string& attempt, const std::string& puzzle = "SEND + MORE = MONEY") {
  constexpr std::array names{"right", "unfinished", "wrong", "wrong", "undecided"};
  try {
    return names[static_cast<int>(check(Puzzle(puzzle), attempt).outcome)];
  } catch (const InputError& error) {
    return error.what();
  }
}

// Each wording has # for the units of SEND, which is 7.
TEST(WordedAnswers, AreMarkedByTheirDigitsAlone) {
  for (
      const std::string wording : {
          "956# + 1085 = 10652.",
          "The answer is 956# + 1085 = 10652",
          "So we get **956# + 1085 = 10652**, as wanted!",
          R"({"S": 9, "E": 5, "N": 6, "D": #, "M": 1, "O": 0, "R": 8, "Y": 2})",
          R"({"reasoning": "S = 8 fails", "answer": {"SEND": 956#, "MORE": 1085, "MONEY": "10652"}, "note": "E=4"})",
          R"(If S = 8 then O = 9. Hence $\boxed{9{,}56# + 1{,}085 = 10{,}652}$)",
          "<think>M = 2?</think><answer>S=9,E=5,N=6,D=#,M=1,O=0,R=8,Y=2</answer>",
          "SEND=956#, MORE=1085, MONEY=10652",
          "9,56# + 1,085 = 10,652",
          "1085 + 956# = 10652",
          "10652 = 1085 + 956#",
          "E = 4 fails.\n\n**Final answer:** 956# + 1085 = 10652",
          "| S | E | N | D | M | O | R | Y |\n|-|-|-|-|-|-|-|-|\n| 9 | 5 | 6 | # | 1 | 0 | 8 | 2 |",
          "- S → 9\n- E → 5\n- N → 6\n- D → #\n- M is 1, O is 0, R is 8.\nAs D + E = 12, Y = 2.",
          "Here it is:\n```\n  956#\n+ 1085\n------\n 10652\n```\nHope that helps.",
      }) {
    for (const auto& [digit, mark] : {std::pair('7', "right"), std::pair('3', "wrong")}) {
      std::string attempt = wording;
      std::ranges::replace(attempt, '#', digit);
      EXPECT_EQ(mark_of(attempt), mark) << attempt;
    }
  }
  EXPECT_EQ(mark_of("SEND=9567, MORE=1086, MONEY=10652"), "wrong");
  EXPECT_EQ(mark_of("S = 9, and N = E + 1, so M ≠ 2"), "unfinished");
}

TEST(WordedAnswers, ThatDisagreeAreNotMarked) {
  for (const char* attempt :
       {"9567 + 1085 = 10652 or 9563 + 1085 = 10648", "It is 9563+1085=10648. No: 9567+1085=10652",
        "S=8, E=5\nS=9, E=5", "S is 8 or 9", R"(\boxed{S=9} \boxed{S=8})",
        "The answer is 10652. No, the answer is 10653."})
    EXPECT_THAT(mark_of(attempt), ::testing::HasSubstr("disagree")) << attempt;
  EXPECT_EQ(mark_of(R"(9567 + 1085 = 10652, or rather \boxed{9563 + 1085 = 10648})"), "wrong");
  EXPECT_THAT(mark_of(R"(9567 + 1085 = 10652, so \boxed{?!})"), ::testing::HasSubstr("expected"));
}

TEST(WordedAnswers, ThatAreTakenBackAreNotMarked) {
  for (const char* attempt :
       {"I tried 9567 + 1085 = 10652 but it is wrong.", "The answer is not 9567 + 1085 = 10652",
        "9567 + 1085 = 10652 doesn't work", "Suppose S=9. Contradiction.",
        "S=9, but this isn't valid", "Try 9567 + 1085 = 10652. No. There is no solution."})
    EXPECT_THAT(mark_of(attempt), ::testing::HasSubstr("takes back")) << attempt;
  for (const char* attempt : {"9567 + 1085 = 10652. There is no solution with a leading zero.",
                              "My first try is wrong. It is 9567 + 1085 = 10652.",
                              "S = 8 does not work. Final answer: 9567 + 1085 = 10652"})
    EXPECT_EQ(mark_of(attempt), "right") << attempt;
}

TEST(WordedAnswers, ANumberAnswersTheQuestion) {
  const std::string puzzle = "POINT + ZERO = ENERGY\nWhat is E+N+E+R+G+Y?";
  EXPECT_EQ(mark_of("The answer is 17.", puzzle), "right");
  EXPECT_EQ(mark_of(R"(\boxed{18})", puzzle), "wrong");
}

TEST(WordedAnswers, RightDigitsDoNotExcuseAWrongConclusion) {
  const std::string puzzle = "AB + B = BA. Find A + B.\n(a) 16  (b) 17  (c) 18";
  for (const char* attempt :
       {"A=8, B=9, so A + B = 17", "A + B = 8 + 9 = 17.", "b", "(B) 17", "A=8, B=9, so (b)",
        "The answer is option b.", "The tens digit (A) is 8, so 89 + 9 = 98",
        "Of (a) 16 (b) 17 (c) 18, I get A + B = 17", "89 + 9 = 98"})
    EXPECT_EQ(mark_of(attempt, puzzle), "right") << attempt;
  for (const char* attempt :
       {"A=8, B=9, so A + B = 16", "A=8, B=9, so (a)", "A=9, B=8, so (b)",
        "A+B is 17, which is choice c", "A=9, B=8, A + B = 17", "a", "(b) 16"})
    EXPECT_EQ(mark_of(attempt, puzzle), "wrong") << attempt;
  EXPECT_EQ(mark_of("O = 1", "TO + GO = OUT. Find O."), "right");
  EXPECT_EQ(mark_of("231 + 231 = 462, so TWO = 462", "ONE + ONE = TWO. Maximize TWO."), "wrong");
}

TEST(WordedAnswers, AFractionIsNoDigit) {
  for (const char* attempt : {"A=8.5, B=9", "A=8, B=9.5"})
    EXPECT_THAT(mark_of(attempt, "AB + B = BA"), ::testing::HasSubstr("whole number")) << attempt;
  EXPECT_THAT(mark_of("89 + 9 = 98.5", "AB + B = BA"), ::testing::HasSubstr("expected"));
}

TEST(WordedAnswers, ANumberFillsTheOnlyGap) {
  EXPECT_EQ(mark_of("24", "?? + 7 = 31"), "right");
  EXPECT_EQ(mark_of("25", "?? + 7 = 31"), "wrong");
}

TEST(WordedAnswers, AMessageMayBeAnnounced) {
  const std::string puzzle = "SEND + MORE = MONEY\n// phrase: 1075";
  for (const char* attempt : {"MODE", "The message is MODE.", "Message: mode"})
    EXPECT_EQ(mark_of(attempt, puzzle), "right") << attempt;
  EXPECT_EQ(mark_of("The message is DOME.", puzzle), "wrong");
}

TEST(AttemptFiles, ASpreadsheetKeepsItsColumnsAsText) {
  const Ran ran = shell("sendmore check --batch -f .in",
                        "\uFEFFClass 5;;;\r\n\r\nName;PUZZLE;Pupil's "
                        "answer;No\r\n=1+1;TO+GO=OUT;\"T=2, O=1\r\nG=8, U=0\";007\r\n"
                        ";;;\r\n\"Bo; Jr\";TO+GO=OUT;;8\r\n");
  EXPECT_EQ(ran.out,
            "Name;PUZZLE;Pupil's answer;No;outcome;reason\n"
            "'=1+1;TO+GO=OUT;\"T=2, O=1\nG=8, U=0\";007;right;Every rule holds.\n"
            "\"Bo; Jr\";TO+GO=OUT;;8;error;line 7: the row has no attempt\n");
  const Ran marked =
      shell("sendmore check --batch --json TO+GO=OUT < .in", "id\tanswer\n007\t21+81=102\n");
  EXPECT_EQ(nlohmann::json::parse(marked.out)["columns"]["id"], "007");
  EXPECT_EQ(nlohmann::json::parse(marked.out)["correct"], true);
}

TEST(AttemptFiles, AHeaderThatLeavesDoubtIsRefused) {
  const std::string table = "puzzle,first answer,second answer\nTO+GO=OUT,T=3,T=2\n";
  EXPECT_THAT(shell("sendmore check --batch -f .in", table).err, ::testing::HasSubstr("--column"));
  EXPECT_THAT(shell("sendmore check --batch -f .in --column 'Second answer'", table).out,
              ::testing::HasSubstr(",unfinished,"));
  EXPECT_THAT(shell("sendmore check --batch -f .in", "name,answer\nAl,T=2\n").err,
              ::testing::HasSubstr("no column called puzzle"));
}

TEST(AttemptFiles, JsonLinesBringTheirRulesAndKeepTheirMembers) {
  const Ran ran = shell(
      "sendmore check --batch --json -f .in",
      R"({"id":7,"puzzle":"A+A=B0","rules":{"base":8},"answer":"A=4,B=1","response":"A=5,B=1"})"
      "\n");
  const auto marks = nlohmann::json::parse(ran.out);
  EXPECT_EQ(marks["outcome"], "wrong");
  EXPECT_EQ(marks["columns"]["id"], 7);
  EXPECT_EQ(marks["columns"]["answer"], "A=4,B=1");
}

}  // namespace
}  // namespace sendmore::testing

// The command, run as a user runs it.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/shell.hpp"
#include "support/solving.hpp"

namespace sendmore::testing {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

TEST(Command, ShowsTheClassicInColumnsAsTheReadmeDoes) {
  const Ran ran = shell("sendmore 'SEND + MORE = MONEY'");
  EXPECT_EQ(ran.exit, 0);
  EXPECT_THAT(ran.out, HasSubstr("  M O N E Y      1 0 6 5 2\n\n9567 + 1085 = 10652\n"));
  EXPECT_THAT(read_file(SENDMORE_SOURCE_DIR "/README.md"), HasSubstr(ran.out));
}

TEST(Command, TakesThePuzzleFromAnArgumentAFileOrAPipe) {
  const std::string script = R"(
    cat > puzzle.txt
    sendmore solve --count -f puzzle.txt
    sendmore --count - < puzzle.txt
    sendmore --count < puzzle.txt
    sendmore TWO + TWO = FOUR --count
    sendmore --count '-TWO - TWO = -FOUR')";
  EXPECT_EQ(shell(script, "TWO + TWO = FOUR\n").out, "7\n7\n7\n7\n7\n");
}

TEST(Command, WholeStatementsAsArgumentsAreLines) {
  EXPECT_EQ(shell(R"(
    sendmore --count TWO+TWO=FOUR T=7
    sendmore --count TWO+TWO=FOUR T=7 'O is even'
    sendmore --count 'TWO + TWO =' FOUR
    sendmore --count TO+GO=OU '* 10 + T')")
                .out,
            "2\n1\n7\n1\n");
}

TEST(Command, KeepsEveryMarkForABlank) {
  const json reply = json::parse(shell("sendmore --json --blank X --blank Y '1X + Y1 = 44'").out);
  EXPECT_EQ(reply["solutions"].at(0)["blanks"], json::parse("[3, 3]"));
}

TEST(Command, SaysWhereAnotherRuleWouldGiveASolution) {
  const std::string note = "With leading zeros (--leading-zeros) there would be a solution.";
  EXPECT_THAT(shell("sendmore AB=B").out, HasSubstr("no solution\n" + note + "\n"));
  EXPECT_THAT(shell("sendmore explain AB=B").out, HasSubstr(note));
  EXPECT_EQ(json::parse(shell("sendmore --json AB=B").out)["notes"], json::array({note}));
  const Ran counted = shell("sendmore --count AB=B");
  EXPECT_EQ(counted.out, "0\n");
  EXPECT_THAT(counted.err, HasSubstr(note));
  EXPECT_THAT(shell("sendmore --batch", "AB=B\n").err, HasSubstr(note));
  EXPECT_EQ(shell("sendmore --batch --count", "AB=B\n").err, "");
}

TEST(Command, AWorksheetTellsHowItsPuzzlesWereRead) {
  EXPECT_THAT(
      shell("sendmore worksheet", "TO+GO=OUT\nINRDA / NEI = EH; - IFEP = TADA; - TPII = AAN\n").err,
      StartsWith("sendmore: line 2: Read as a long division"));
}

TEST(Command, PrintsJson) {
  const json reply =
      json::parse(shell("sendmore --json --limit 1 --leading-zeros 'send+more=money'").out);
  EXPECT_EQ(reply["puzzle"], "send + more = money");
  EXPECT_EQ(reply["count"], 25);
  EXPECT_EQ(reply["complete"], true);
  EXPECT_EQ(reply["rules"]["leading_zeros"], true);
  EXPECT_EQ(reply["solutions"].size(), 1U);
  const json solution = json::parse(shell("sendmore --json 'to+go=out'").out)["solutions"][0];
  EXPECT_EQ(
      solution,
      json::parse(R"({"letters": {"t": 2, "o": 1, "g": 8, "u": 0}, "text": "21 + 81 = 102"})"));
}

TEST(Command, ExitCodesTellTheOutcome) {
  EXPECT_EQ(shell("sendmore ONE+TWO=THREE").exit, 1);
  for (const char* usage :
       {"--base 1 A=B", "--base x A=B", "--limit -1 A=B", "--timeout 0 A=B", "--digits 5-3 A=B",
        "--frob A=B", "-f missing.txt", "-f . ", "--batch A=B", "A=B -f .in"}) {
    const Ran ran = shell(std::string("sendmore ") + usage);
    EXPECT_EQ(ran.exit, 2) << usage;
    EXPECT_THAT(ran.err, StartsWith("sendmore: ")) << usage;
    EXPECT_EQ(ran.out, "") << usage;
  }
  EXPECT_EQ(shell("sendmore 'A + = B'").err,
            "sendmore: line 1, column 5: expected a word, a number or '(', found '='\n  A + = B\n  "
            "    ^\n");
}

TEST(Command, ExportsAProgramThatRuns) {
  EXPECT_EQ(shell("sendmore export --to Python TO+GO=OUT | python3 -").out, "21 + 81 = 102\n");
  EXPECT_EQ(shell("sendmore export --to cobol TO+GO=OUT").exit, 2);
}

TEST(Command, HelpStartsWithExamples) {
  for (const std::string command : {"explain", "hint", "check", "compare", "export"}) {
    EXPECT_THAT(shell("sendmore " + command + " --help").out,
                StartsWith("Examples:\n  sendmore " + command));
  }
  EXPECT_THAT(shell("sendmore --help").out, StartsWith("Examples:\n  sendmore \"SEND"));
  EXPECT_EQ(shell("sendmore --version").out, "sendmore " + std::string(version()) + "\n");
}

TEST(Command, ColourIsOnlyForATerminal) {
  const std::string at_terminal = "TERM=xterm script -qec 'sendmore A+A=B' /dev/null";
  EXPECT_THAT(shell("NO_COLOR= " + at_terminal).out, HasSubstr("\x1b["));
  EXPECT_THAT(shell("NO_COLOR=1 " + at_terminal).out, Not(HasSubstr("\x1b[")));
}

TEST(Command, ChecksADrawingThatStartsWithAnEqualsSign) {
  for (const std::string attempt : {R"($'12\n+35\n47')", R"($'=12\n+35\n47')"}) {
    const Ran ran = shell(R"(sendmore check $'=AB\n+CD\nEF' )" + attempt);
    EXPECT_EQ(ran.exit, 0) << ran.err;
    EXPECT_THAT(ran.out, ::testing::StartsWith("Right."));
  }
}

TEST(Batch, ABadLineCostsNoOtherLineItsAnswer) {
  const Ran ran =
      shell("sendmore --batch", "\uFEFFTO+GO=OUT\r\n\r\n# Some more\r\nA+=B\r\n,,\r\n" +
                                    repeated("A+", 600'000) + "\r\n\xFF\rONE+TWO=THREE");
  EXPECT_EQ(ran.exit, 2);
  EXPECT_EQ(ran.out,
            "TO + GO = OUT\t1 solution\t21 + 81 = 102\n"
            "error: line 4, column 3: expected a word, a number or '(', found '='\n"
            "error: line 6: the puzzle is longer than the limit of 1 MiB\n"
            "error: line 7, column 1: expected UTF-8 text; save the file with the encoding UTF-8\n"
            "ONE + TWO = THREE\tno solution\n");
  EXPECT_THAT(ran.err, HasSubstr("3 of 5 could not be read"));
  EXPECT_EQ(json::parse(shell("sendmore --batch --json", "\nA+=B").out)["line"], 2);
}

TEST(Batch, AnswersComeInOrderOnAnyNumberOfThreads) {
  std::string input;
  std::string expected;
  for (int line = 0; line < 5000; ++line) {
    const int total = line % 19;
    input += "A + B = '" + std::to_string(total) + "'\n";
    expected += std::to_string(10 - std::abs(total - 9)) + "\n";
  }
  EXPECT_EQ(shell("sendmore --batch --count --repeat-digits --threads 4", input).out, expected);
  const std::string large_answers = repeated("AB+CD=EF\nA+A=B\n", 20);
  EXPECT_EQ(shell("sendmore --batch --json --threads 4", large_answers).out,
            shell("sendmore --batch --json --threads 1", large_answers).out);
}

TEST(Batch, AnswersEachLineBeforeTheNextArrives) {
  const Ran ran = shell(R"(
    coproc sendmore --batch --count
    for puzzle in A+A=B TWO+TWO=FOUR; do
      echo $puzzle >&"${COPROC[1]}"
      read -r -t 60 answer <&"${COPROC[0]}" && echo "$answer"
    done)");
  EXPECT_EQ(ran.out, "4\n7\n");
}

TEST(Batch, GoesOnAfterALineFarPastTheLimit) {
  EXPECT_EQ(
      shell("sendmore --batch --count", repeated("A+", 1'500'000) + "\r\nA+A=B\nA+\n").out,
      "error: line 1: the puzzle is longer than the limit of 1 MiB\n4\n"
      "error: line 3, column 3: expected a word, a number or '(', found the end of the puzzle\n");
}

TEST(Batch, ShowsEachNoteOnce) {
  const Ran ran =
      shell("sendmore --batch --count",
            "A+A=B\n" + repeated("INRDA / NEI = EH; - IFEP = TADA; - TPII = AAN\n", 50));
  EXPECT_EQ(ran.out, "4\n" + repeated("1\n", 50));
  EXPECT_EQ(ran.err,
            "sendmore: line 2: Read as a long division; --plain reads it as ordinary arithmetic.\n"
            "sendmore: the notes on 49 lines are not all shown; --json has every note\n");
}

}  // namespace
}  // namespace sendmore::testing

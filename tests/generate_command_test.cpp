// `sendmore generate`, run as a user runs it.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/shell.hpp"

namespace sendmore::testing {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;
using ::testing::StartsWith;

TEST(GenerateCommand, PrintsAFewPuzzlesThatSolveReadsBack) {
  const Ran ran = shell("sendmore generate | tee puzzles | sendmore --batch --count; cat puzzles");
  ASSERT_THAT(ran.out, StartsWith("1\n1\n1\n1\n1\n"));
  // One seed gives the same puzzles on every machine.
  EXPECT_THAT(read_file(SENDMORE_SOURCE_DIR "/docs/generate.md"),
              HasSubstr(ran.out.substr(10) + ran.err));
}

TEST(GenerateCommand, SaysWhatToTryNext) {
  EXPECT_THAT(shell("sendmore generate --seed 2 --limit 1").err, HasSubstr("try --seed 3 for"));
  EXPECT_THAT(shell("sendmore generate --phrase 'good job' --addends 2").err,
              HasSubstr("0 puzzles from 131 words on the theme animals, of difficulty 1..2: none"));
  EXPECT_THAT(shell("sendmore generate animals").err, HasSubstr("did you mean --theme animals?"));
  EXPECT_THAT(shell("sendmore generate --colour").err, HasSubstr("there is no option --colour"));
}

TEST(GenerateCommand, SaysWhatItLeftOut) {
  const Ran ran =
      shell("sendmore generate --words -", "Send more money; don't send 2nd-hand, uncopyrightable");
  EXPECT_EQ(ran.out, "SEND + MORE = MONEY\n");
  EXPECT_THAT(ran.err,
              HasSubstr("left out 4 words: 1 with apostrophes (don't); 1 repeat (send); 1 with"));
  EXPECT_THAT(ran.err, HasSubstr("1 with more than 10 different letters "
                                 "(uncopyrightable)\nsendmore: 1 puzzle from 3 words\n"));
}

TEST(GenerateCommand, ReadsAColumn) {
  const std::string table =
      "Our words\r\nid;Word;note\r\n1;send;to\r\n2;\"more\";go\r\n;;\r\n3;money;out\r\n";
  EXPECT_EQ(shell("sendmore generate --words - --column word", table).out, "send + more = money\n");
}

TEST(GenerateCommand, WritesAPhraseInDigits) {
  const std::string command = "sendmore generate --words - --phrase 'My, ROSE!' ";
  EXPECT_EQ(shell(command, "send more money").out, "send + more = money\n// phrase: 12 8095\n");
  EXPECT_EQ(shell(command + "| sendmore --batch --count", "send more money").out, "1\n");
  EXPECT_EQ(json::parse(shell(command + "--json", "send more money").out)["phrase"]["digits"],
            "12 8095");
  EXPECT_THAT(shell("sendmore generate --keyword BLACKSMITH --phrase 'a hit' --limit 1").out,
              HasSubstr("\n// phrase: 2 978\n"));
}

TEST(GenerateCommand, JsonHasTheSolutionAndOnRequestTheGradeAndProof) {
  const auto made = [](const std::string& flags) {
    return json::parse(shell("sendmore generate --words - --json " + flags, "TO GO OUT").out);
  };
  const json explained = json::parse(shell("sendmore explain --json TO+GO=OUT").out);
  EXPECT_EQ(made("")["puzzle"], "TO + GO = OUT");
  EXPECT_EQ(
      made("")["solution"],
      json::parse(R"({"letters": {"T": 2, "O": 1, "G": 8, "U": 0}, "text": "21 + 81 = 102"})"));
  EXPECT_FALSE(made("").contains("difficulty"));
  EXPECT_EQ(made("--grade")["difficulty"], explained["difficulty"]);
  EXPECT_FALSE(made("--grade").contains("steps"));
  EXPECT_EQ(made("--proof")["steps"], explained["steps"]);
}

TEST(GenerateCommand, LongFormsAreReadBack) {
  const Ran ran = shell(R"(
    for form in long-multiplication long-division square-root; do
      sendmore generate --keyword Blacksmith --key 1-0 --form $form --limit 1 --json | grep -o '"key":"[A-Z]*"'
      sendmore generate --skeleton --form $form --limit 1 | sendmore --batch --count
    done)");
  const std::string each = "\"key\":\"BLACKSMITH\"\n1\n";
  EXPECT_EQ(ran.out, each + each + each);
}

TEST(GenerateCommand, ExitCodesTellTheOutcome) {
  const Ran none = shell("sendmore generate --words -", "one two three");
  EXPECT_EQ(none.exit, 0);
  EXPECT_THAT(none.err, HasSubstr("0 puzzles from 3 words: none has exactly one solution"));
  const Ran late = shell("sendmore generate --theme animals --addends 2..30 --timeout 1");
  EXPECT_EQ(late.exit, 3);
  EXPECT_THAT(late.err, HasSubstr("incomplete"));
  EXPECT_EQ(shell("sendmore generate --theme animals --addends 2..30 | head -1 | wc -l").out,
            "1\n");
  for (const char* usage :
       {"--words missing", "--words .", "--words /dev/null", "--theme pets", "--numbers xx",
        "--addends two", "--shard 3", "--form square", "--resume", "--grade", "--keyword ''",
        "--output .", "-o /dev/full", "A+B=C"}) {
    const Ran ran = shell(std::string("sendmore generate ") + usage);
    EXPECT_EQ(ran.exit, 2) << usage;
    EXPECT_THAT(ran.err, StartsWith("sendmore: ")) << usage;
  }
}

TEST(GenerateCommand, ShowsProgressAndTimeLeftAtATerminal) {
  const Ran ran = shell(
      "script -qec 'sendmore generate --theme animals --addends 2..3 --json --grade --timeout 3 -o "
      "out' /dev/null");
  EXPECT_THAT(ran.out, ::testing::ContainsRegex("% +[0-9,]+ puzzles?, .* left"));
}

}  // namespace
}  // namespace sendmore::testing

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
  EXPECT_THAT(shell("sendmore generate --colour").err, HasSubstr("not expected: --colour"));
}

TEST(GenerateCommand, SaysWhatItLeftOut) {
  const Ran ran =
      shell("sendmore generate --words -", "Send more money; don't send 2nd-hand, uncopyrightable");
  EXPECT_EQ(ran.out, "Send + more = money\n");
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

TEST(GenerateCommand, ResumesAfterAKillATimeoutAndAFullDisk) {
  const Ran ran = shell(R"(
    job=(sendmore generate --theme planets --json --output out --resume)
    "${job[@]}" --output whole
    (ulimit -f 20; "${job[@]}"; echo "full: $?")
    for pause in 0.01 0.03 0.06; do
      "${job[@]}" --timeout $pause --threads 3
      timeout --foreground -s KILL $pause "${job[@]}"
    done
    echo 'half a li' >> out
    "${job[@]}" --threads 1 && cmp out whole && "${job[@]}" && cmp out whole && echo same)");
  EXPECT_EQ(ran.out, "full: 2\nsame\n") << ran.err;
  EXPECT_THAT(ran.err, HasSubstr("cannot write out: File too large"));
}

TEST(GenerateCommand, WaitsAMomentForAKilledRunToLetGoOfItsFile) {
  const Ran ran = shell(R"(
    exec 3> out; flock 3
    echo to go out | sendmore generate --words - --output out 3>&- &
    sleep 0.1; exec 3>&-
    wait $! && cat out)");
  EXPECT_EQ(ran.out, "to + go = out\n") << ran.err;
}

TEST(GenerateCommand, RefusesToMixRunsOrLoseOne) {
  const Scratch folder;
  const auto refusal_of = [&](const std::string& script) {
    const Ran ran =
        shell(folder, "job='sendmore generate --words words --addends 2..30 -o out'; " + script);
    return ran.exit == 2 ? ran.err : "accepted";
  };
  folder.write("words", read_file(SENDMORE_SOURCE_DIR "/data/themes/animals.txt"));
  ASSERT_EQ(refusal_of("until [ -s out ]; do $job --resume --timeout 0.2; done; cp out kept"),
            "accepted");
  EXPECT_THAT(refusal_of("$job"), HasSubstr("holds an unfinished run; add --resume"));
  EXPECT_THAT(refusal_of("$job --resume --addends 2..4"),
              HasSubstr("--addends was 2..30, and is now 2..4"));
  EXPECT_THAT(refusal_of("$job --resume --base 9"),
              HasSubstr("--base was not given, and is now 9"));
  EXPECT_THAT(refusal_of("(cat words; echo DODOS) | $job --resume --words -"),
              HasSubstr("the words differ"));
  EXPECT_THAT(refusal_of("(echo ELEPHANT; cat words) | $job --resume --words -"),
              HasSubstr("the words differ"));
  EXPECT_THAT(refusal_of("flock out $job --resume"), HasSubstr("another run is writing to out"));
  EXPECT_THAT(refusal_of("$job -o words"), HasSubstr("would overwrite the words"));
  EXPECT_THAT(refusal_of("$job -o kept --resume"), HasSubstr("has no checkpoint"));
  EXPECT_EQ(read_file(folder.path() / "out"), read_file(folder.path() / "kept"));
  EXPECT_THAT(refusal_of("sed -i 1s/+/-/ out; $job --resume"),
              HasSubstr("was changed after its checkpoint"));
  for (const std::string number : {"-1", "1e300"}) {
    EXPECT_THAT(refusal_of("sed '/place/s/:.*/: " + number +
                           ",/' out.checkpoint > kept.checkpoint; $job -o kept --resume"),
                HasSubstr("is damaged"));
  }
  EXPECT_THAT(refusal_of("sed -i '/version/s/1/2/' out.checkpoint; $job --resume"),
              HasSubstr("format version 2"));
  EXPECT_THAT(refusal_of("echo '{' > out.checkpoint; $job --resume"), HasSubstr("is damaged"));
}

// These were saved by the first release that had checkpoints. If this fails, the order of the
// puzzles has changed, and runs that users have saved would lose or repeat some.
TEST(GenerateCommand, ResumesFromSavedCheckpoints) {
  const Ran ran = shell("cp " SENDMORE_SOURCE_DIR R"(/tests/checkpoints/* .
    while read -r name options; do
      sendmore generate $options --output $name --resume && sendmore generate $options | cmp - $name && echo $name
    done < jobs)");
  EXPECT_EQ(ran.out, "v1-all\nv1-sample\nv1-numbers\nv1-keyword\nv1-skeleton\n") << ran.err;
}

}  // namespace
}  // namespace sendmore::testing

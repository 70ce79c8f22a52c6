// How the command ends early: a timeout, Ctrl-C, or output that cannot be written.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/shell.hpp"

namespace sendmore::testing {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;

// With --base 30 it would run for years.
std::string endless() { return "ABCDEFGHIJ+KLMNOPQRST=UVWYZABCDE"; }

// Makes a pipe that stays open, and that nobody else reads or writes.
std::string with_idle_pipe(const std::string& script) {
  return "mkfifo pipe; exec 3<> pipe\n" + script;
}

TEST(Stopping, ACountCutShortIsNeverShownAsFinal) {
  const std::string command = "sendmore --base 30 --timeout 0.5 --limit 1 " + endless();
  for (const char* form : {"", " --count"}) {
    const Ran ran = shell(command + form);
    EXPECT_EQ(ran.exit, 3);
    EXPECT_THAT(ran.out, HasSubstr("(incomplete)"));
  }
  EXPECT_EQ(json::parse(shell(command + " --json").out)["complete"], false);
}

TEST(Stopping, ExplainSaysSoIfTimeRunsOutInTheCount) {
  // With so many addends no proof is tried.
  const Ran ran = shell(
      "sendmore explain --json --base 30 --timeout 0.5 $(printf 'A+%.0s' {1..300})" + endless());
  EXPECT_EQ(ran.exit, 3);
  EXPECT_EQ(json::parse(ran.out)["complete"], false);
}

TEST(Stopping, CtrlCEndsItWithWhatWasFound) {
  // The output of the first line shows that the handler is in place.
  const Ran ran = shell(R"(
    set -m
    mkfifo answers
    sendmore --batch --count --base 30 < .in > answers &
    { read -r first; kill -INT $!; echo "$first"; cat; } < answers
    wait $!)",
                        "A+A=A\n" + endless() + "\n");
  EXPECT_EQ(ran.exit, 130);
  EXPECT_THAT(ran.out, ::testing::MatchesRegex("1\nat least [0-9]+ .incomplete.\n"));
}

TEST(Stopping, AClosedPipeEndsItQuietlyAndAFullDiskDoesNot) {
  for (const std::string prelude : {"", "trap '' PIPE; "}) {
    const Ran ran = shell(prelude + "yes A+A=B 2>/dev/null | sendmore --batch --count | head -n 1");
    EXPECT_EQ(ran.out, "4\n");
    EXPECT_EQ(ran.err, "");
  }
  const Ran full = shell("sendmore A+A=B > /dev/full");
  EXPECT_EQ(full.exit, 2);
  EXPECT_THAT(full.err, HasSubstr("cannot write the output"));
}

TEST(Stopping, TheTimeoutOfABatchIsForEachLine) {
  const Ran ran = shell("sendmore --batch --count --base 30 --timeout 0.05 --threads 1",
                        endless() + "\nA+A=A\n");
  EXPECT_EQ(ran.exit, 3);
  EXPECT_THAT(ran.out, ::testing::EndsWith("(incomplete)\n1\n"));
  EXPECT_EQ(shell("sendmore --batch", "ONE+TWO=THREE\n").exit, 0);
}

TEST(Stopping, TheTimeoutCoversTheChoiceOfAReading) {
  // Any three digits of the multiplier may be those that have rows.
  const std::string row = std::string(100, '?') + "A" + std::string(99, '?');
  const std::string doubtful = "A" + std::string(198, '?') + "B * " + std::string(9, '?') + " = " +
                               row + " + " + row + " + " + row + " = " + std::string(205, '?') +
                               "ABA";
  const Ran ran = shell("sendmore --batch --count --base 36 --leading-zeros --timeout 0.01",
                        doubtful + "\nA+A=A\n");
  EXPECT_EQ(ran.exit, 3);
  EXPECT_EQ(ran.out, "error: line 1: time ran out while reading the puzzle\n1\n");
}

TEST(Stopping, TheTimeoutCoversInputThatNeverComes) {
  for (const std::string command : {"solve", "explain", "hint -", "check - A=1", "compare -",
                                    "export --to c", "generate --words -", "worksheet"}) {
    const Ran ran =
        shell(with_idle_pipe("timeout 300 sendmore " + command + " --timeout 0.01 < pipe"));
    EXPECT_EQ(ran.exit, 3) << command;
    EXPECT_EQ(ran.out, "") << command;
    EXPECT_EQ(ran.err, "sendmore: time ran out while reading the input\n") << command;
  }
}

TEST(Stopping, TypingIsNotTimed) {
  const Ran ran =
      shell(R"((sleep 2; echo A+A=B) | script -qec 'sendmore --count --timeout 1 -' /dev/null)");
  EXPECT_THAT(ran.out, ::testing::EndsWith("\n4\r\n"));
}

TEST(Stopping, TheTimeoutGivesUpOnAStalledReaderAtTheEndOfALine) {
  const Ran ran = shell(with_idle_pipe(R"(
    timeout 300 sendmore --timeout 2 'AB + C > DE' > pipe
    echo $?
    dd if=pipe iflag=nonblock 2> /dev/null | tail -c 1)"));
  EXPECT_EQ(ran.out, "3\n\n");
  EXPECT_THAT(ran.err, HasSubstr("time ran out while the output was waiting to be read"));
}

TEST(Stopping, CtrlCDoesNotWaitForAStalledReader) {
  for (const std::string command :
       {"generate --theme animals", "--batch --threads 2", "A+A=B", "worksheet TO+GO=OUT"}) {
    const Ran ran = shell(with_idle_pipe(R"(
      dd if=/dev/zero of=pipe bs=4096 oflag=nonblock 2> /dev/null
      yes A+A=B | timeout --foreground --preserve-status -s INT -k 60 0.5 sendmore )" +
                                         command + " > pipe 2>&1"));
    EXPECT_EQ(ran.exit, 130) << command;
  }
}

TEST(Stopping, AClosedPipeIsNoticedWithNothingToWrite) {
  const Ran ran =
      shell("timeout 300 sendmore --batch --count --base 30 | head -n 1; exit ${PIPESTATUS[0]}",
            "A+A=A\n" + endless() + "\n");
  EXPECT_EQ(ran.exit, 0);
  EXPECT_EQ(ran.out, "1\n");
  EXPECT_EQ(ran.err, "");
}

}  // namespace
}  // namespace sendmore::testing

// Input at each stated limit, and one past it. The limits on brackets, statements and word lists
// are tested with their readers.

#include <gmock/gmock.h>

#include "support/shell.hpp"
#include "support/solving.hpp"

namespace sendmore::testing {
namespace {

using ::testing::HasSubstr;

struct StatedLimit {
  std::string name;
  int most = 0;
  std::string script;    // $n is the size, and `copies N TEXT` repeats a text.
  std::string at_most;   // Part of the output.
  std::string one_more;  // Part of the error.

  // NOLINTNEXTLINE(readability-identifier-naming): the name that GoogleTest looks for
  friend void PrintTo(const StatedLimit& limit, std::ostream* out) { *out << limit.name; }
};

std::vector<StatedLimit> stated_limits() {
  return {
      {"BatchLine", 1 << 20, R"sh(printf "%-${n}s\nA+A=B\n" A=1 | sendmore --batch --count)sh",
       "1\n4\n", "line 1: the puzzle is longer than the limit of 1 MiB"},
      {"Powers", 200, R"sh(sendmore --count "A$(copies $n ^1) < 7")sh", "7\n", "limit of 200"},
      {"Blanks", 4096, R"sh(sendmore --count "$(copies $n '?') = $(copies $n 1)")sh", "1\n",
       "limit of 4,096 letters and blanks"},
      {"Accents", 30, R"sh(sendmore --count "Q$(copies $n '\xCC\x81') = 1$(copies $n 2)")sh", "1\n",
       "column 32: there are more than the limit of 30 accents in a row"},
      {"AccentsOfABlank", 30, R"sh(sendmore --count --blank "Q$(copies $n '\xCC\x81')" Q+Q=3)sh",
       "4\n", "limit of 30 accents in a row"},
      {"WorkedDigits", 1000,
       R"sh(ten=1$(copies $((n - 1)) 0); printf 'A\nx %s\n1\n%s' $ten $ten | sendmore --count)sh",
       "1\n", "up to 1,000 digits"},
      {"QuotedNumber", 10'000, R"sh(sendmore "'$(copies $n 7)' = $(copies $n A)")sh", "A=7",
       "up to 10,000 digits"},
      {"Power", 1 << 18, R"sh(sendmore "2^$n % 7 = A")sh", "A=2", "up to 2^18 bits"},
      {"Factorial", 20'366, R"sh(sendmore "($n! + 3) % 7 = A")sh", "A=3", "up to 2^18 bits"},
      // 2^2048 + 981 is a prime.
      {"Prime", 2048, R"sh(sendmore "2^$n + 981 is prime; A = 1")sh", "1 solution",
       "up to 2,048 bits"},
      {"Base", 36, "sendmore --count --base $n A+A=B", "17\n", "from 2 to 36"},
      {"Addends", 1000,
       "echo A ABBB | sendmore generate --words - --repeat-words --addends $n --digits 0,1",
       " + A = ABBB\n", "from 2 to 1000"},
      {"NumberWords", 1000, "sendmore generate --numbers en --max $n --limit 1 | sendmore --count",
       "1\n", "from 1 to 1000"},
      {"LongWorking", 18,
       "sendmore generate --keyword BLACKSMITH --size 9x$((n - 9)) --limit 1 | sendmore --key 0-9",
       "BLACKSMITH", "18 digits in all"},
      {"Phrase", 4096, "echo to go out | sendmore generate --words - --phrase $(copies $n o)",
       "phrase: " + repeated("1", 4096), "longer than 4,096 bytes"},
      {"Worksheet", 1000, R"sh(copies $n $'TO+GO=OUT\n' | sendmore worksheet)sh", "</html>",
       "at most 1,000 puzzles"},
      {"WorksheetBytes", 64 << 20,
       R"sh((echo TO+GO=OUT; yes "$(copies 999 ' ')") | head -c $n | sendmore worksheet)sh",
       "</html>", "limit of 64 MiB"},
  };
}

class Limit : public ::testing::TestWithParam<StatedLimit> {
 protected:
  static Ran run_at(int size) {
    return shell(R"(copies() { printf -- "$2%.0s" $(seq $1); }; n=)" + std::to_string(size) + "\n" +
                 GetParam().script);
  }
};

TEST_P(Limit, HoldsExactly) {
  const Ran inside = run_at(GetParam().most);
  EXPECT_EQ(inside.exit, 0) << inside.err;
  EXPECT_THAT(inside.out, HasSubstr(GetParam().at_most));
  const Ran past = run_at(GetParam().most + 1);
  EXPECT_EQ(past.exit, 2);
  EXPECT_THAT(past.err, HasSubstr(GetParam().one_more));
}

INSTANTIATE_TEST_SUITE_P(Stated, Limit, ::testing::ValuesIn(stated_limits()));

TEST(Limits, ALineThatNeverEndsIsRefused) {
  for (const std::string command : {"solve", "worksheet"}) {
    const Ran ran = shell("yes A+ | tr -d '\\n' | timeout 300 sendmore " + command);
    EXPECT_EQ(ran.exit, 2) << command;
    EXPECT_THAT(ran.err, HasSubstr("limit of 1 MiB")) << command;
  }
}

}  // namespace
}  // namespace sendmore::testing

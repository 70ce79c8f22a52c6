#include <gmock/gmock.h>

#include "engine/puzzles.hpp"
#include "support/shell.hpp"
#include "support/solving.hpp"

namespace sendmore::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

TEST(Layouts, SumsAreReadHoweverTheyAreDrawn) {
  for (const char* drawn : {
           "  FORTY\n+   TEN\n+   TEN\n-------\n  SIXTY\n",
           "FORTY\nTEN\n+TEN\n_____\nSIXTY",
           "F O R T Y +\nT E N +\nT E N\n=========\nS I X T Y\n=========",
           "FORTY\r\n\r\nTEN +\r\n\r\nTEN +\r\n\r\n─────\r\n\r\nSIXTY  \r\n",
           "FORTY\n+\nTEN\n+\nTEN\n=\nSIXTY",
           "FORTY\nTEN\nTEN\n----- +\nSIXTY",
           "# A title\n\tFORTY\n\t  TEN\n\t  TEN\n=\tSIXTY",
           "\"FORTY\",,\n\"+ TEN\",,\n\"+ TEN\",,\n,,\nSIXTY,,",
           "FORTY TEN TEN SIXTY",
           "FORTY\n(+) TEN\n(+) TEN\n. . . . .\nSIXTY",
           "FORTY\nTEN\n＋TEN\nーーー\nSIXTY\n￣￣￣",
           "FORTY +\nTEN +\nTEN +\n0 * 0 = SIXTY",
       }) {
    EXPECT_THAT(solve(Puzzle(drawn)).solutions.at(0).text, StartsWith("29786 + 850 + 850"))
        << drawn;
  }
  EXPECT_EQ(reading("MONEY\n- MORE\n-----\nSEND\nM = 1"), "MONEY - MORE = SEND; M = 1");
  EXPECT_EQ(reading("AB\n+ C\n--\nDE\n- F\n--\nG"), "AB + C = DE; DE - F = G");
  EXPECT_EQ(reading("S A N T A\n+ X M A S\nC L A U S"), "SANTA + XMAS = CLAUS");
}

TEST(Layouts, DoubtIsNeverSettledInSilence) {
  const Puzzle difference("MONEY\nMORE\n-----\nSEND");
  EXPECT_EQ(difference.text(), "MONEY - MORE = SEND");
  EXPECT_THAT(difference.notes(), ElementsAre(StartsWith("Read as a subtraction.")));
  EXPECT_THAT(Puzzle("AB\nCD\n--\nEF").notes(),
              ElementsAre(AllOf(StartsWith("Read as a sum. It can also be read as a subtraction."),
                                HasSubstr("Write +, - or x"))));
  EXPECT_THAT(Puzzle("AB\nCD\n- E\n--\nFG").notes(), ElementsAre(HasSubstr("only the marked row")));
  EXPECT_THAT(Puzzle("AB\n+CD\n--\nEF").notes(), IsEmpty());
}

TEST(Layouts, TheClockNeverChoosesAReading) {
  const std::atomic<bool> cancelled = true;
  const Budget spent(std::nullopt, &cancelled);
  EXPECT_THROW(engine::load_puzzle("AB\nCD\n--\nEF", {}, spent), OutOfTime);
  EXPECT_EQ(engine::load_puzzle("MONEY\n- MORE\n-----\nSEND", {}, spent).letter_count(), 8);
}

TEST(Layouts, ASpacedXIsTheTimesSignUnlessOnlyALetterWorks) {
  EXPECT_EQ(reading("A B\nX B\n---\nC D"), "AB * B = CD");
  const Puzzle sum("X Y Z\nX Y Z\n+ X Y Z\n-----\nZ Z Z");
  EXPECT_EQ(sum.text(), "XYZ + XYZ + XYZ = ZZZ");

  EXPECT_THAT(Puzzle("A B C\nX Y Z\n-----\nD E F").notes(),
              ::testing::Contains(StartsWith("Read with X as a letter")));
  EXPECT_THAT(Puzzle("E X I T = A B C").notes(), ElementsAre(HasSubstr("was read as times")));
}

TEST(Layouts, WorkingIsReadAsPeopleWriteIt) {
  for (const char* drawn : {
           "  123\nx 405\n-----\n  615\n    0\n49200\n-----\n49815",
           "  12\nx 34\n----\n  48\n 36x\n----\n 408",
           "  12\nx 34\n----\n 36\n  48\n----\n 408",
           "    1 2 3\n  x 4 1 5\n---------\n    6 1 5\n  1 2 3 +\n4 9 2 + +\n---------\n5 1 0 4 5",
           "  105\n  ---\n5)525\n -5↓↓\n  -\n  025\n  -25\n   --\n    x",
           "  12\nー　3\n―――\n　9",
       }) {
    EXPECT_EQ(count(drawn), "1") << drawn;
  }
}

TEST(Layouts, ATitleIsNeverTakenForPartOfThePuzzle) {
  for (const char* title :
       {"Puzzle of the week\n", "Dudeney\n", "DUDENEY\n\n", "DUDENEY\n=======\n", "Puzzle 12:\n",
        "1.\n", "Q1\n", "HARD\n", "SOS\n"}) {
    const Puzzle puzzle(std::string(title) + " SEND\n+MORE\n-----\nMONEY");
    EXPECT_EQ(puzzle.text(), "SEND + MORE = MONEY") << title;
    EXPECT_THAT(puzzle.notes().at(0), HasSubstr("on line 1")) << title;
  }
  EXPECT_EQ(reading("Forty\nten\nten\nsixty"), "Forty + ten + ten = sixty");
  // Copying has trimmed the spaces before the first row.
  EXPECT_EQ(reading("FORTY\n     TEN\n+    TEN\n--------\n   SIXTY"), "FORTY + TEN + TEN = SIXTY");
  EXPECT_THAT(refusal("Some good sums"), HasSubstr("title"));
}

TEST(Layouts, MultiplicationsKeepEveryPartialProduct) {
  const std::string equations = "AB * CD = EFGH; AB * D = IJ; AB * C = BAD; IJ + BAD * 10 = EFGH";
  for (const char* drawn :
       {"  AB\nx CD\n----\n  IJ\nBAD\n----\nEFGH", "AB\nCD\n--\nIJ\n+BAD\n--\nEFGH",
        "AB\n* CD\nIJ\nBAD\nEFGH", "AB*CD=IJ+BAD=EFGH", "A B x C D = I J; + B A D = E F G H"}) {
    EXPECT_EQ(reading(drawn), equations) << drawn;
  }
  EXPECT_EQ(reading("AB*CD=IJ+BAD=EFGH", {.plain = true}), "AB * CD = IJ + BAD = EFGH");
  EXPECT_THAT(Puzzle("AB*CD=IJ+BAD=EFGH").notes().at(0), HasSubstr("`plain`"));
  EXPECT_EQ(reading("A*B=C+D=E"), "A * B = C + D = E");
  EXPECT_EQ(count("  12\nx ABC\n  36\n BB\n12\n1236"), "1");
}

TEST(Layouts, FamousSkeletons) {
  EXPECT_THAT(solutions(read_file(SENDMORE_SOURCE_DIR "/examples/layouts/seven-sevens.txt")),
              ElementsAre(StartsWith("7375428413 = 125473 * 58781;")));
  const std::string lonely_eight =
      "       ..8..\n"
      "... | ........\n"
      "       ...\n"
      "        ....\n"
      "         ...\n"
      "          ....\n"
      "          ....\n";
  EXPECT_THAT(solutions(lonely_eight), ElementsAre(StartsWith("10020316 = 124 * 80809;")));
  const std::string feynman =
      "????A?? ÷ ?A? = ??A?\n??AA\n ???A\n  ??A\n  ????\n  ?A??\n   ????\n   ????";
  EXPECT_THAT(solutions(feynman, {.blanks_differ = true}),
              ElementsAre(StartsWith("3527876 = 484 * 7289;")));
}

TEST(Layouts, RowsThatCannotFitAreNamed) {
  EXPECT_THAT(refusal("AB\nx CD\nEF\nGHIJA\nBCDE"),
              StartsWith("4:1: the row 'GHIJA' does not fit"));
  EXPECT_THAT(refusal("AB\nx CD\nEF\nGH\nIJ\nBCDE"),
              AllOf(StartsWith("5:1:"), HasSubstr("more partial products")));
  EXPECT_THAT(refusal("     AB\nCD)EFGH\n   IJAB\n    CDE\n    FGH"),
              StartsWith("3:4: the row 'IJAB'"));
  EXPECT_THAT(refusal("CD)EFGH\n   IJ"), HasSubstr("expected the quotient"));
  EXPECT_THAT(refusal("AB'CD gives root EF; - G = HCD"),
              HasSubstr("each of its 2 digits needs a subtraction"));
  EXPECT_THAT(refusal("AB\n+CD\n---"), HasSubstr("expected at least two rows and a total"));
}

TEST(Layouts, TheSolutionIsShownInTheLayoutItCameIn) {
  EXPECT_THAT(shell("sendmore -", "    1?\n 7)?1\n   7\n   ??\n   ??").out,
              HasSubstr("      1 ?          1 3\n"
                        "    -----        -----\n"
                        "  7 ) ? 1      7 ) 9 1\n"
                        "      7            7\n"
                        "      -            -\n"
                        "      ? ?          2 1\n"));
}

}  // namespace
}  // namespace sendmore::testing

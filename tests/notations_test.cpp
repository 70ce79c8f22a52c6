// Text around a puzzle, markup, and the notations that have a rival meaning.

#include <gmock/gmock.h>

#include "core/model/spelling.hpp"
#include "engine/puzzles.hpp"
#include "support/solving.hpp"

namespace sendmore::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

TEST(Notations, ARivalIsTakenWhereTheLiteralReadingFailsAndANoteShowsIt) {
  const std::vector<std::pair<std::string, std::string>> rivals{
      {"TO + GO = OUT?", "TO + GO = OUT"},
      {"TO + GO = OUT!", "TO + GO = OUT"},
      {"- TO + GO = OUT", "TO + GO = OUT"},
      {"ABCDx9=DCBA", "ABCD * 9 = DCBA"},
      {"ABCDX9=DCBA", "ABCD * 9 = DCBA"},
      {"9(ABCD) = DCBA", "9 * (ABCD) = DCBA"},
      {"5*2 + 139 = 671", "5?2 + 139 = 671"},
      {"_4 + 2@ = 61", "_4 + 2@ = 61"},
      {"AB * CD = 1,472", "AB * CD = 1472"},
      {"A,B + B,A = C,C", "A.B + B.A = C.C"},
      {"A + B = C; A=3 B=4", "A + B = C; A = 3; B = 4"},
      {"AB / 7 = C R D", "AB = 7 * C + D; D < 7"},
      {"125 ÷ 4 = 3? remainder ?", "125 = 4 * 3? + ?; ? < 4"},
      {"A 1/4 + B 3/4 = C", "(A + 1 / 4) + (B + 3 / 4) = C"},
      {"3A + 2B = 12", "3 * A + 2 * B = 12"},
      {"AB + BA = CC and B = 2A", "AB + BA = CC; B = 2 * A"},
      {"A + B = C + 89 = DE", "A + B = C; C + 89 = DE"},
      {"○ + □ = 12; ○ - □ = 2", "○ + □ = 12; ○ - □ = 2"},
      {"ТО + GO = OUT", "TO + GO = OUT"},
      {"ÉA + ÉA = 6A; E = 3; É = E", "EA + EA = 6A; E = 3; E = E"},
      {"7★ - ★2 = 36", "7★ - ★2 = 36"},
  };
  for (const auto& [typed, meant] : rivals) {
    const Puzzle puzzle(typed);
    EXPECT_EQ(puzzle.text(), meant);
    EXPECT_NE(count(typed), "0") << typed;
    EXPECT_THAT(puzzle.notes(), Contains(HasSubstr(meant))) << typed;
  }
  EXPECT_EQ(count("○ + □ = 12; ○ - □ = 2"), "1");
  EXPECT_EQ(reading("É + E = A"), "É + E = A");
}

TEST(Notations, TheLiteralReadingWinsIfItHasASolutionAndPlainTakesItAlone) {
  const model::Puzzle both = engine::load_puzzle("2A + B = 25");
  EXPECT_THAT(both.notes, ElementsAre(AllOf(Field(&model::Note::kind, model::NoteKind::rival),
                                            Field(&model::Note::concerns, "plain"))));
  EXPECT_EQ(reading("2A + B = 25"), "2A + B = 25");
  EXPECT_THAT(Puzzle("3A + 4B = 75").notes(), IsEmpty());
  for (const char* typed : {"TO + GO = OUT?", "ABCDx9 = DCBA", "3A + 2B = 12", "A + B = C; C = ?"})
    EXPECT_EQ(reading(typed, {.plain = true}), typed);
  EXPECT_EQ(count("○ + □ = 12; ○ - □ = 2", {.plain = true}), "7");
}

TEST(Notations, APointInsideAWordIsDecimal) {
  EXPECT_EQ(reading("A.B * 4 = C.D"), "A.B * 4 = C.D");
  // These include 0.5 + 1.2 = 1.7 and the like, whose first digit is 0.
  EXPECT_EQ(count("A.5 + 1.2 = B.7"), "9");
  EXPECT_EQ(count("  A.5\n+ 1.2\n-----\n  B.7"), "9");
  EXPECT_EQ(reading("  A.B\n+ C.DE\n------\n  F.GE"), "AB0 + CDE = FGE");
  EXPECT_EQ(reading("  A.B\nx 2.5\n-----\n  C.D"), "AB * 25 = CD0");
  EXPECT_EQ(reading("  $4.?5\n+ $?.28\n-------\n  $7.8?"), "4?5 + ?28 = 78?");
  EXPECT_EQ(reading("  1.4\n+ 23.\n-----\n  .91"), "1?4 + 23? = ?91");
}

TEST(Notations, MarkupAndPaddingMakeNoDifference) {
  for (const char* typed : {
           R"~($\begin{array}{ccc} & T & O\\ + & G & O\\ \hline O & U & T\end{array}$)~",
           R"~(\[\overline{TO} + \overline{GO} = \overline{OUT}\])~",
           "\\begin{align*} TO + GO &= OUT \\end{align*}",
           "| | T | O |\n|-|-|-|\n| + | G | O |\n| O | U | T |",
           "\tT\tO\n+\tG\tO\nO\tU\tT",
           ";T;O\n+;G;O\nO;U;T",
           "T O + G O ----- O U T",
           "TO + GO ___ OUT",
           "...TO\n+..GO\n-----\n..OUT",
           "// TO\n//+GO\n//---\n//OUT",
           "  TO   <-- first\n+ GO   (second)\n----\n OUT",
           "**TO + GO = OUT**",
           "/*\n *  TO\n * +GO\n * ---\n * OUT\n */",
           "puzzle = \"TO + GO == OUT\"",
           "Part A\nTO + GO = OUT",
           "Q2.  TO\n   + GO\n   ----\n    OUT",
       }) {
    EXPECT_EQ(reading(typed), "TO + GO = OUT") << typed;
  }
  EXPECT_THAT(refusal("$A + \\log B = C$"), StartsWith("1:6: the LaTeX command \\log"));
  EXPECT_THAT(refusal("$AB_{7} = BA_{9}$"), HasSubstr("subscript"));
  EXPECT_THAT(refusal("$0.\\overline{AB} = C/11$"), HasSubstr("repeating decimal"));
}

TEST(Notations, DivisionIsReadAsEachCountryDrawsIt) {
  const std::string american =
      reading("     EH\nNEI)INRDA\n    IFEP\n     TADA\n     TPII\n      AAN");
  for (const char* drawn : {
           " INRDA | NEI\n-IFEP  |-----\n ----  | EH\n  TADA |\n -TPII |\n  ----\n   AAN",
           " INRDA |_NEI_\n-IFEP    EH\n  TADA\n -TPII\n   AAN",
           "NEI / INRDA \\ EH\n      IFEP\n       TADA\n       TPII\n        AAN",
           "INRDA : NEI = EH Rest AAN\nIFEP\n TADA\n TPII",
           "       EH r AAN\nNEI)INRDA\n    IFEP\n     TADA\n     TPII",
           "Division. (Two words, 0-9) INRDA / NEI = EH; - IFEP = TADA; - TPII = AAN",
       }) {
    EXPECT_EQ(reading(drawn), american) << drawn;
  }
  EXPECT_THAT(solutions("7?5 | 6\n13  |---\n 15 | 1?2\n  3 |"),
              ElementsAre(StartsWith("735 = 6 * 122 + 3")));
  EXPECT_THAT(solutions("   2? R 1\n  ---\n5)126"), ElementsAre("126 = 5 * 25 + 1; 1 < 5"));
}

TEST(Notations, SeveralDrawingsAreOnePuzzleUnlessTheyAreNumbered) {
  for (const char* drawn : {
           "  AB      AB\n+ CA    - CA\n----    ----\n  DA       A",
           "  AB\n+ CA\n----\n  DA\n\n  AB\n- CA\n----\n   A",
           "  AB\n+ CA\n----\n  DA\nand\n  AB\n- CA\n----\n   A",
       }) {
    EXPECT_EQ(reading(drawn), "AB + CA = DA; AB - CA = A") << drawn;
  }
  EXPECT_THAT(refusal("1. AB + BA = CC\n2. TO + GO = OUT"),
              StartsWith("2:4: this looks like a second"));
  EXPECT_THAT(refusal("1.\n AB\n+BA\n---\n CC\n\n2.\n TO\n+GO\n---\nOUT"),
              StartsWith("8:2: this looks like a second"));
}

TEST(Notations, DrawingsHaveALimit) {
  EXPECT_EQ(count(repeated(" TO\n+GO\n---\nOUT\n\n", 20)), "1");
  EXPECT_THAT(refusal(repeated(" TO\n+GO\n---\nOUT\n\n", 21)), HasSubstr("limit of 20 drawings"));
}

TEST(Notations, OddAndEvenSkeletons) {
  const std::string drawn = "  EEO\nx  OO\n-----\n EOEO\n EOO\n-----\nOOOOO\n";
  for (const char* legend : {"", "Each E stands for an even digit and each O for an odd digit."})
    EXPECT_THAT(solutions(drawn + legend), ElementsAre(StartsWith("285 * 39 = 11115")));
}

TEST(Notations, AFaultIsNamedAtItsTruePlace) {
  EXPECT_THAT(refusal("  SEND\n+ MO$E\n------\n MONEY"), StartsWith("2:5:"));
  EXPECT_THAT(refusal("  SEND\n+ MO%E\n------\n MONEY"), StartsWith("2:5:"));
  EXPECT_THAT(refusal("  FO%TY\n    TEN\n+   TEN\n-------\n  SIXTY"), StartsWith("1:5:"));
  EXPECT_THAT(refusal("  4 3 7\n+ 2   5\n-------\n  7 ? 2"), StartsWith("2:7: a place is empty"));
  EXPECT_THAT(refusal("SEND + MORE = MON EY"), StartsWith("1:19:"));
  EXPECT_THAT(refusal("3\nTO\nGO\nOUT"), StartsWith("1:1: this number may be a title"));
}

TEST(Notations, ARivalCanBeAskedForByItsNumber) {
  const std::string text = "A 1/2 + B = C 1/2";
  const model::Puzzle first = engine::load_puzzle(text);
  ASSERT_EQ(first.rivals.size(), 1U);
  const model::Puzzle other = engine::load_puzzle(text, {.reading = first.rivals[0].number});
  EXPECT_EQ(spell(other), "A1 / 2 + B = C1 / 2");
  ASSERT_EQ(other.rivals.size(), 1U);
  EXPECT_EQ(spell(engine::load_puzzle(text, {.reading = other.rivals[0].number})), spell(first));
  EXPECT_THROW(engine::load_puzzle("A + A = B", {.reading = 2}), InputError);
}

}  // namespace
}  // namespace sendmore::testing

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <sstream>

#include "engine/puzzles.hpp"
#include "showing/programs/programs.hpp"
#include "support/shell.hpp"
#include "support/solving.hpp"

namespace sendmore::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::UnorderedElementsAreArray;

struct Tool {
  std::string file;
  std::string command;
};

// The compilers are held to their standards, and trap on overflow.
const Tool& tool_for(const std::string& language) {
  static const std::map<std::string, Tool> tools{
      {"fortran", {"puzzle.f90", "gfortran -std=f2008 -ftrapv puzzle.f90 -o puzzle && ./puzzle"}},
      {"rexx", {"puzzle.rexx", "regina ./puzzle.rexx"}},
      {"prolog", {"puzzle.pl", "swipl -q puzzle.pl"}},
      {"c", {"puzzle.c", "gcc -std=c99 -Wall -Wextra -ftrapv puzzle.c -o puzzle && ./puzzle"}},
      {"python", {"puzzle.py", "python3 puzzle.py"}},
      {"minizinc",
       {"puzzle.mzn",
        "minizinc --solver gecode --all-solutions --soln-sep '' --search-complete-msg '' "
        "--unsat-msg '' puzzle.mzn"}},
  };
  return tools.at(language);
}

std::string why_refused(const std::string& language, const std::string& text,
                        const Rules& rules = {}) {
  const model::Puzzle puzzle = engine::load_puzzle(text, rules);
  try {
    programs::write_program(puzzle, language);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

class Export : public ::testing::TestWithParam<std::string> {
 protected:
  static std::vector<std::string> printed(const std::string& text, const Rules& rules) {
    const Tool& tool = tool_for(GetParam());
    const std::string program =
        programs::write_program(engine::load_puzzle(text, rules), GetParam());
    const Scratch folder;
    folder.write(tool.file, program);
    const Ran ran = shell(folder, tool.command);
    EXPECT_EQ(ran.exit, 0) << program << ran.err;
    // MiniZinc warns of its own library, and of a model that has no solution.
    EXPECT_TRUE(ran.err.empty() || GetParam() == "minizinc") << program << ran.err;
    std::vector<std::string> lines;
    std::istringstream out(ran.out);
    for (std::string line; std::getline(out, line);) lines.push_back(line);
    return lines;
  }

  static void agrees(const std::string& text, const Rules& rules = {}) {
    SCOPED_TRACE(text);
    const std::vector<std::string> expected = solutions(text, rules);
    ASSERT_FALSE(expected.empty());
    EXPECT_THAT(printed(text, rules), UnorderedElementsAreArray(expected));
  }
};

TEST_P(Export, SumsUnderEachRule) {
  agrees("TO + GO = OUT");
  agrees("AB + BA = CC", {.repeat_digits = true, .leading_zeros = true, .digits = {0, 1, 3, 4}});
  agrees("AB + '17' = C1 + B", {.base = 16, .lone_zero = false});
}

TEST_P(Export, NoSolutionPrintsNothing) {
  EXPECT_THAT(printed("AB + C = DE", {.base = 3}), ::testing::IsEmpty());
  EXPECT_THAT(printed("A // (5 % 5) = B", {}), ::testing::IsEmpty());
}

TEST_P(Export, NamesAreMadeSafe) {
  agrees("ΑΒ + 🍎 = aA", {.base = 6, .case_sensitive = true});
  agrees("IF + DO > OR; MOD > FOR; ROOT > √I", {.base = 3, .repeat_digits = true});
}

TEST_P(Export, Blanks) {
  agrees("A? * ? = ?A7");
  agrees("?? = A? + B", {.base = 5, .blanks_differ = true});
}

TEST_P(Export, DivisionIsExactAndSkipsAZeroDivisor) {
  agrees("A / (B - C) + 0.5 < C / A");
  agrees("(A - 5) // (B - 4) = (C - 7) % (B - A) - (A / 2) % 2");
}

TEST_P(Export, PowersRootsAndFactorials) {
  agrees("(A - 2)^(B - 3) <= (C - 2)! - -A^2", {.base = 6, .repeat_digits = true});
  agrees("√(A / B) + ∛(C - 8) < D^1.5");
  agrees("gcd(AB, C - 4) + lcm(A, C / 2) = B + 2");
  agrees("A.B * 4 = C.A");
}

TEST_P(Export, Conditions) {
  agrees("AB is prime; BA / 2 is not prime; A + C is not square; C - B is odd; A != C >= 2");
  agrees("A - 3 is divisible by B - 3; C - 8 is cube; A / 2 is not even", {.repeat_digits = true});
}

TEST_P(Export, Teasers) {
  agrees(
      "A in {2, B + 1} or not (B < 7 and A > 2); if A is odd then C in 3..B; distinct(A + 1, C)");
  agrees("abs(A - B) = min(C, 4) + max(A, B, 2) - 5; AB is not triangular; C is fibonacci");
  agrees("digitsum(AB * C) = length(AB * AB) + A; reverse(AB * 5) > BA; AB * C is palindrome");
  agrees("A / BC = .DEDE...", {.repeat_digits = true});
}

TEST_P(Export, WhatHasNoFormulaIsRefused) {
  EXPECT_THAT(why_refused(GetParam(), "count(A > 2, B > 2) = 1"), HasSubstr("count"));
  EXPECT_THAT(why_refused(GetParam(), "pandigital(ABC, ABC * 2)"), HasSubstr("pandigital"));
  EXPECT_THAT(why_refused(GetParam(), "A / B = 2 or B = 0"), HasSubstr("may be undefined"));
}

TEST_P(Export, DrawnLayouts) {
  agrees("  ??\nx ?7\n----\n ??A\n ?A\n----\n?A??");
  agrees("   ?A\n  ---\nB)???\n  ??\n  --\n   ??\n   ??\n   --\n    1");
}

TEST_P(Export, LargeNumbersAreExactOrRefused) {
  const std::map<std::string, std::string> limits{
      {"minizinc", "32-bit"}, {"c", "64-bit"}, {"fortran", "64-bit"}};
  const std::string wide = "ABABABABABAB % 17 + 100000 * 100000 < 10000000000 + A";
  const std::string huge = "AB^20 % 11 + A = B";
  if (GetParam() == "minizinc") {
    EXPECT_THAT(why_refused(GetParam(), wide), HasSubstr("32-bit"));
  } else {
    agrees(wide);
  }
  if (limits.contains(GetParam())) {
    EXPECT_THAT(why_refused(GetParam(), huge), HasSubstr(limits.at(GetParam())));
  } else {
    agrees(huge);
  }
}

TEST_P(Export, LongLinesAreBroken) {
  agrees(repeated("AB + ", 60) + "C > CDEF", {.base = 7});
  agrees("A" + repeated(" + √144", 60) + " = B + 721");
}

TEST_P(Export, RefusesWhatNoProgramWouldHold) {
  EXPECT_THAT(why_refused(GetParam(), "A^(B / C) = D"), HasSubstr("exponent"));
  EXPECT_THAT(why_refused(GetParam(), repeated("A + ", 2000) + "A = B"), HasSubstr("too long"));
  EXPECT_THAT(why_refused(GetParam(), repeated("A + ", 20000) + "A = B"), HasSubstr("10,000"));
}

INSTANTIATE_TEST_SUITE_P(In, Export, ::testing::ValuesIn(programs::language_names()),
                         [](const auto& test) { return test.param; });

TEST(ExportRefusals, NameTheLimitOfTheLanguage) {
  EXPECT_THAT(why_refused("cobol", "A = B"), HasSubstr("expected one of fortran, rexx"));
  EXPECT_EQ(why_refused("python", repeated("? + ", 19) + "? > 1"), "accepted");
  EXPECT_THAT(why_refused("python", repeated("? + ", 20) + "? > 1"), HasSubstr("21 nested loops"));
  EXPECT_THAT(why_refused("rexx", "ABC! > D"), HasSubstr("300 digits"));
  EXPECT_THAT(why_refused("fortran", "A = " + repeated("0", 140) + "1"), HasSubstr("132 columns"));
}

}  // namespace
}  // namespace sendmore::testing

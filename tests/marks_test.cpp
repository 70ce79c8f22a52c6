// What is marked on a puzzle while it is filled in.

#include "explaining/marking/marks.hpp"

#include <gmock/gmock.h>

#include "core/evaluator/evaluator.hpp"
#include "engine/puzzles.hpp"
#include "support/property.hpp"
#include "support/random_puzzles.hpp"

namespace sendmore::testing {
namespace {

bool has_marks(const marking::Marks& marks) {
  return marks.false_arithmetic || !marks.shared.empty() || !marks.zeros.empty() ||
         !marks.barred.empty();
}

// The letters in the places that are marked wrong.
std::string marked_letters(const std::string& text, const std::string& typed) {
  const model::Puzzle puzzle = engine::load_puzzle(text);
  std::vector<int> cells =
      marking::mark_entries(puzzle, reading::read_entries(puzzle, typed)).wrong_cells;
  std::ranges::sort(cells);
  std::string letters;
  for (const int cell : cells) letters += puzzle.symbols[puzzle.cells[cell].symbol()].name;
  return letters;
}

TEST(Marks, AColumnIsWrongOnlyIfNoCarryMendsIt) {
  EXPECT_EQ(marked_letters("SEND + MORE = MONEY", "D=7,E=5,Y=3"), "DEY");
  EXPECT_EQ(marked_letters("SEND + MORE = MONEY", "E=5,O=0,N=6"), "");
  EXPECT_EQ(marked_letters("SEND + MORE = MONEY", "E=5,O=0,N=7"), "EON");
  EXPECT_EQ(marked_letters("SEND + MORE = MONEY", "M=2"), "M");
  EXPECT_EQ(marked_letters("SEND + MORE = MONEY", "M=1,S=2"), "S");
  EXPECT_EQ(marked_letters("SEND + MORE = MONEY", "M=1,S=2,D=7"), "S");
  EXPECT_EQ(marked_letters("MONEY - SEND = MORE", "Y=2,D=7,E=5"), "");
  EXPECT_EQ(marked_letters("MONEY - SEND = MORE", "Y=2,D=7,E=4"), "YDE");
  EXPECT_EQ(marked_letters("CKC * SO = ABHS + ARKK = AEKES", "C=1,K=2,O=3,A=4,B=0,H=6,S=7"),
            "CKCCABSKK");
  EXPECT_EQ(marked_letters("CKC * SO = ABHS + ARKK = AEKES", "C=3,O=6,S=7"), "CS");
}

TEST(Marks, ASolutionIsNeverMarkedAndAnyOtherFullAttemptIs) {
  check_property(500, [] {
    const Rules rules = random_rules(pick(2, 6));
    const int letters = pick(1, std::min(4, affordable_letters(rules)));
    const Typed typed = one_in(3) ? random_products(rules, letters) : random_sums(rules, letters);
    describe_case(describe(typed));
    const model::Puzzle puzzle = engine::load_puzzle(typed.text, rules);
    marking::Filling filling = marking::fill_in(puzzle, {});
    filling.given.flip();
    for (Digit& digit : filling.digits) digit = static_cast<Digit>(pick(0, rules.base - 1));
    require(has_marks(marking::mark_attempt(puzzle, filling)) !=
                evaluator::is_solution(puzzle, filling.digits),
            "marked unless it is a solution");
    for (const Assignment& solution : evaluator::all_solutions(puzzle)) {
      filling.digits = solution;
      for (auto&& given : filling.given) given = !one_in(3);
      require(!has_marks(marking::mark_attempt(puzzle, filling)),
              "part of a solution is not marked");
    }
  });
}

}  // namespace
}  // namespace sendmore::testing

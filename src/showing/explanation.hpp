#pragma once

#include <map>

#include "explaining/marking/hint.hpp"
#include "showing/write.hpp"
#include "solving/solver.hpp"

// The reports of `explain` and `hint`. Each ends with a line break.
namespace sendmore::showing {

// An explanation, with the solutions that it ends on.
struct Explained {
  explaining::Explanation explanation;
  Count count{};
  bool counted = true;                  // If not, the count is a lower bound.
  std::vector<Assignment> solutions{};  // The first few.
  solving::Answers answers{};
};

std::string explanation_text(const Explained& explained, const Style& style);
std::string explanation_markdown(const Explained& explained, const Style& style);
// For a batch: the puzzle, the difficulty and the conclusion, separated by tabs.
std::string explanation_line(const Explained& explained);

// `strength` is 1 for where to look, 2 to add the rule, 3 to add the steps.
std::string hint_text(const marking::Hint& hint, int strength, const Style& style);

// The rest is what the forms share.

// This gives the rows of a table, head first, with their columns lined up and parted by bars.
std::vector<std::string> table_lines(const proof::Table& table);
// This is the whole step, with any table on lines of its own.
std::string step_text(const proof::Step& step);
// After a few of the steps, the puzzle is drawn again with the digits that are known by then.
std::map<int, model::Puzzle> milestones(const explaining::Explanation& explanation);
std::string describe_conclusion(const Explained& explained);
// The solutions that the conclusion announces.
std::vector<std::string> solution_lines(const Explained& explained);
// What an explanation ends with: the key, the answers and the choice, if the text asks for them.
std::vector<std::string> closing_lines(const Explained& explained);
std::string describe_difficulty(explaining::Difficulty difficulty);
// What a hint says before, or instead of, any steps.
std::string describe_standing(const marking::Hint& hint);

}  // namespace sendmore::showing

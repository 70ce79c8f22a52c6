// A statement about one digit is simply read off.
#include "explaining/cases/case_tree.hpp"
#include "explaining/rules/rules.hpp"

namespace sendmore::explaining {
namespace {

// The rows let the checker test each digit, and a reader has no need of them.
void read_condition(Inference& inference, int clue, int symbol) {
  CaseSetting setting(inference.known, {clue});
  CaseTree tree(setting, true);
  if (!tree.try_values(symbol) || tree.has_open_clue() || tree.live() == 0) return;
  for (const Fact& fact : tree.what_is_left()) {
    const std::string claim =
        fact.variable == symbol ? inference.conclude(symbol, fact.values) : "";
    if (claim.empty()) continue;
    inference.step.cases = tree.cases();
    for (proof::Cases::Row& row : inference.step.cases.rows) row.written = false;
    inference.step.trials = inference.step.cases.rows.size();
    const std::string& told = inference.clue->label;
    inference.finish("We are told that " + told + (claim == told ? "." : ", so " + claim + "."));
  }
}

void find_given(Inference& inference, Target& target) {
  const Clue& clue = *inference.clue;
  const Setup& setup = inference.setup;
  const model::Puzzle& puzzle = setup.puzzle;
  if (clue.kind == Clue::Kind::condition && clue.leaves.size() == 1 && !clue.is_working &&
      setup.is_symbol(clue.leaves[0]) && clue.variables == clue.leaves)
    read_condition(inference, target.clue, clue.leaves[0]);
  if (clue.kind != Clue::Kind::statement || !clue.rule.empty() || clue.variables.size() != 1 ||
      !setup.is_symbol(clue.variables[0]) || clue.cells.size() > 2 ||
      !is_linear(clue.equation().terms))
    return;
  const Values values = solutions_of(setup, clue.equation(), clue.variables[0]);
  const std::string claim = values.empty() ? "" : inference.conclude(clue.variables[0], values);
  if (claim.empty()) return;
  if (!clue.is_working) {
    inference.finish("We are told that " + clue.label +
                     (claim == clue.label ? "." : ", so " + claim + "."));
  } else if (puzzle.layout.form == model::Form::division &&
             clue.equation().kind == Equation::Kind::zero) {
    const bool is_last = puzzle.cells_of(puzzle.layout.rows[2].word).back() ==
                         model::Cell::of_symbol(clue.variables[0]);
    inference.finish((is_last ? "Nothing is subtracted after the last digit, so "
                              : "Two digits are brought down at once, so ") +
                     claim + ".");
  } else {
    inference.finish(clue.equation().kind == Equation::Kind::zero
                         ? "One digit has no row of working, so " + claim + "."
                         : "Nothing can be divided by 0, so " + claim + ".");
  }
}

}  // namespace

const Rule given_rule{"given", 0, "Start with what the puzzle tells you outright.",
                      Rule::Reach::clue, find_given};

}  // namespace sendmore::explaining

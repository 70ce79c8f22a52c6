// Once the numbers at the head of a long form are known, its blanks are only arithmetic.
#include <numeric>

#include "explaining/rules/rules.hpp"
#include "solving/lower/calculator.hpp"

namespace sendmore::explaining {
namespace {

std::vector<int> all_relations(const model::Puzzle& puzzle) {
  std::vector<int> all(puzzle.relations.size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

// This returns whether some number was worked out.
bool work_out_one(Knowledge& known) {
  std::vector<Fact> follows;
  for (const Clue& clue : known.setup().clues) {
    if (clue.kind == Clue::Kind::column || clue.kind == Clue::Kind::condition ||
        clue.equation().kind != Equation::Kind::zero || !known.is_open(clue))
      continue;
    const Equation equation = known.reduced(clue.equation());
    const std::vector<int> unknowns = variables_in(equation.terms);
    if (unknowns.size() != 1 || !is_linear(equation.terms)) continue;
    known.narrow(unknowns[0], solutions_of(known.setup(), equation, unknowns[0]), follows);
    return known.emptied == none;
  }
  return false;
}

void find_whole_working(Inference& inference, Target& /*target*/) {
  const Setup& setup = inference.setup;
  const model::Puzzle& puzzle = setup.puzzle;
  if (!setup.is_skeleton()) return;
  for (const model::Row& row : puzzle.layout.rows) {
    const bool is_operand = row.role == model::Role::multiplicand ||
                            row.role == model::Role::multiplier ||
                            row.role == model::Role::divisor || row.role == model::Role::quotient;
    for (const model::Cell cell : puzzle.cells_of(row.word)) {
      if (is_operand && cell.is_symbol() && !inference.known.knows(cell.symbol())) return;
    }
  }
  Knowledge worked = inference.known;
  while (work_out_one(worked)) {
  }
  Assignment digits;
  for (int symbol = 0; symbol < setup.symbols() && worked.knows(symbol); ++symbol)
    digits.push_back(static_cast<Digit>(worked[symbol].low));
  if (size_of(digits) < setup.symbols() ||
      !lower::Calculator(puzzle).all_hold(all_relations(puzzle), digits) || worked.emptied != none)
    return;
  for (int symbol = 0; symbol < setup.symbols(); ++symbol) {
    if (!inference.known.knows(symbol)) inference.step.gives.push_back({symbol, worked[symbol]});
  }
  for (const int id : inference.known.clue_ids()) {
    if (inference.known.clue(id)->kind != Clue::Kind::column) inference.clues.push_back(id);
  }
  inference.step.where = "the whole working";
  inference.finish(puzzle.layout.form == model::Form::multiplication
                       ? "Both numbers are now known, and multiplying them fills in the rest."
                       : std::string(puzzle.layout.form == model::Form::root
                                         ? "The root is"
                                         : "The divisor and the quotient are") +
                             " now known, and working it through fills in the rest.");
}

}  // namespace

const Rule whole_working_rule{"whole-working", 1, "Enough is known to do the whole calculation.",
                              Rule::Reach::puzzle, find_whole_working};

}  // namespace sendmore::explaining

// A statement with one unknown number is worked out whole.
#include "explaining/rules/rules.hpp"

namespace sendmore::explaining {
namespace {

void find_known_row(Inference& inference, Target& /*target*/) {
  const Clue& clue = *inference.clue;
  if (clue.kind != Clue::Kind::statement || clue.is_plain_sum ||
      clue.equation().kind != Equation::Kind::zero)
    return;
  const Equation equation = inference.known.reduced(clue.equation());
  const std::vector<int> unknowns = variables_in(equation.terms);
  if (unknowns.size() != 1 || !is_linear(equation.terms)) return;
  const Values values = solutions_of(inference.setup, equation, unknowns[0]);
  if (values.empty()) {
    inference.step.contradiction = true;
    inference.finish(inference.opening() + ", but that does not divide exactly.");
    return;
  }
  const std::string claim = inference.conclude(unknowns[0], values);
  const std::string opening = inference.opening();
  inference.finish(opening.ends_with(claim)
                       ? opening + "."
                       : opening +
                             (opening.starts_with(inference.name(unknowns[0]) + " is ")
                                  ? ", which is " + number_text(values.low)
                                  : ", so " + claim) +
                             ".");
}

}  // namespace

const Rule known_row_rule{"known-row", 1, "Enough is known there to work the number out.",
                          Rule::Reach::clue, find_known_row};

}  // namespace sendmore::explaining

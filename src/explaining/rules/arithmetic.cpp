// A column with at most one unknown digit is added up.
#include "explaining/rules/rules.hpp"
#include "solving/lower/calculator.hpp"

namespace sendmore::explaining {
namespace {

void check_known(Inference& inference, const Equation& equation) {
  const Clue& clue = *inference.clue;
  if (clue.kind == Clue::Kind::condition) {
    if (inference.known.is_open(clue)) return;
    Assignment digits(inference.setup.symbols());
    for (const int symbol : clue.leaves)
      digits[symbol] = static_cast<Digit>(inference.known[symbol].low);
    const model::Puzzle& puzzle = inference.setup.puzzle;
    if (lower::Calculator(puzzle).holds(puzzle.relations[clue.given.relation], digits)) return;
  } else if (allows(equation, {constant_of(equation.terms), constant_of(equation.terms)})) {
    return;
  }
  inference.step.contradiction = true;
  inference.finish(inference.opening() + (clue.kind == Clue::Kind::condition
                                              ? " is false with these digits."
                                              : ", which is false."));
}

// This gives the carries that the column can send on, with the digits that it has left.
std::string carry_out_of(Inference& inference, const Unknowns& unknowns, int variable,
                         const Values& values) {
  const int carry = inference.clue->carry_out;
  const Wide factor = variable == none ? 0 : coefficient_of(unknowns.equation.terms, variable);
  const Values left = variable == none ? Values::of(0) : meet(values, inference.known[variable]);
  if (carry == none || carry == variable || inference.known.knows(carry) || !left.single())
    return {};
  const Wide total = constant_of(unknowns.equation.terms) + (factor * left.low);
  return inference.conclude(carry,
                            Values::of(static_cast<std::int64_t>(total / inference.setup.base())));
}

void find_arithmetic(Inference& inference, Target& /*target*/) {
  const Clue& clue = *inference.clue;
  const Equation ending = last_digit_of(inference.known, clue);
  const std::vector<int> open = variables_in(ending.terms);
  if (open.size() > 1 || !is_linear(ending.terms)) return;
  if (open.empty()) check_known(inference, ending);
  if (inference.tells_anything() ||
      (clue.kind == Clue::Kind::statement && clue.equation().kind != Equation::Kind::multiple))
    return;
  const int variable = open.empty() ? none : open[0];
  const Unknowns unknowns(inference.known, clue.equation());
  // Any other multiple takes a look through its times table.
  const bool in_table = variable != none && ending.kind == Equation::Kind::multiple &&
                        magnitude(coefficient_of(ending.terms, variable)) > 2 &&
                        clue.kind != Clue::Kind::statement;
  if (in_table || !unknowns.linear ||
      unknowns.count() > size_of(open) + (clue.carry_out == none ? 0 : 1))
    return;
  const Values values =
      variable == none ? Values::of(0) : solutions_of(inference.setup, ending, variable);
  if (values.empty()) {
    inference.step.contradiction = true;
    inference.finish(inference.opening() + ", which no digit can meet.");
    return;
  }
  const std::string claim = variable == none ? "" : inference.conclude(variable, values);
  // If a last sentence picks the digit, the carry has to come after that.
  const bool carry_comes_last = inference.has_last_words();
  const std::string carried = carry_out_of(inference, unknowns, variable, values);
  if (!inference.tells_anything()) return;
  const std::string opening = inference.opening();
  if (clue.kind == Clue::Kind::column && clue.left.empty() && variable == clue.carry_in &&
      carried.empty()) {
    inference.finish("Only a carry reaches " + clue.label + ", so " +
                     Inference(inference.known, none).claim(variable, values) + ".");
    return;
  }
  if (clue.kind == Clue::Kind::statement &&
      claim.starts_with(inference.name(variable) + " is a multiple")) {
    inference.finish("We know that " + claim + ".");
    return;
  }
  const std::string claims =
      joined_claims({opening.ends_with(claim) ? "" : claim, carry_comes_last ? "" : carried});
  inference.finish(opening + (claims.empty() ? "" : ", so " + claims) + ".");
  std::string& text = inference.step.text;
  if (carry_comes_last && !carried.empty())
    text.insert(std::min(text.size(), text.rfind(" But ")), " Then " + carried + ".");
}

}  // namespace

const Rule arithmetic_rule{"arithmetic", 1, "Enough is known there to simply work it out.",
                           Rule::Reach::clue, find_arithmetic};

}  // namespace sendmore::explaining

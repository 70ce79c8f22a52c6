// A number and its digit sum differ by a multiple of 9. If the letters use up the digits, their
// total can be taken off as well.
#include "explaining/rules/rules.hpp"

namespace sendmore::explaining {
namespace {

void prepare_casting_out(Setup& setup) {
  const int nine = setup.base() - 1;
  for (int id = 0, given = size_of(setup.clues); id < given && nine > 1; ++id) {
    const Clue statement = setup.clues[id];
    if (!statement.is_plain_sum) continue;
    Polynomial terms;
    for (const Term& term : statement.equation().terms) {
      const bool is_number = !is_constant(term) && setup.is_number(term.factors[0]);
      if (!is_number) terms.push_back(term);
      for (const model::Cell cell :
           is_number ? setup.variables[term.factors[0]].cells : std::vector<model::Cell>())
        terms.push_back(cell.is_symbol() ? term_of(term.coefficient, cell.symbol())
                                         : term_of(term.coefficient * cell.digit()));
    }
    Clue clue = clue_from(modulo({collected(terms)}, nine));
    clue.given = {proof::Given::Origin::relation, statement.given.relation, clue.equation()};
    clue.cells = statement.cells;
    clue.rule = "casting-out";
    setup.add(std::move(clue));
  }
}

// It is useful if few letters are left, or if they cannot meet it at all.
bool is_telling(const Unknowns& unknowns) {
  constexpr std::size_t most_letters = 3;
  Wide factor = unknowns.equation.modulus;
  for (const Term& term : unknowns.equation.terms)
    factor = is_constant(term) ? factor : common_divisor(factor, term.coefficient);
  return !unknowns.equation.terms.empty() && (unknowns.symbols.size() <= most_letters ||
                                              constant_of(unknowns.equation.terms) % factor != 0);
}

void find_casting_out(Inference& inference, Target& target) {
  const Setup& setup = inference.setup;
  for (int id = 0; id < size_of(setup.clues); ++id) {
    const Clue& sums = setup.clues[id];
    if (sums.rule != "casting-out" || !target.takes_other(id) ||
        inference.known.clue(derived_id(id, id)) != nullptr || !inference.known.is_open(sums))
      continue;
    for (const int times : {0, -1, 1, -2, 2}) {
      if (times != 0 && setup.all_digits == none) break;
      const Polynomial total =
          times == 0 ? Polynomial() : setup.clues[setup.all_digits].equation().terms;
      const Unknowns left(inference.known, modulo({plus(sums.equation().terms, total, times)},
                                                  sums.equation().modulus));
      if (!is_telling(left)) continue;
      const std::string nine = number_text(sums.equation().modulus);
      inference.clues = times == 0 ? std::vector{id} : std::vector{id, setup.all_digits};
      inference.step.where = "the digit sums";
      inference.finish("The digit sums of the two sides differ by a multiple of " + nine +
                       (times == 0 ? ", so "
                                   : ". All the digits are used, and they add up to " +
                                         number_text(-constant_of(total)) + ". So ") +
                       inference.formula(left.equation) + ".");
      inference.derived = {derived_id(id, id), clue_from(left.equation)};
      inference.derived->second.label = inference.step.where;
      target.other = id;
      return;
    }
  }
}

}  // namespace

const Rule casting_out_rule{"casting-out",
                            8,
                            "Compare the digit sums of the two sides, as in casting out nines.",
                            Rule::Reach::puzzle,
                            find_casting_out,
                            prepare_casting_out};

}  // namespace sendmore::explaining

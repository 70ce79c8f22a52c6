// If a number divides all the terms but one, it says what that one can be. For 2 this is odd and
// even, and for a prime under a square it divides the root.
#include "explaining/rules/rules.hpp"

namespace sendmore::explaining {
namespace {

Wide shared_factor(const Equation& equation, const Term* without) {
  Wide factor = equation.modulus;
  for (const Term& term : equation.terms) {
    if (&term != without && !is_constant(term)) factor = common_divisor(factor, term.coefficient);
  }
  return factor;
}

void divide_root(Inference& inference, const Equation& equation, int root, Wide factor) {
  std::int64_t primes = 1;
  for (const std::int64_t prime :
       prime_factors(common_divisor(factor, constant_of(equation.terms))))
    primes *= prime;
  const std::string claim = primes == 1 ? "" : inference.conclude(root, with_residue(0, primes));
  if (!claim.empty())
    inference.finish(inference.opening() + ". That is a multiple of " + number_text(primes) +
                     ", so " + claim + ".");
}

std::string multiples_reason(const Inference& inference, const Equation& equation, const Term& own,
                             Wide factor) {
  if (equation.terms.size() > 2 || constant_of(equation.terms) != 0)
    return "The other unknowns come in multiples of " + number_text(factor);
  return "That makes " + inference.sum_text({{magnitude(own.coefficient), own.factors}}) +
         " a multiple of " + number_text(factor);
}

// A prime divides one of two factors, so it divides the second if it cannot divide the first.
bool divide_factor(Inference& inference) {
  const std::optional<PrimeSplit> split = prime_split_of(inference.known, *inference.clue);
  if (!split) return false;
  const Values multiples = with_residue(0, split->prime);
  for (const auto& [first, second] :
       {std::pair(split->first, split->second), std::pair(split->second, split->first)}) {
    if (!meet(inference.known[first], multiples).empty()) continue;
    const std::string claim = inference.conclude(second, multiples);
    inference.finish(prime_reason(inference, *split) + " It cannot divide " +
                     inference.name(first) + ", so " + claim + ".");
    return true;
  }
  return false;
}

void find_parity(Inference& inference, Target& target) {
  constexpr std::int64_t largest_factor = 100'000;
  const Clue& clue = *inference.clue;
  if (clue.kind == Clue::Kind::condition || clue.equation().kind == Equation::Kind::not_negative)
    return;
  if (divide_factor(inference)) return;
  const Equation equation = inference.known.reduced(clue.equation());
  if (variables_in(equation.terms).size() < 2) return;
  if (const Wide all = shared_factor(equation, nullptr); constant_of(equation.terms) % all != 0) {
    inference.step.contradiction = true;
    inference.finish(inference.opening() +
                     (all % 2 == 0 && constant_of(equation.terms) % 2 != 0
                          ? ", but one side is odd and the other even."
                          : ", but only one side can be a multiple of " + number_text(all) + "."));
    return;
  }
  for (const Term& term : equation.terms) {
    const int variable = term.factors[0];
    const Wide factor = shared_factor(equation, &term);
    if (is_constant(term) || factor < 2 || factor > largest_factor || variable == clue.carry_out ||
        !target.takes(variable))
      continue;
    if (!is_linear(term)) {
      if (variables_in({term}).size() == 1 && magnitude(term.coefficient) == 1)
        divide_root(inference, equation, variable, factor);
    } else if (factor != inference.setup.base() || clue.kind == Clue::Kind::statement) {
      const Values values = solutions_of(inference.setup,
                                         {{term, {constant_of(equation.terms)}},
                                          Equation::Kind::multiple,
                                          static_cast<std::int64_t>(factor)},
                                         variable);
      const std::string claim = inference.conclude(variable, values);
      const bool by_factor =
          factor > 2 && clue.kind == Clue::Kind::statement && magnitude(term.coefficient) > 1;
      if (!claim.empty())
        inference.finish(inference.opening() +
                         (by_factor
                              ? ". " + multiples_reason(inference, equation, term, factor) + ", so "
                              : ", so ") +
                         claim + ".");
    }
    if (!inference.tells_anything()) continue;
    target.variable = variable;
    return;
  }
}

}  // namespace

const Rule parity_rule{"parity", 3,
                       "Think about odd and even, or about what divides all but one of the terms.",
                       Rule::Reach::clue, find_parity};

}  // namespace sendmore::explaining

// A column with one unknown digit and an unknown carry leaves that digit a value or two for each
// carry. This is how a letter that stands above and below the line leaves 0 or 9 to another.
#include "explaining/rules/rules.hpp"
#include "explaining/setup/names.hpp"

namespace sendmore::explaining {
namespace {

void find_cancelling(Inference& inference, Target& /*target*/) {
  const Clue& clue = *inference.clue;
  if (clue.kind == Clue::Kind::condition || clue.equation().kind == Equation::Kind::not_negative)
    return;
  const Unknowns unknowns(inference.known, last_digit_of(inference.known, clue));
  if (!unknowns.linear || unknowns.symbols.size() != 1 || unknowns.carries.size() != 1 ||
      unknowns.count() != 2)
    return;
  const int symbol = unknowns.symbols[0];
  const int carry = unknowns.carries[0];
  const Values& carries = inference.known[carry];
  const Polynomial& terms = unknowns.equation.terms;
  if (carries.count() > 3 || carries.low < 0 || carries.high >= max_base ||
      magnitude(coefficient_of(terms, symbol)) > 2)
    return;
  DigitSet digits;
  DigitSet usable;
  for (const int value : carries.digits()) {
    Equation one = unknowns.equation;
    one.terms = {term_of(coefficient_of(terms, symbol), symbol),
                 {constant_of(terms) + (coefficient_of(terms, carry) * value)}};
    const DigitSet own =
        meet(solutions_of(inference.setup, one, symbol), {0, inference.setup.base() - 1}).digits();
    digits |= own;
    if (!(own & inference.known[symbol].digits()).empty()) usable |= DigitSet::of(value);
  }
  if (digits.empty()) return;
  std::string claim = inference.conclude(symbol, Values::of(digits));
  const bool carry_is_known = usable.single();
  if (claim.empty() && !carry_is_known) return;
  if (claim.empty()) claim = inference.claim(symbol, inference.known[symbol]);
  const bool cancels = cancelled_in(inference.known, clue) != none;
  inference.finish(inference.opening() +
                   (cancels ? ", so " + inference.formula(unknowns.equation) + ". So " : ", so ") +
                   claim + ".");
  if (carry_is_known)
    inference.step.text += " " + capitalised(inference.conclude(carry, Values::of(usable))) + ".";
}

}  // namespace

const Rule cancelling_rule{"cancelling", 2,
                           "Only one digit and a carry are open there, once a letter above and "
                           "below the line is cancelled.",
                           Rule::Reach::clue, find_cancelling};

}  // namespace sendmore::explaining

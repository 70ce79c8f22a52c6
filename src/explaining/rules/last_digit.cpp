// The last digit of a product has the primes of the base that its factors have, and a square can
// end in only a few digits.
#include "explaining/rules/rules.hpp"
#include "explaining/setup/names.hpp"

namespace sendmore::explaining {
namespace {

DigitSet multiples_below(int base, std::int64_t prime) {
  DigitSet digits;
  for (int digit = 0; digit < base; digit += static_cast<int>(prime)) digits |= DigitSet::of(digit);
  return digits;
}

// In base 10, X × Y ends in Y only if X is 1, Y is 0, Y is 5 and X is odd, or X is 6 and Y is even.
void product_ends_in_factor(Inference& inference, int other, int same) {
  const DigitSet others = inference.known[other].digits();
  const DigitSet fives = multiples_below(10, 5);
  if (inference.setup.base() != 10 || others.has(1)) return;
  const std::string opening = inference.opening() + ", and " + inference.name(other) + " is not 1";
  if ((inference.known[same].digits() & fives).empty()) {
    const std::string claims = joined_claims(
        {inference.conclude(other, Values::of(6)),
         inference.step.contradiction ? "" : inference.conclude(same, with_residue(0, 2))});
    if (!claims.empty())
      inference.finish(opening + ". As " + inference.name(same) + " is not 0 or 5, " + claims +
                       ".");
  } else if (!others.has(6)) {
    const std::string claim = inference.conclude(same, Values::of(fives));
    if (!claim.empty()) inference.finish(opening + " or 6. So " + claim + ".");
  } else if (const std::string claim =
                 inference.conclude(same, Values::of(fives | multiples_below(10, 2)));
             !claim.empty()) {
    inference.finish(opening + ". So " + claim + ".");
  }
}

void share_primes(Inference& inference, const Term& product, int last, DigitSet endings) {
  const int base = inference.setup.base();
  for (const std::int64_t prime : prime_factors(base)) {
    const DigitSet multiples = multiples_below(base, prime);
    const Values rest =
        prime == 2 ? with_residue(1, 2) : Values::of(DigitSet::below(base) - multiples);
    const Values own = with_residue(0, prime);
    std::string reason;
    std::vector<std::string> claims;
    for (const int factor : variables_in({product})) {
      if ((endings & multiples).empty()) {
        reason = last == none ? "" : inference.claim(last, rest);
        claims.push_back(inference.conclude(factor, rest));
      } else if (last != none && claims.empty() &&
                 (inference.known[factor].digits() - multiples).empty()) {
        reason = inference.claim(factor, own);
        claims.push_back(inference.conclude(last, own));
      }
    }
    if (!inference.tells_anything()) continue;
    inference.finish(inference.opening() + (reason.empty() ? "" : ". " + capitalised(reason)) +
                     ", so " + joined_claims(claims) + ".");
    return;
  }
}

void end_square(Inference& inference) {
  const Setup& setup = inference.setup;
  const Clue& clue = *inference.clue;
  if (!clue.rule.empty() ||
      setup.puzzle.relations[clue.given.relation].test != model::Test::square ||
      !setup.is_number(clue.left[0].factors[0]))
    return;
  DigitSet endings;
  for (int digit = 0; digit < setup.base(); ++digit)
    endings |= DigitSet::of(digit * digit % setup.base());
  const model::Cell last = setup.variables[clue.left[0].factors[0]].cells.back();
  const std::string claim =
      last.is_symbol() ? inference.conclude(last.symbol(), Values::of(endings)) : "";
  if (!claim.empty())
    inference.finish(setup.name(clue.left[0].factors[0]) + " is a square, so " + claim + ".");
}

void find_last_digit(Inference& inference, Target& /*target*/) {
  const Clue& clue = *inference.clue;
  const int base = inference.setup.base();
  if (clue.kind == Clue::Kind::statement) end_square(inference);
  if (clue.kind != Clue::Kind::column &&
      (clue.kind != Clue::Kind::ending || clue.equation().modulus != base))
    return;
  const Polynomial terms = modulo(inference.known.reduced(clue.equation()), base).terms;
  if (terms.empty() || terms.size() > 2 || is_linear(terms)) return;
  const bool product_first = !is_linear(terms[0]);
  const Term& product = terms[product_first ? 0 : 1];
  const Term result = terms.size() == 1 ? Term{0} : terms[product_first ? 1 : 0];
  const int last = result.factors[0];
  const std::vector<int> factors = variables_in({product});
  if (!is_linear(result) || magnitude(product.coefficient) != 1 || factors.size() != 2 ||
      product.factors[2] != none)
    return;
  if (last != none &&
      (result.coefficient != -product.coefficient || !inference.setup.is_symbol(last)))
    return;
  if (last == factors[0] || last == factors[1]) {
    product_ends_in_factor(inference, factors[last == factors[0] ? 1 : 0], last);
  } else {
    share_primes(inference, product, last,
                 last == none ? DigitSet::of(static_cast<int>(
                                    residue(-result.coefficient * product.coefficient, base)))
                              : inference.known[last].digits());
  }
}

}  // namespace

const Rule last_digit_rule{"last-digit", 3, "Think about which digits the product can end in.",
                           Rule::Reach::clue, find_last_digit};

}  // namespace sendmore::explaining

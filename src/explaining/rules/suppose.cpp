// A supposition is followed until it fails. The planner says what to suppose, and plays it out.
#include "explaining/rules/rules.hpp"

namespace sendmore::explaining {

std::optional<PrimeSplit> prime_split_of(const Knowledge& known, const Clue& clue) {
  // A smaller prime leaves too many multiples to be of use.
  constexpr std::int64_t least_prime = 7;
  if (clue.kind != Clue::Kind::statement || clue.equation().kind != Equation::Kind::zero)
    return std::nullopt;
  const Polynomial terms = known.reduced(clue.equation()).terms;
  if (terms.size() != 2) return std::nullopt;
  for (const auto& [product, rest] :
       {std::pair(terms[0], terms[1]), std::pair(terms[1], terms[0])}) {
    const std::vector<int> factors = variables_in({product});
    const std::vector<std::int64_t> primes = prime_factors(rest.coefficient);
    if (factors.size() != 2 || product.factors[2] != none || primes.empty() ||
        primes.back() < least_prime || product.coefficient % primes.back() == 0)
      continue;
    const auto is_multiple = [&](int factor) {
      return meet(known[factor], with_residue(0, primes.back())) == known[factor];
    };
    if (!is_multiple(factors[0]) && !is_multiple(factors[1]))
      return PrimeSplit{primes.back(), factors[0], factors[1]};
  }
  return std::nullopt;
}

std::string prime_reason(const Inference& inference, const PrimeSplit& split) {
  return inference.opening() + ". The prime " + number_text(split.prime) +
         " divides that, so it divides " + inference.name(split.first) + " or " +
         inference.name(split.second) + ".";
}

const Rule suppose_rule{
    "suppose", 4,
    "No rule applies now. Suppose one of the values, and follow it until something fails.",
    Rule::Reach::planned};

}  // namespace sendmore::explaining

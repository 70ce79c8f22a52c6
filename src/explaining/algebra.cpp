#include "explaining/algebra.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sendmore::explaining {
namespace {

// No variable passes this, and the difference of two such numbers still fits.
constexpr std::int64_t furthest_value = 4'000'000'000'000'000'000;

std::int64_t within_reach(Wide value) {
  return static_cast<std::int64_t>(std::clamp<Wide>(value, -furthest_value, furthest_value));
}

}  // namespace

Wide common_divisor(Wide a, Wide b) {
  while (b != 0) a = std::exchange(b, a % b);
  return magnitude(a);
}

Wide quotient_below(Wide a, Wide b) { return (a / b) - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0); }

Wide residue(Wide value, std::int64_t modulus) {
  // Dividing wide numbers is slow, and nearly all are small.
  if (magnitude(value) < furthest_value)
    return floor_mod(static_cast<std::int64_t>(value), modulus);
  return floor_mod(static_cast<std::int64_t>(value % modulus), modulus);
}

Wide root_below(Wide value, int degree) {
  if (degree == 1 || value <= 0) return value;
  const auto power = [degree](Wide root) { return degree == 2 ? root * root : root * root * root; };
  Wide low = 0;
  Wide high = 1;
  while (power(high) <= value) high *= 2;
  while (high - low > 1) {
    const Wide middle = (low + high) / 2;
    (power(middle) <= value ? low : high) = middle;
  }
  return low;
}

std::vector<std::int64_t> prime_factors(Wide value) {
  // Nobody would find a larger factor by hand.
  constexpr std::int64_t largest_tried = 1000;
  std::vector<std::int64_t> primes;
  value = magnitude(value);
  for (std::int64_t prime = 2; prime <= largest_tried && value > 1; ++prime) {
    if (value % prime == 0) primes.push_back(prime);
    while (value % prime == 0) value /= prime;
  }
  return primes;
}

Term term_of(Wide coefficient, int variable, int second) {
  return {coefficient, {std::max(variable, second), std::min(variable, second), none}};
}

bool is_linear(const Polynomial& terms) {
  return std::ranges::all_of(terms, [](const Term& term) { return is_linear(term); });
}

int power_in(const Term& term, int variable) {
  return static_cast<int>(std::ranges::count(term.factors, variable));
}

void multiply(Term& term, int variable) {
  for (int& factor : term.factors) {
    if (factor < variable) std::swap(factor, variable);
  }
}

Polynomial collected(Polynomial terms) {
  std::ranges::sort(terms, std::greater(), &Term::factors);
  std::size_t kept = 0;
  for (const Term& term : terms) {
    if (kept > 0 && terms[kept - 1].factors == term.factors) {
      terms[kept - 1].coefficient += term.coefficient;
    } else {
      terms[kept++] = term;
    }
  }
  terms.resize(kept);
  std::erase_if(terms, [](const Term& term) { return term.coefficient == 0; });
  return terms;
}

Polynomial scaled(Polynomial terms, Wide factor) {
  for (Term& term : terms) term.coefficient *= factor;
  return terms;
}

Polynomial plus(Polynomial terms, const Polynomial& more, Wide factor) {
  for (const Term& term : more) terms.push_back({term.coefficient * factor, term.factors});
  return collected(std::move(terms));
}

Equation modulo(Equation equation, std::int64_t modulus) {
  for (Term& term : equation.terms) {
    const Wide rest = residue(magnitude(term.coefficient), modulus);
    const Wide nearest = 2 * rest > modulus && !is_constant(term) ? rest - modulus : rest;
    term.coefficient = term.coefficient < 0 ? -nearest : nearest;
  }
  std::erase_if(equation.terms, [](const Term& term) { return term.coefficient == 0; });
  return {std::move(equation.terms), Equation::Kind::multiple, modulus};
}

Wide constant_of(const Polynomial& terms) { return coefficient_of(terms, none); }

Wide coefficient_of(const Polynomial& terms, int variable) {
  Wide total = 0;
  for (const Term& term : terms)
    total += term.factors[0] == variable && is_linear(term) ? term.coefficient : 0;
  return total;
}

std::vector<int> variables_in(const Polynomial& terms) {
  std::vector<int> variables;
  for (const Term& term : terms) {
    for (const int factor : term.factors) {
      const auto at = std::ranges::lower_bound(variables, factor);
      if (factor != none && (at == variables.end() || *at != factor)) variables.insert(at, factor);
    }
  }
  return variables;
}

// Only a carry can be negative, and it is never one of several factors.
Span span_of(const Term& term, std::span<const Values> values) {
  Span span{term.coefficient, term.coefficient};
  for (const int factor : term.factors) {
    if (factor == none) break;
    span = {span.low * values[factor].low, span.high * values[factor].high};
  }
  return term.coefficient < 0 ? Span{span.high, span.low} : span;
}

bool allows(const Equation& equation, Span total) {
  if (equation.kind == Equation::Kind::multiple)
    return total.low != total.high || residue(total.low, equation.modulus) == 0;
  return total.high >= 0 && (equation.kind == Equation::Kind::not_negative || total.low <= 0);
}

Values meet(const Values& a, const Values& b) {
  if (a.step < b.step) return meet(b, a);
  Values both{std::max(a.low, b.low), std::min(a.high, b.high), a.step, a.missing | b.missing};
  if (both.empty()) return {};
  both.low += floor_mod(a.low - both.low, a.step);
  for (std::int64_t tries = 0; (both.low - b.low) % b.step != 0; both.low += a.step) {
    if (++tries > b.step || both.low > both.high) return {};
  }
  both.step = within_reach(Wide{a.step} / common_divisor(a.step, b.step) * b.step);
  if (both.empty()) return {};
  both.high -= (both.high - both.low) % both.step;
  if (both.low < 0 || both.high >= max_base)
    return {both.low, both.high, both.single() ? 1 : both.step};
  if (both.step == 1) return Values::of(both.digits());
  DigitSet digits;
  for (std::int64_t value = both.low; value <= both.high; value += both.step)
    digits |= DigitSet::of(static_cast<int>(value));
  return Values::of(digits - both.missing);
}

Values at_least(Wide low) { return {within_reach(low), furthest_value}; }

Values at_most(Wide high) { return {-furthest_value, within_reach(high)}; }

Values with_residue(std::int64_t residue, std::int64_t modulus) {
  return {residue - (furthest_value / modulus * modulus), furthest_value, modulus};
}

}  // namespace sendmore::explaining

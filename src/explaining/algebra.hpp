#pragma once

#include <span>

#include "explaining/proof/proof.hpp"

// This is the little algebra that the rules share.
namespace sendmore::explaining {

using model::none;
using proof::Equation;
using proof::Fact;
using proof::Polynomial;
using proof::Term;
using proof::Values;
using proof::Wide;

struct Span {
  Wide low = 0;
  Wide high = 0;
};

inline Wide magnitude(Wide value) { return value < 0 ? -value : value; }
Wide common_divisor(Wide a, Wide b);
// These round down and up, whatever the signs.
Wide quotient_below(Wide a, Wide b);
inline Wide quotient_above(Wide a, Wide b) { return -quotient_below(-a, b); }
// It lies in 0..modulus-1.
Wide residue(Wide value, std::int64_t modulus);
// This is the greatest whole number whose power does not pass the value.
Wide root_below(Wide value, int degree);
std::vector<std::int64_t> prime_factors(Wide value);

Term term_of(Wide coefficient, int variable = none, int second = none);
inline bool is_constant(const Term& term) { return term.factors[0] == none; }
inline bool is_linear(const Term& term) { return term.factors[1] == none; }
bool is_linear(const Polynomial& terms);
int power_in(const Term& term, int variable);
// The term must have room for it.
void multiply(Term& term, int variable);

// This adds like terms, and sorts them so that any constant is last.
Polynomial collected(Polynomial terms);
Polynomial scaled(Polynomial terms, Wide factor);
Polynomial plus(Polynomial terms, const Polynomial& more, Wide factor = 1);
// The coefficients are brought as near to 0 as they can be.
Equation modulo(Equation equation, std::int64_t modulus);

Wide constant_of(const Polynomial& terms);
Wide coefficient_of(const Polynomial& terms, int variable);
// They come in rising order, each once.
std::vector<int> variables_in(const Polynomial& terms);

Span span_of(const Term& term, std::span<const Values> values);
bool allows(const Equation& equation, Span total);

Values meet(const Values& a, const Values& b);
// These make values that reach as far as any variable can.
Values at_least(Wide low);
Values at_most(Wide high);
Values with_residue(std::int64_t residue, std::int64_t modulus);

}  // namespace sendmore::explaining

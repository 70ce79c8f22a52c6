#pragma once

#include <optional>

#include "core/model/puzzle.hpp"

namespace sendmore::lower {

struct Monomial {
  std::int64_t coefficient = 1;  // It is 1 or -1; a constant is a word like any other.
  std::vector<int> words;        // These are its factors; a word is repeated for a power.
};

using Polynomial = std::vector<Monomial>;

// This multiplies an equation out and clears its denominators. The polynomial is 0 for every
// solution, and can be 0 elsewhere too, where a divisor is. There is none if the equation has other
// operations than + - × / and small whole powers, or if the polynomial would be large.
std::optional<Polynomial> as_polynomial(const model::Puzzle& puzzle,
                                        const model::Relation& relation);

// This gives the value of a word node that is written out, if it is below 2^31.
std::optional<std::int64_t> small_constant(const model::Puzzle& puzzle, int node);

}  // namespace sendmore::lower

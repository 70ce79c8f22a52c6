#pragma once

#include <optional>

#include "core/model/puzzle.hpp"

namespace sendmore::lower {

struct Monomial {
  std::int64_t coefficient = 1;  // 1 or -1; a constant is a word like any other.
  std::vector<int> words;        // Its factors; a word is repeated for a power.
};

using Polynomial = std::vector<Monomial>;

// An equation multiplied out, with its denominators cleared, as a polynomial that is 0 for every
// solution. It can be 0 elsewhere too, where a divisor is. Nothing if the equation has other
// operations than + - × / and small whole powers, or if the polynomial would be large.
std::optional<Polynomial> as_polynomial(const model::Puzzle& puzzle,
                                        const model::Relation& relation);

// The value of a word node that is written out, if it is below 2^31.
std::optional<std::int64_t> small_constant(const model::Puzzle& puzzle, int node);

}  // namespace sendmore::lower

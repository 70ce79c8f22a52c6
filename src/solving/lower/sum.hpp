#pragma once

#include <optional>

#include "core/model/puzzle.hpp"

namespace sendmore::lower {

struct Term {
  int word = 0;
  std::int64_t factor = 0;
};

// The equation Σ factor × word = 0: brackets opened, everything moved to the left.
using Sum = std::vector<Term>;

// The relation as a sum, if it is an equation with only +, - and multiples by small constants.
// Factors stay below 2^32, so no column of any puzzle within the limits can overflow 64 bits.
std::optional<Sum> as_sum(const model::Puzzle& puzzle, const model::Relation& relation);

}  // namespace sendmore::lower

#pragma once

#include <optional>

#include "core/model/puzzle.hpp"

namespace sendmore::lower {

struct ScaledWord {
  int word = 0;
  std::int64_t factor = 0;
  int shift = 0;  // The word stands this many places to the left. `as_sum` leaves it at 0.
};

// A sum is the equation Σ factor × word = 0, with brackets opened and everything on the left.
using Sum = std::vector<ScaledWord>;

// A relation is a sum if it is an equation with only +, - and multiples by small constants. Factors
// stay below 2^32, so no column of any puzzle within the limits can overflow 64 bits.
std::optional<Sum> as_sum(const model::Puzzle& puzzle, const model::Relation& relation);

// This turns a factor of the base into a shift, as a partial product is written on paper.
Sum with_shifts(Sum sum, int base);

// A placed cell is one digit of a term, as it counts in its column.
struct PlacedCell {
  int index = 0;  // It indexes `Puzzle::cells`.
  int term = 0;
  std::int64_t factor = 0;
};
using SumColumn = std::vector<PlacedCell>;

// The columns come from the units up, each with its cells in the order of the terms.
std::vector<SumColumn> set_in_columns(std::span<const model::Word> words, const Sum& sum);

}  // namespace sendmore::lower

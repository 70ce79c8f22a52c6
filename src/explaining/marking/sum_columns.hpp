#pragma once

#include "solving/lower/sum.hpp"

namespace sendmore::marking {

// One digit of a term, as it counts in its column.
struct PlacedCell {
  int index = 0;  // In `Puzzle::cells`.
  std::int64_t factor = 0;
};
using SumColumn = std::vector<PlacedCell>;

// From the units up, each in the order of the terms. A term times the base stands one place further
// left, as a partial product does.
std::vector<SumColumn> set_in_columns(const model::Puzzle& puzzle, const lower::Sum& sum);

}  // namespace sendmore::marking

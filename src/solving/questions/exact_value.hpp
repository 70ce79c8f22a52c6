#pragma once

#include "core/exact.hpp"
#include "solving/lower/big_calculator.hpp"
#include "solving/lower/calculator.hpp"

namespace sendmore::solving {

// The arithmetic keeps to 64 bits wherever they are enough.
inline Exact exact_value(const model::Puzzle& puzzle, lower::Calculator& calculator,
                         model::Expression expression, AssignmentView digits) {
  const auto small = calculator.small_value(expression, digits);
  if (!small) return lower::big_value(puzzle, expression, digits);
  return small->below == 1 ? Exact(small->above) : Exact(small->above) / Exact(small->below);
}

}  // namespace sendmore::solving

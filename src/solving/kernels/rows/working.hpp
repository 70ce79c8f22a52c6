#pragma once

#include <optional>

#include "solving/lower/problem.hpp"

namespace sendmore::kernels {

// A line has a row's cells from the units up, and a 0 in each place beyond them.
using Line = std::vector<model::Cell>;

// A long multiplication and a long division are one working: total = top × multiplier + remainder.
// Read from the bottom up, what is left at each step of a division is the total so far.
struct Working {
  // The products below this place are added, and the total so far is shown from the place `from`.
  struct Subtotal {
    int end = 0;
    int from = 0;
    Line line;
  };

  Line top;  // It has at least one 0 at its end, and the products are as long.
  Line multiplier;
  std::vector<Line> products;       // There is one for each place of the multiplier.
  Line remainder;                   // It is as long as the subtotals.
  std::vector<Subtotal> subtotals;  // The last is the total.
  Line zeros;                       // These cells stand for the shift of a row.
  std::vector<int> other_relations;
};

// There is none unless the puzzle's drawing is such a working, and has all the open symbols.
std::optional<Working> working_of(const lower::Problem& problem);

}  // namespace sendmore::kernels

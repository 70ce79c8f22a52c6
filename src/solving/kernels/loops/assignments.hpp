#pragma once

#include "solving/lower/problem.hpp"

namespace sendmore::kernels {

// This appends the digits of each assignment of the symbols in which no letter has a digit that is
// taken, and gives their number. `row` has the digits of the first few.
inline int list_assignments(const model::Puzzle& puzzle, const Domains& domains,
                            std::span<const int> symbols, DigitSet taken, std::vector<Digit>& rows,
                            std::vector<Digit>& row) {
  if (symbols.empty()) return 1;
  const bool is_distinct = puzzle.distinct(symbols[0]);
  const DigitSet digits = domains[symbols[0]] - (is_distinct ? taken : DigitSet());
  int count = 0;
  for (const int digit : digits) {
    row.push_back(static_cast<Digit>(digit));
    if (symbols.size() == 1) {
      rows.insert(rows.end(), row.begin(), row.end());
      ++count;
    } else {
      count += list_assignments(puzzle, domains, symbols.subspan(1),
                                is_distinct ? taken | DigitSet::of(digit) : taken, rows, row);
    }
    row.pop_back();
  }
  return count;
}

}  // namespace sendmore::kernels

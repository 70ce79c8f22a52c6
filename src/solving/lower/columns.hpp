#pragma once

#include "solving/lower/problem.hpp"

namespace sendmore::lower {

struct Entry {
  int symbol = 0;
  std::int64_t coefficient = 0;  // It is never 0.
};

struct Column {
  int first = 0;  // Its entries are `first` up to `end`.
  int end = 0;
  std::int64_t constant = 0;
};

struct Range {
  std::int64_t low = 0;
  std::int64_t high = 0;

  [[nodiscard]] bool has(std::int64_t value) const { return value >= low && value <= high; }
  [[nodiscard]] std::int64_t size() const { return high - low + 1; }
};

// The system has a problem's sums, column by column from the units up. Column j says
//
//     carry[j] + constant + Σ coefficient × digit = base × carry[j + 1]
//
// One sum follows another, with a carry of exactly 0 between them and at both ends. The numbers
// stay small however long the words are.
struct ColumnSystem {
  int base = 0;
  std::vector<Entry> entries;
  std::vector<Column> columns;
  std::vector<Range> carries;  // There is one more than columns. An empty one means no solution.

  [[nodiscard]] std::span<const Entry> entries_of(int column) const {
    return std::span(entries).subspan(columns[column].first,
                                      columns[column].end - columns[column].first);
  }
  // The total is the left side of a column's equation, without the carry.
  [[nodiscard]] std::int64_t total(int column, AssignmentView digits) const {
    std::int64_t sum = columns[column].constant;
    for (const Entry& entry : entries_of(column)) sum += entry.coefficient * digits[entry.symbol];
    return sum;
  }
  // The count starts at the units. In a solution, all the columns hold.
  [[nodiscard]] int columns_that_hold(AssignmentView digits) const;
};

inline Range range_of(std::int64_t coefficient, DigitSet domain) {
  const std::int64_t a = coefficient * domain.lowest();
  const std::int64_t b = coefficient * domain.highest();
  return {std::min(a, b), std::max(a, b)};
}

Range column_range(const ColumnSystem& system, int column, const Domains& domains);

ColumnSystem make_columns(const Problem& problem);

// These narrow carries and domains by the bounds of each column, or of one, and return false if
// nothing can fit. That finds M = 1 in SEND + MORE = MONEY.
bool narrow_by_bounds(ColumnSystem& system, Domains& domains);
bool narrow_column(ColumnSystem& system, int column, Domains& domains);

}  // namespace sendmore::lower

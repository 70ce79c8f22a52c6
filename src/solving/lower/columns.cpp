#include "solving/lower/columns.hpp"

namespace sendmore::lower {
namespace {

Range overlap(Range a, Range b) { return {std::max(a.low, b.low), std::min(a.high, b.high)}; }

Range carry_out(Range total, Range carry_in, int base) {
  return {ceil_div(total.low + carry_in.low, base), floor_div(total.high + carry_in.high, base)};
}

// `coefficients` is all zero before and after.
void append_columns(ColumnSystem& system, Sum terms, const Problem& problem,
                    std::vector<std::int64_t>& coefficients) {
  const auto length = [&](const ScaledWord& term) {
    return problem.puzzle->words[term.word].length;
  };
  std::ranges::sort(terms, std::greater(), length);
  std::vector<int> touched;
  for (const SumColumn& cells : set_in_columns(problem.puzzle->words, terms)) {
    Column column{.first = size_of(system.entries)};
    for (const PlacedCell& placed : cells) {
      const model::Cell cell = problem.puzzle->cells[placed.index];
      if (problem.is_open(cell)) {
        touched.push_back(cell.symbol());
        coefficients[cell.symbol()] += placed.factor;
      } else {
        column.constant += placed.factor * cell.digit_in(problem.known);
      }
    }
    for (const int symbol : touched) {
      if (coefficients[symbol] != 0) system.entries.push_back({symbol, coefficients[symbol]});
      coefficients[symbol] = 0;
    }
    touched.clear();
    column.end = size_of(system.entries);
    system.columns.push_back(column);
    // An impossible range is kept from spreading, where it could grow without bound.
    const Range in = system.carries.back().size() > 0 ? system.carries.back() : Range();
    const Range total = column_range(system, size_of(system.columns) - 1, problem.domains);
    system.carries.push_back(carry_out(total, in, system.base));
  }
  system.carries.back() = overlap(system.carries.back(), {0, 0});
}

}  // namespace

Range column_range(const ColumnSystem& system, int column, const Domains& domains) {
  Range total{system.columns[column].constant, system.columns[column].constant};
  for (const Entry& entry : system.entries_of(column)) {
    const Range term = range_of(entry.coefficient, domains[entry.symbol]);
    total = {total.low + term.low, total.high + term.high};
  }
  return total;
}

int ColumnSystem::columns_that_hold(AssignmentView digits) const {
  std::int64_t carry = 0;
  for (int column = 0; column < size_of(columns); ++column) {
    const std::int64_t sum = carry + total(column, digits);
    carry = sum / base;
    if (sum % base != 0 || !carries[column + 1].has(carry)) return column;
  }
  return size_of(columns);
}

ColumnSystem make_columns(const Problem& problem) {
  ColumnSystem system;
  system.base = problem.base();
  system.carries = {Range()};
  std::vector<std::int64_t> coefficients(problem.domains.size());
  for (const Sum& sum : problem.sums) append_columns(system, sum, problem, coefficients);
  return system;
}

bool narrow_column(ColumnSystem& system, int column, Domains& domains) {
  const Range total = column_range(system, column, domains);
  Range& in = system.carries[column];
  Range& out = system.carries[column + 1];
  out = overlap(out, carry_out(total, in, system.base));
  if (out.size() <= 0) return false;
  in = overlap(in, {(system.base * out.low) - total.high, (system.base * out.high) - total.low});
  if (in.size() <= 0) return false;
  const Range needed{(system.base * out.low) - in.high, (system.base * out.high) - in.low};
  for (const auto [symbol, coefficient] : system.entries_of(column)) {
    const Range term = range_of(coefficient, domains[symbol]);
    Range room{needed.low - (total.high - term.high), needed.high - (total.low - term.low)};
    if (coefficient < 0) std::swap(room.low, room.high);
    domains[symbol] &=
        DigitSet::between(ceil_div(room.low, coefficient), floor_div(room.high, coefficient));
    if (domains[symbol].empty()) return false;
  }
  return true;
}

bool narrow_by_bounds(ColumnSystem& system, Domains& domains) {
  // Bounds come from the top, so each pass runs downwards. Later passes seldom find more.
  constexpr int passes = 3;
  for (int pass = 0; pass < passes; ++pass) {
    for (int column = size_of(system.columns) - 1; column >= 0; --column) {
      if (!narrow_column(system, column, domains)) return false;
    }
  }
  return true;
}

}  // namespace sendmore::lower

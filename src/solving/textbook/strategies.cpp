#include "solving/textbook/strategies.hpp"

namespace sendmore::textbook {

std::string refusal(const Strategy& strategy, const lower::Problem& problem) {
  if (strategy.space == Space::distinct_complete && problem.puzzle->rules.repeat_digits) {
    return "it tries only distinct digits, and here letters may share one";
  }
  if (strategy.space != Space::distinct_partial) return {};
  if (problem.blanks_must_differ()) return "it cannot keep blanks apart from letters";
  if (!problem.only_sums())
    return "it works on the columns of sums, and this puzzle has other relations";
  constexpr int most_carries = 63;  // A carry's domain is a DigitSet, which is one 64-bit word.
  const lower::ColumnSystem system = lower::make_columns(problem);
  for (int column = 0; strategy.search == arc_consistency && column < size_of(system.columns);
       ++column) {
    if (column_range(system, column, problem.domains).size() > most_carries * system.base ||
        system.carries[column].size() > most_carries) {
      return "a carry here can have more than the 63 values that its carry variables hold";
    }
  }
  return {};
}

double worst_case(Space space, const lower::Problem& problem) {
  const int digits = problem.puzzle->allowed_digits().size();
  int untaken = digits - digits_given(problem).size();
  // Blanks go first, as that order has the most partial assignments.
  std::vector<int> order = problem.open;
  std::ranges::stable_sort(order, {}, [&](int symbol) { return problem.puzzle->distinct(symbol); });
  double complete = 1;
  double partial = 0;
  for (const int symbol : order) {
    complete *=
        space != Space::all_complete && problem.puzzle->distinct(symbol) ? untaken-- : digits;
    partial += complete;
  }
  constexpr double largest = 1e300;  // The cap keeps the result finite.
  return std::min(space == Space::distinct_partial ? partial : complete, largest);
}

}  // namespace sendmore::textbook

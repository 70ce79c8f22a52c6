// Backtracking by columns: go from right to left as in adding by hand, and back up as soon as a
// finished column does not add up. The letter order matters only within a column.

#include "solving/textbook/strategies.hpp"

namespace sendmore::textbook {
namespace {

using Kind = Event::Kind;

struct ColumnByColumn {
  const Task& task;
  Run& run;
  const lower::ColumnSystem& sum = run.columns();
  std::vector<int> order = fixed_order(task);
  Assignment digits = task.problem.known;
  std::vector<bool> assigned = std::vector<bool>(digits.size());

  void sort_by_column() {
    std::vector<int> first_column(digits.size(), size_of(sum.columns));
    for (int column = size_of(sum.columns) - 1; column >= 0; --column) {
      for (const lower::Entry& entry : sum.entries_of(column)) first_column[entry.symbol] = column;
    }
    std::ranges::stable_sort(order, {}, [&](int letter) { return first_column[letter]; });
  }

  [[nodiscard]] bool finished(int column) const {
    return column < size_of(sum.columns) &&
           std::ranges::all_of(
               sum.entries_of(column),
               [this](const lower::Entry& entry) { return assigned[entry.symbol]; });
  }

  // The columns to the right of `column` add up, and pass it `carry`.
  void search(int depth, DigitSet used, int column, std::int64_t carry) {
    for (; finished(column); ++column) {
      const std::int64_t total = carry + sum.total(column, digits);
      carry = total / sum.base;
      if (total % sum.base != 0 || !sum.carries[column + 1].has(carry)) {
        if (run.tracing()) run.trace({.kind = Kind::failure, .depth = depth, .column = column});
        return;
      }
    }
    if (depth == size_of(order)) {
      run.test_relations(digits);
      return;
    }
    const int letter = order[depth];
    const bool distinct = task.problem.puzzle->distinct(letter);
    assigned[letter] = true;
    for (const int digit : distinct ? task.domains[letter] - used : task.domains[letter]) {
      if (!run.test_state()) return;
      if (run.tracing()) run.trace({Kind::assignment, depth, letter, {digit}});
      digits[letter] = static_cast<Digit>(digit);
      search(depth + 1, distinct ? used | DigitSet::of(digit) : used, column, carry);
    }
    assigned[letter] = false;
    if (run.tracing()) run.trace({Kind::backtrack, depth, letter});
  }
};

}  // namespace

void column_by_column(const Task& task, Run& run) {
  ColumnByColumn search{task, run};
  search.sort_by_column();
  search.search(0, {}, 0, 0);
}

}  // namespace sendmore::textbook

// Forward checking: after each assignment, strike out the digits that it forbids at once.
//
// No other letter may have the same digit. And where a column has one letter left, that letter
// must make the column add up modulo the base, with any carry that could come into it.

#include "solving/textbook/look_ahead.hpp"
#include "solving/textbook/strategies.hpp"

namespace sendmore::textbook {
namespace {

class ForwardChecking final : public LookAhead {
 public:
  using LookAhead::LookAhead;

 private:
  bool prune(Domains& domains, int letter) override {
    if (letter != model::none && !strike_from_others(domains, letter)) return false;
    for (int column = 0; column < size_of(run_.columns().columns); ++column) {
      if (!check_column(domains, column, letter)) return false;
    }
    return true;
  }

  bool check_column(Domains& domains, int column, int just_assigned) {
    const lower::ColumnSystem& sum = run_.columns();
    bool affected = just_assigned == model::none;
    const lower::Entry* last = nullptr;
    std::int64_t known = sum.columns[column].constant;
    for (const lower::Entry& entry : sum.entries_of(column)) {
      affected |= entry.symbol == just_assigned;
      if (assigned_[entry.symbol]) {
        known += entry.coefficient * digits_[entry.symbol];
      } else if (std::exchange(last, &entry) != nullptr) {
        return true;  // Two letters are left, so anything can still happen.
      }
    }
    if (!affected || last == nullptr) return true;

    const lower::Range carry = sum.carries[column];
    DigitSet forbidden;
    for (const int digit : domains[last->symbol]) {
      const std::int64_t total = known + (last->coefficient * digit);
      const std::int64_t least_carry_that_fits =
          carry.low + floor_mod(-total - carry.low, sum.base);
      if (least_carry_that_fits > carry.high) forbidden |= DigitSet::of(digit);
    }
    return strike(domains, last->symbol, forbidden, column);
  }
};

}  // namespace

void forward_checking(const Task& task, Run& run) {
  ForwardChecking(task, run).solve(task.domains);
}

}  // namespace sendmore::textbook

// The column kernel: any number of sums, of any length, checked a column at a time.
//
// A column can be checked as soon as its letters are known, even in the middle of the sum: when
// the carry into it has fewer possible values than the base, at most one of them makes it add up.
// That fixes both of its carries, which its neighbours must then agree with. The order of letters
// is fixed beforehand, so it is also known beforehand which columns to check at each depth, and
// which carries will be known by then. Nothing has to be undone on the way back.

#include "solving/lower/columns.hpp"

#include "solving/kernels/columns/order.hpp"
#include "solving/kernels/kernel.hpp"

namespace sendmore::kernels {
namespace {

// These are estimates in nanoseconds. The cost assumes two checks for each node.
constexpr int work_per_node = 25;
constexpr int work_per_check = 8;

struct Check {
  int column = 0;
  bool in_known = false;
  bool out_known = false;
};

struct Step {
  int symbol = 0;
  bool distinct = false;
  std::vector<Check> checks;
  // The index is the residue of the rest of the first check's column, and the entry has the digits
  // that can make it add up. The table is empty if the symbol is not in that column.
  std::vector<DigitSet> digits_by_residue;
};

class ColumnSearch final : public Search {
 public:
  explicit ColumnSearch(const lower::Problem& problem)
      : problem_(problem), system_(lower::make_columns(problem)), domains_(problem.domains) {
    possible_ = lower::narrow_by_bounds(system_, domains_);
    if (!possible_) return;
    order_ = choose_column_order(problem, system_, domains_);
    schedule();
  }

  void run(const Domains& domains, Tally& tally) const override {
    if (!possible_) return;
    Walk walk{*this, domains, tally, problem_.known, {}};
    walk.carries.reserve(system_.carries.size());
    for (const lower::Range& carry : system_.carries) walk.carries.push_back(carry.low);
    if (walk.passes(first_checks_)) walk.descend(0, {});
  }

  [[nodiscard]] double cost() const override {
    return order_.nodes * (work_per_node + (2 * work_per_check));
  }
  [[nodiscard]] std::vector<int> split_order() const override { return order_.symbols; }

 private:
  struct Walk {
    const ColumnSearch& plan;
    const Domains& domains;
    Tally& tally;
    Assignment digits;
    std::vector<std::int64_t> carries;

    void descend(std::size_t depth, DigitSet used) {
      if (depth == plan.steps_.size()) {
        tally.found(digits);
        return;
      }
      const Step& step = plan.steps_[depth];
      DigitSet candidates = domains[step.symbol] & plan.domains_[step.symbol];
      if (step.distinct) candidates -= used;
      if (!step.digits_by_residue.empty()) {
        const Check& check = step.checks.front();
        digits[step.symbol] = 0;
        const std::int64_t rest =
            plan.system_.total(check.column, digits) + (check.in_known ? carries[check.column] : 0);
        candidates &= step.digits_by_residue[floor_mod(rest, plan.system_.base)];
      }
      tally.spend(work_per_node);
      for (const int digit : candidates) {
        if (tally.stopped()) return;
        tally.tested(1);
        digits[step.symbol] = static_cast<Digit>(digit);
        if (passes(step.checks))
          descend(depth + 1, step.distinct ? used | DigitSet::of(digit) : used);
      }
    }

    bool passes(std::span<const Check> checks) {
      const auto failed =
          std::ranges::find_if_not(checks, [this](const Check& check) { return holds(check); });
      tally.spend(static_cast<std::uint64_t>(failed - checks.begin() + 1) * work_per_check);
      return failed == checks.end();
    }

    bool holds(const Check& check) {
      const lower::ColumnSystem& system = plan.system_;
      const std::int64_t total = system.total(check.column, digits);
      std::int64_t& in = carries[check.column];
      std::int64_t& out = carries[check.column + 1];
      if (check.in_known && check.out_known) return in + total == system.base * out;
      if (!check.in_known) {
        const lower::Range range = system.carries[check.column];
        in = check.out_known ? (system.base * out) - total
                             : range.low + floor_mod(-total - range.low, system.base);
        if (!range.has(in)) return false;
        if (check.out_known) return true;
      }
      out = (in + total) / system.base;
      return in + total == system.base * out && system.carries[check.column + 1].has(out);
    }
  };

  // Each column goes to the first depth at which it is complete and can be checked.
  void schedule() {
    const int columns = size_of(system_.columns);
    std::vector<int> depth_of(domains_.size());
    for (int depth = 0; depth < size_of(order_.symbols); ++depth)
      depth_of[order_.symbols[depth]] = depth + 1;
    std::vector<std::vector<int>> completed_at(order_.symbols.size() + 1);
    for (int column = columns - 1; column >= 0; --column) {
      int depth = 0;
      for (const lower::Entry& entry : system_.entries_of(column))
        depth = std::max(depth, depth_of[entry.symbol]);
      completed_at[depth].push_back(column);
    }

    std::vector<bool> known;
    known.reserve(system_.carries.size());
    for (const lower::Range& carry : system_.carries) known.push_back(carry.size() == 1);
    std::vector<bool> waiting(columns);
    const auto take_checks = [&](std::vector<int> ready) {
      std::vector<Check> checks;
      for (const int column : ready) waiting[column] = true;
      // Columns with a known carry fail most often, so they go first.
      std::ranges::stable_partition(
          ready, [&](int column) { return !known[column] && !known[column + 1]; });
      while (!ready.empty()) {
        const int column = ready.back();
        ready.pop_back();
        if (column < 0 || column == columns || !waiting[column]) continue;
        const Check check{column, known[column], known[column + 1]};
        if (!check.in_known && !check.out_known && system_.carries[column].size() > system_.base)
          continue;
        checks.push_back(check);
        waiting[column] = false;
        known[column] = true;
        known[column + 1] = true;
        ready.insert(ready.end(), {column - 1, column + 1});
      }
      return checks;
    };

    first_checks_ = take_checks(completed_at[0]);
    for (const int symbol : order_.symbols) {
      Step step{symbol,
                problem_.puzzle->distinct(symbol),
                take_checks(completed_at[depth_of[symbol]]),
                {}};
      if (!step.checks.empty()) step.digits_by_residue = residue_table(step.checks.front(), symbol);
      steps_.push_back(std::move(step));
    }
  }

  [[nodiscard]] std::vector<DigitSet> residue_table(const Check& check, int symbol) const {
    const auto entries = system_.entries_of(check.column);
    const auto entry = std::ranges::find(entries, symbol, &lower::Entry::symbol);
    const lower::Range carry = check.in_known ? lower::Range() : system_.carries[check.column];
    if (entry == entries.end() || carry.size() >= system_.base) return {};
    std::vector<DigitSet> table(system_.base);
    for (const int digit : domains_[symbol]) {
      for (std::int64_t in = carry.low; in <= carry.high; ++in) {
        table[floor_mod(-in - (entry->coefficient * digit), system_.base)] |= DigitSet::of(digit);
      }
    }
    return table;
  }

  const lower::Problem& problem_;
  lower::ColumnSystem system_;
  Domains domains_;
  bool possible_ = false;
  ColumnOrder order_;
  std::vector<Check> first_checks_;
  std::vector<Step> steps_;
};

}  // namespace

std::unique_ptr<Search> plan_columns(const lower::Problem& problem) {
  return problem.only_sums() ? std::make_unique<ColumnSearch>(problem) : nullptr;
}

}  // namespace sendmore::kernels

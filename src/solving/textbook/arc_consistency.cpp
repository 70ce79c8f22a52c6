// Arc consistency: after each assignment, strike out every value that some constraint cannot
// support, and repeat until nothing changes.
//
// The carries are variables too, so each column is an exact equation:
//
//     carry in + the column's digits = base × carry out
//
// A value is supported if the equation's other variables can still take values that complete it.

#include <boost/dynamic_bitset.hpp>

#include "solving/textbook/look_ahead.hpp"
#include "solving/textbook/strategies.hpp"

namespace sendmore::textbook {
namespace {

// In `Domains` the carries come after the letters, each counted from its least possible value.
struct ScaledVariable {
  int variable;
  std::int64_t coefficient;
};
struct Equation {
  std::vector<ScaledVariable> terms;
  std::int64_t total = 0;
};

class Totals {
 public:
  void add(std::int64_t coefficient, DigitSet domain) {
    const lower::Range range = lower::range_of(coefficient, domain);
    reached_.resize(reached_.size() + range.size() - 1);
    boost::dynamic_bitset<> next(reached_.size());
    for (const int value : domain) next |= reached_ << ((coefficient * value) - range.low);
    reached_ = std::move(next);
    least_ += range.low;
  }
  [[nodiscard]] bool has(std::int64_t total) const {
    return total >= least_ && std::cmp_less(total - least_, reached_.size()) &&
           reached_[total - least_];
  }

 private:
  std::int64_t least_ = 0;
  boost::dynamic_bitset<> reached_{1, 1};
};

class ArcConsistency final : public LookAhead {
 public:
  using LookAhead::LookAhead;

  void solve_with_carries() {
    const lower::ColumnSystem& sum = run_.columns();
    Domains domains = task_.domains;
    for (const lower::Range& carry : sum.carries) {
      if (carry.size() <= 0) return;
      domains.push_back(DigitSet::below(static_cast<int>(carry.size())));
    }
    for (int column = 0; column < size_of(sum.columns); ++column) {
      Equation& equation = equations_.emplace_back();
      for (const lower::Entry& entry : sum.entries_of(column))
        equation.terms.push_back({entry.symbol, entry.coefficient});
      equation.terms.push_back({first_carry() + column, 1});
      equation.terms.push_back({first_carry() + column + 1, -sum.base});
      equation.total = (sum.base * sum.carries[column + 1].low) - sum.carries[column].low -
                       sum.columns[column].constant;
    }
    if (std::ranges::none_of(task_.order, [&](int letter) { return domains[letter].empty(); }))
      solve(domains);
  }

 private:
  [[nodiscard]] int first_carry() const { return size_of(digits_); }

  bool prune(Domains& domains, int /*letter*/) override {
    run_.ask_soon();
    for (Domains before; domains != before;) {
      before = domains;
      for (const int letter : task_.order) {
        if (domains[letter].single() && !strike_from_others(domains, letter)) return false;
      }
      for (int column = 0; column < size_of(equations_); ++column) {
        // A long sum makes one state slow, so the run may stop after every 256 columns.
        if (column % 256 == 255 && !run_.go_on()) return false;
        for (const ScaledVariable& term : equations_[column].terms) {
          if (!revise(domains, column, term)) return false;
        }
      }
    }
    return true;
  }

  bool revise(Domains& domains, int column, const ScaledVariable& term) {
    Totals others;
    for (const ScaledVariable& other : equations_[column].terms) {
      if (&other != &term) others.add(other.coefficient, domains[other.variable]);
    }
    DigitSet unsupported;
    for (const int value : domains[term.variable]) {
      if (!others.has(equations_[column].total - (term.coefficient * value)))
        unsupported |= DigitSet::of(value);
    }
    if (term.variable < first_carry()) return strike(domains, term.variable, unsupported, column);
    if (run_.tracing() && !unsupported.empty())
      trace_carry(term.variable - first_carry(), unsupported, column);
    return !(domains[term.variable] -= unsupported).empty();
  }

  void trace_carry(int carry, DigitSet struck, int column) {
    Event event{.kind = Event::Kind::pruning, .depth = depth_, .column = column, .carry = carry};
    for (const int value : struck)
      event.values.push_back(value + static_cast<int>(run_.columns().carries[carry].low));
    run_.trace(event);
  }

  std::vector<Equation> equations_;
};

}  // namespace

void arc_consistency(const Task& task, Run& run) { ArcConsistency(task, run).solve_with_carries(); }

}  // namespace sendmore::textbook

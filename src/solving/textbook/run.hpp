#pragma once

#include <functional>
#include <optional>

#include "solving/lower/calculator.hpp"
#include "solving/lower/columns.hpp"

// All the textbook strategies share this task, counter and trace.
namespace sendmore::textbook {

struct Task {
  const lower::Problem& problem;
  Domains domains;         // The rules allow each letter these digits.
  std::vector<int> order;  // These letters are assigned. Digits are tried from the lowest up.
  bool smallest_domain_first = false;  // Then `order` only breaks ties.
};

struct Event {
  enum class Kind : std::uint8_t { candidate, assignment, pruning, failure, backtrack, solution };
  Kind kind = Kind::assignment;
  int depth = 0;
  int symbol = model::none;   // `none` in a pruning stands for the carry into column `carry`.
  std::vector<int> values{};  // These are assigned or struck; a whole assignment goes by symbol.
  int column = model::none;   // This column is the cause, if one is.
  int carry = model::none;
};

// A state is one assignment of digits, partial or complete, that the strategy tests against the
// puzzle. Every strategy calls `test_state` exactly once for each, and counts nothing else.
class Run {
 public:
  struct Hooks {
    std::function<bool(AssignmentView)> solution;       // It returns whether to look for more.
    std::function<bool(std::uint64_t states)> go_on{};  // It is asked now and then.
    std::function<bool(const Event&)> trace{};          // It returns whether to go on.
    std::uint64_t most_states = UINT64_MAX;
  };

  Run(const Task& task, Hooks hooks);

  // This returns false, and counts nothing, once the run has to stop.
  bool test_state() {
    if (states_ == next_question_) ask();
    if (stopped_) return false;
    ++states_;
    return true;
  }
  // A strategy whose states are slow has `go_on` asked before the next one.
  void ask_soon() { next_question_ = states_; }
  // A strategy that spends long on one state asks at once.
  bool go_on();

  // This is the last test of a complete assignment that obeys the rules on digits. It reports a
  // solution, and traces a column that fails if it is given a depth for that.
  void test_relations(AssignmentView digits, std::optional<int> depth = {});

  [[nodiscard]] bool tracing() const { return tracing_; }
  void trace(const Event& event) {
    if (tracing_ && !stopped_ && !hooks_.trace(event)) stopped_ = true;
  }

  void trace_candidate(AssignmentView digits);

  [[nodiscard]] const lower::ColumnSystem& columns() const { return columns_; }
  [[nodiscard]] std::uint64_t states() const { return states_; }
  [[nodiscard]] bool stopped() const { return stopped_; }

 private:
  void ask();
  [[nodiscard]] bool blanks_differ(AssignmentView digits) const;
  bool relations_hold(AssignmentView digits);

  const lower::Problem& problem_;
  Hooks hooks_;
  lower::ColumnSystem columns_;
  lower::Calculator calculator_;
  bool only_sums_;
  bool tracing_;
  bool stopped_ = false;
  std::uint64_t states_ = 0;
  std::uint64_t next_question_ = 0;
};

// A strategy whose domains never shrink can fix its order at the start.
std::vector<int> fixed_order(const Task& task);

DigitSet digits_given(const lower::Problem& problem);

}  // namespace sendmore::textbook

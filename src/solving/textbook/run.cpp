#include "solving/textbook/run.hpp"

namespace sendmore::textbook {

Run::Run(const Task& task, Hooks hooks)
    : problem_(task.problem),
      hooks_(std::move(hooks)),
      columns_(lower::make_columns(problem_)),
      calculator_(*problem_.puzzle),
      only_sums_(problem_.only_sums()),
      tracing_(hooks_.trace != nullptr) {}

bool Run::go_on() {
  if (hooks_.go_on && !hooks_.go_on(states_)) stopped_ = true;
  return !stopped_;
}

void Run::ask() {
  // A state may look at every column, so a question comes every 2^18 columns or 4,096 states.
  const auto states_between_questions =
      static_cast<std::uint64_t>(std::clamp((1 << 18) / (size_of(columns_.columns) + 1), 1, 4096));
  if (states_ >= hooks_.most_states || !go_on()) stopped_ = true;
  next_question_ = std::min(states_ + states_between_questions, hooks_.most_states);
}

void Run::trace_candidate(AssignmentView digits) {
  trace({.kind = Event::Kind::candidate, .values = {digits.begin(), digits.end()}});
}

bool Run::blanks_differ(AssignmentView digits) const {
  DigitSet letters;
  DigitSet blanks;
  for (int symbol = 0; symbol < size_of(digits); ++symbol) {
    (problem_.puzzle->symbols[symbol].blank ? blanks : letters) |= DigitSet::of(digits[symbol]);
  }
  return (letters & blanks).empty();
}

bool Run::relations_hold(AssignmentView digits) {
  if (problem_.puzzle->rules.blanks_differ && !blanks_differ(digits)) return false;
  const bool hold = calculator_.all_hold(problem_.relations, digits);
  constexpr std::uint64_t slow = 10'000;  // This is in about nanoseconds.
  if (calculator_.take_work() > slow) ask_soon();
  return hold;
}

void Run::test_relations(AssignmentView digits, std::optional<int> depth) {
  if (!only_sums_ && !relations_hold(digits)) return;
  if (const int column = only_sums_ ? columns_.columns_that_hold(digits) : INT32_MAX;
      column < size_of(columns_.columns)) {
    if (tracing_ && depth) trace({.kind = Event::Kind::failure, .depth = *depth, .column = column});
    return;
  }
  if (tracing_) trace({.kind = Event::Kind::solution, .values = {digits.begin(), digits.end()}});
  if (!hooks_.solution(digits)) stopped_ = true;
}

std::vector<int> fixed_order(const Task& task) {
  std::vector<int> order = task.order;
  if (task.smallest_domain_first) {
    std::ranges::stable_sort(order, {}, [&](int letter) { return task.domains[letter].size(); });
  }
  return order;
}

DigitSet digits_given(const lower::Problem& problem) {
  DigitSet given;
  for (int symbol = 0; symbol < size_of(problem.states); ++symbol) {
    if (problem.states[symbol] == lower::SymbolState::settled && problem.puzzle->distinct(symbol)) {
      given |= problem.domains[symbol];
    }
  }
  return given;
}

}  // namespace sendmore::textbook

// Permutations: like brute force, but never give a letter a digit that another has.

#include "solving/textbook/strategies.hpp"

namespace sendmore::textbook {
namespace {

struct Permutations {
  const Task& task;
  Run& run;
  std::vector<int> order = fixed_order(task);
  DigitSet all_digits = task.problem.puzzle->allowed_digits();
  Assignment digits = task.problem.known;

  void assign(std::size_t depth, DigitSet used) {
    if (depth == order.size()) {
      test();
      return;
    }
    const int letter = order[depth];
    const bool distinct = task.problem.puzzle->distinct(letter);  // A blank is not.
    for (const int digit : distinct ? all_digits - used : all_digits) {
      if (run.stopped()) return;
      digits[letter] = static_cast<Digit>(digit);
      assign(depth + 1, distinct ? used | DigitSet::of(digit) : used);
    }
  }

  void test() {
    if (!run.test_state()) return;
    if (run.tracing()) run.trace_candidate(digits);
    const auto allowed = [this](int letter) { return task.domains[letter].has(digits[letter]); };
    if (std::ranges::all_of(order, allowed)) run.test_relations(digits);
  }
};

}  // namespace

void permutations(const Task& task, Run& run) {
  Permutations{task, run}.assign(0, digits_given(task.problem));
}

}  // namespace sendmore::textbook

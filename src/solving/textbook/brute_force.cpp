// Brute force: give every letter every digit, and only then look at the puzzle.

#include "solving/textbook/strategies.hpp"

namespace sendmore::textbook {
namespace {

struct BruteForce {
  const Task& task;
  Run& run;
  std::vector<int> order = fixed_order(task);
  DigitSet all_digits = task.problem.puzzle->allowed_digits();
  Assignment digits = task.problem.known;

  // `lawful` says whether the digits so far obey the rules. It is only looked at when all are set.
  void assign(std::size_t depth, DigitSet used, bool lawful) {
    const int letter = order[depth];
    const bool distinct = task.problem.puzzle->distinct(letter);
    const DigitSet fitting = distinct ? task.domains[letter] - used : task.domains[letter];
    const bool last = depth + 1 == order.size();
    for (const int digit : all_digits) {
      digits[letter] = static_cast<Digit>(digit);
      if (last) {
        test(lawful && fitting.has(digit));
      } else if (!run.stopped()) {
        assign(depth + 1, distinct ? used | DigitSet::of(digit) : used,
               lawful && fitting.has(digit));
      }
    }
  }

  void test(bool lawful) {
    if (!run.test_state()) return;
    if (run.tracing()) run.trace_candidate(digits);
    if (lawful) run.test_relations(digits);
  }
};

}  // namespace

void brute_force(const Task& task, Run& run) {
  BruteForce search{task, run};
  if (task.order.empty()) {
    search.test(true);
  } else {
    search.assign(0, {}, true);
  }
}

}  // namespace sendmore::textbook

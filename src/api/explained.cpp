#include "api/explained.hpp"

namespace sendmore {

render::Explained explain_and_list(const model::Puzzle& puzzle, const Budget& budget, int threads) {
  constexpr std::uint64_t most_listed = 20;
  constexpr Budget::Seconds most_time{2};
  render::Explained explained{deduce::explain(puzzle, budget)};
  const proof::Verdict verdict = explained.explanation.proof.verdict;
  if (verdict == proof::Verdict::impossible) return explained;
  if (verdict == proof::Verdict::unique) {
    explained.count = 1;
    explained.solutions = {explained.explanation.solution};
    return explained;
  }
  const solving::Solver solver(
      puzzle, {.limit = most_listed, .threads = threads, .budget = budget.at_most(most_time)});
  explained.count = solver.count();
  explained.counted = solver.complete();
  // The time may also run out after the proof, while the solutions are counted.
  if (!explained.counted && budget.spent()) explained.explanation.timed_out = true;
  solver.list([&](AssignmentView digits) {
    explained.solutions.emplace_back(digits.begin(), digits.end());
    return true;
  });
  return explained;
}

}  // namespace sendmore

#include "engine/explained.hpp"

#include "solving/rule_notes.hpp"

namespace sendmore {
namespace {

void list_open_solutions(const model::Puzzle& puzzle, const Budget& budget, int threads,
                         showing::Explained& explained) {
  constexpr std::uint64_t most_listed = 20;
  constexpr Budget::Seconds most_time{2};
  const solving::Solver solver(puzzle, {.limit = most_listed,
                                        .threads = threads,
                                        .budget = budget.at_most(most_time),
                                        .answer = false});
  explained.count = solver.count();
  explained.counted = solver.complete();
  solver.list([&](AssignmentView digits) {
    explained.solutions.emplace_back(digits.begin(), digits.end());
    return true;
  });
}

// The answer is what the text is after, so this search has all the time that is left.
void search_for_answers(const model::Puzzle& puzzle, const Budget& budget, int threads,
                        showing::Explained& explained) {
  const solving::Solver solver(puzzle, {.limit = 0, .threads = threads, .budget = budget});
  explained.answers = solver.answers();
  if (!solver.complete()) {
    explained.explanation.timed_out = true;
    return;
  }
  explained.count = solver.count();
  explained.counted = true;
}

}  // namespace

showing::Explained explain_and_list(const model::Puzzle& puzzle, const Budget& budget,
                                    int threads) {
  showing::Explained explained{deduce::explain(puzzle, budget)};
  const proof::Verdict verdict = explained.explanation.proof.verdict;
  if (verdict == proof::Verdict::unique) {
    explained.count = 1;
    explained.solutions = {explained.explanation.solution};
  } else if (verdict != proof::Verdict::impossible) {
    list_open_solutions(puzzle, budget, threads, explained);
  }
  if (explained.counted && explained.count == explained.solutions.size()) {
    explained.answers = solving::answers_from(puzzle, explained.solutions);
  } else if (solving::asks_anything(puzzle)) {
    search_for_answers(puzzle, budget, threads, explained);
  }
  // The time may also run out after the proof, while the solutions are counted.
  if (!explained.counted && budget.spent()) explained.explanation.timed_out = true;
  if (explained.counted && explained.answers.complete) {
    for (model::Note& note :
         solving::find_rule_notes(puzzle, explained.count, explained.answers, budget))
      explained.explanation.puzzle.notes.push_back(std::move(note));
  }
  return explained;
}

}  // namespace sendmore

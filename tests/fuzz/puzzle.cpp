#include "core/evaluator/evaluator.hpp"
#include "engine/puzzles.hpp"
#include "explaining/explain.hpp"
#include "readers.hpp"
#include "reading/attempts/attempt.hpp"

namespace sendmore::fuzz {

// The second half of the text is also read as an attempt.
void puzzle(std::string_view input) {
  const Rules rules = take_rules(input);
  model::Puzzle loaded;
  try {
    loaded = engine::load_puzzle(input, rules, Budget(Budget::Seconds(5)));
  } catch (const OutOfTime&) {
    return;
  }
  const engine::Solved solved = engine::solve(PuzzleAccess::from(loaded),
                                              {.common = {.threads = 1}, .limit = 3, .key = "0-9"},
                                              {Budget(Budget::Seconds(0.002))});
  for (const engine::Form form : {engine::Form::text, engine::Form::json, engine::Form::page})
    written(solved, form);
  const solving::Solver& solver = *solved.solver;
  solver.list([&](AssignmentView digits) {
    require(evaluator::is_solution(loaded, digits), "a wrong solution");
    return true;
  });

  const explaining::Explanation explanation =
      explaining::explain(loaded, Budget(Budget::Seconds(0.002)));
  const proof::Verdict verdict = explanation.proof.verdict;
  if (solver.complete() && verdict != proof::Verdict::unfinished &&
      verdict != proof::Verdict::answered) {
    require((verdict == proof::Verdict::impossible) == (solver.count() == 0) &&
                (verdict == proof::Verdict::unique) == (solver.count() == 1),
            "a wrong verdict");
  }
  accepts([&](std::string_view attempt) { reading::read_attempt(loaded, attempt); },
          input.substr(input.size() / 2));
}

}  // namespace sendmore::fuzz

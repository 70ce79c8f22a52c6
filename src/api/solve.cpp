#include "sendmore/solve.hpp"

#include "api/access.hpp"
#include "api/load.hpp"
#include "model/spelling.hpp"
#include "solve/solver.hpp"

namespace sendmore {
namespace {

Solution make_solution(const model::Puzzle& puzzle, AssignmentView digits) {
  Solution solution;
  for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol) {
    if (puzzle.symbols[symbol].blank) {
      solution.blanks.push_back(digits[symbol]);
    } else {
      solution.letters[puzzle.symbols[symbol].name] = digits[symbol];
    }
  }
  solution.text = spell(puzzle, digits);
  return solution;
}

}  // namespace

Result solve(const Puzzle& puzzle, const SolveOptions& options,
             const std::function<bool(const Solution&)>& visit) {
  // A goal's expression is added to a copy, since the puzzle is shared.
  std::optional<model::Puzzle> copy;
  std::optional<solving::Goal> goal;
  if (!options.answer.empty() || !options.maximize.empty() || !options.minimize.empty()) {
    goal = load_goal(copy.emplace(PuzzleAccess::model(puzzle)), options.answer, options.maximize,
                     options.minimize);
  }
  const model::Puzzle& model = copy ? *copy : PuzzleAccess::model(puzzle);
  const solving::Solver solver(model, {.limit = options.limit.value_or(UINT64_MAX),
                                       .threads = options.threads,
                                       .budget = Budget(options.timeout, options.cancel),
                                       .goal = goal});
  const bool in_time =
      solver.list([&](AssignmentView digits) { return visit(make_solution(model, digits)); });
  Result result;
  result.count = solver.count();
  result.complete = solver.complete() && in_time;
  result.answers = solver.answers();
  result.reason = solver.obstacle();
  return result;
}

Result solve(const Puzzle& puzzle, const SolveOptions& options) {
  std::vector<Solution> solutions;
  Result result = solve(puzzle, options, [&](const Solution& solution) {
    solutions.push_back(solution);
    return true;
  });
  result.solutions = std::move(solutions);
  return result;
}

}  // namespace sendmore

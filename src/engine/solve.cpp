#include "sendmore/solve.hpp"

#include "core/model/spelling.hpp"
#include "engine/access.hpp"
#include "engine/load.hpp"
#include "showing/answers.hpp"
#include "solving/solver.hpp"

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
  // An option's question is added to a copy, since the puzzle is shared.
  std::optional<model::Puzzle> copy;
  if (!options.answer.empty() || !options.maximize.empty() || !options.minimize.empty()) {
    load_question(copy.emplace(PuzzleAccess::model(puzzle)), options.answer, options.maximize,
                  options.minimize);
  }
  const model::Puzzle& model = copy ? *copy : PuzzleAccess::model(puzzle);
  // Whoever only counts may be counting millions of puzzles.
  const bool only_counts = options.limit == 0 && !solving::asks_anything(model);
  const solving::Solver solver(model, {.limit = options.limit.value_or(UINT64_MAX),
                                       .threads = options.threads,
                                       .budget = Budget(options.timeout, options.cancel),
                                       .rule_notes = !only_counts});
  const bool in_time =
      solver.list([&](AssignmentView digits) { return visit(make_solution(model, digits)); });
  Result result;
  result.count = solver.count();
  result.complete = solver.complete() && in_time;
  const solving::Answers& answers = solver.answers();
  for (std::size_t i = 0; i < answers.to_questions.size(); ++i) {
    result.questions.push_back(
        {showing::describe_question(model, model.questions[i]), answers.to_questions[i].values});
  }
  if (!result.questions.empty()) result.answers = result.questions[0].answers;
  result.fitting_choices = showing::labels_with(solving::Fit::yes, model, answers);
  result.possible_choices = showing::labels_with(solving::Fit::possible, model, answers);
  result.notes = solver.all_notes();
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

#include <unistd.h>

#include "commands.hpp"
#include "engine/load.hpp"
#include "showing/solutions.hpp"
#include "solving/strategies.hpp"

namespace sendmore::cli {
namespace {

std::uint64_t limit_of(const SolveArguments& arguments) {
  constexpr std::uint64_t screenful = 30;
  if (arguments.count) return 0;
  if (arguments.limit) return *arguments.limit;
  if (arguments.json) return UINT64_MAX;
  if (arguments.batch) return 1;
  return is_terminal(STDOUT_FILENO) ? screenful : UINT64_MAX;
}

Exit solve_one(const SolveArguments& arguments, Task& task, Reply& reply) {
  model::Puzzle& puzzle = task.puzzle;
  load_question(puzzle, arguments.answer, arguments.maximize, arguments.minimize);
  const solving::Solver solver(
      puzzle,
      {.limit = limit_of(arguments),
       .threads = task.threads,
       .budget = task.budget,
       .answer = arguments.json || !arguments.count,
       .rule_notes = !(arguments.batch && arguments.count),
       .kernel =
           arguments.strategy.empty() ? nullptr : solving::kernel_for(arguments.strategy, puzzle)});
  bool complete = false;
  if (arguments.json) {
    complete = showing::write_json(solver, arguments.key, reply.write);
  } else if (arguments.count || arguments.batch) {
    complete = arguments.count ? showing::write_count(solver, reply.write)
                               : showing::write_line(solver, arguments.key, reply.write);
    reply.notes = solver.all_notes();
    if (!arguments.batch && !solver.obstacle().empty()) reply.notes.push_back(solver.obstacle());
  } else {
    complete = showing::write_report(solver, arguments.key, style_for(STDOUT_FILENO), reply.write);
  }
  if (!complete) return Exit::timed_out;
  return solver.count() == 0 ? Exit::no_solution : Exit::done;
}

}  // namespace

Exit run(const SolveArguments& arguments, Output& output) {
  if (arguments.count && !arguments.json &&
      !(arguments.answer + arguments.maximize + arguments.minimize).empty()) {
    throw InputError(
        "--count prints the number alone; to have an answer without solutions, use --limit 0");
  }
  return answer_puzzles(
      arguments.common, arguments.batch, arguments.json, output,
      [&](Task& task, Reply& reply) { return solve_one(arguments, task, reply); });
}

}  // namespace sendmore::cli

#include <unistd.h>

#include "commands.hpp"
#include "engine/load.hpp"
#include "reading/attempts/attempt.hpp"
#include "showing/explanation.hpp"

namespace sendmore::cli {

Exit run(const HintArguments& arguments, Output& output) {
  return answer_one(arguments.common, output, [&](const Task& task, Reply& reply) {
    const model::Puzzle& puzzle = task.puzzle;
    const auto attempt =
        about("the attempt", [&] { return reading::read_attempt(puzzle, arguments.attempt); });
    const marking::Hint hint = marking::hint(puzzle, attempt, task.budget, task.threads);
    reply.write(arguments.json ? showing::hint_json(puzzle, attempt, hint, arguments.strength)
                               : showing::hint_text(puzzle, hint, arguments.strength,
                                                    style_for(STDOUT_FILENO)));
    reply.notes = texts_of(puzzle.notes);
    if (hint.judgement.outcome == marking::Outcome::undecided || hint.explanation.timed_out)
      return Exit::timed_out;
    return hint.is_mistake() || hint.judgement.outcome == marking::Outcome::dead_end
               ? Exit::no_solution
               : Exit::done;
  });
}

}  // namespace sendmore::cli

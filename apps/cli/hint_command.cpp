#include <unistd.h>

#include "api/load.hpp"
#include "commands.hpp"
#include "render/explanation.hpp"
#include "text/attempt.hpp"

namespace sendmore::cli {

Exit run(const HintArguments& arguments, Output& output) {
  const CommonArguments& common = arguments.common;
  return answer_puzzles(
      common, false, arguments.json, output, [&](std::string_view typed, Reply& reply) {
        const model::Puzzle puzzle = load_puzzle(typed, common.rules);
        const auto attempt =
            about("the attempt", [&] { return text::read_attempt(puzzle, arguments.attempt); });
        const checking::Hint hint =
            checking::hint(puzzle, attempt, new_budget(common), common.threads);
        reply.write(arguments.json ? render::hint_json(puzzle, attempt, hint, arguments.strength)
                                   : render::hint_text(puzzle, hint, arguments.strength,
                                                       style_for(STDOUT_FILENO)));
        reply.notes = puzzle.notes;
        if (hint.judgement.outcome == checking::Outcome::undecided || hint.explanation.timed_out)
          return Exit::timed_out;
        return hint.is_mistake() || hint.judgement.outcome == checking::Outcome::dead_end
                   ? Exit::no_solution
                   : Exit::done;
      });
}

}  // namespace sendmore::cli

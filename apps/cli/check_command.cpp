#include <unistd.h>

#include "commands.hpp"
#include "engine/load.hpp"
#include "pairs.hpp"
#include "reading/attempts/attempt.hpp"
#include "showing/judgement.hpp"

namespace sendmore::cli {
namespace {

Exit exit_for(marking::Outcome outcome) {
  switch (outcome) {
    case marking::Outcome::right:
    case marking::Outcome::unfinished: return Exit::done;
    case marking::Outcome::wrong:
    case marking::Outcome::dead_end: return Exit::no_solution;
    case marking::Outcome::undecided: break;
  }
  return Exit::timed_out;
}

Exit check_one(const CheckArguments& arguments, const Task& task, const std::string& typed,
               Reply& reply) {
  const model::Puzzle& puzzle = task.puzzle;
  const auto attempt = about("the attempt", [&] { return reading::read_attempt(puzzle, typed); });
  const marking::Judgement judgement = marking::judge(puzzle, attempt, task.budget, task.threads);
  if (arguments.json) {
    reply.write(showing::judgement_json(puzzle, attempt, judgement));
  } else {
    reply.write(arguments.batch ? showing::judgement_line(puzzle, judgement)
                                : showing::judgement_text(judgement, style_for(STDOUT_FILENO)));
    reply.notes = texts_of(puzzle.notes);
  }
  return exit_for(judgement.outcome);
}

}  // namespace

Exit run(const CheckArguments& arguments, Output& output) {
  const CommonArguments& common = arguments.common;
  if (arguments.batch) {
    return answer_lines(common, arguments.json, output, [&](std::string_view line, Reply& reply) {
      const Pair pair = split_pair(line);
      return check_one(arguments, task_of_line(common, pair.puzzle), pair.attempt, reply);
    });
  }
  // An empty shell variable must not pass for an attempt that is right so far.
  if (arguments.attempt.find_first_not_of(" \t\r\n") == std::string::npos) {
    throw InputError("expected an attempt after the puzzle, such as S=9,E=5 or 9567+1085=10652");
  }
  return answer_one(common, output, [&](const Task& task, Reply& reply) {
    return check_one(arguments, task, arguments.attempt, reply);
  });
}

}  // namespace sendmore::cli

#include "commands.hpp"
#include "showing/programs/programs.hpp"

namespace sendmore::cli {

Exit run(const ExportArguments& arguments, Output& output) {
  return answer_one(arguments.common, output, [&](const Task& task, Reply& reply) {
    reply.write(programs::write_program(task.puzzle, arguments.language));
    reply.notes = texts_of(task.puzzle.notes);
    return Exit::done;
  });
}

}  // namespace sendmore::cli

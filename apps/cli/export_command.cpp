#include "api/load.hpp"
#include "commands.hpp"
#include "programs/programs.hpp"

namespace sendmore::cli {

Exit run(const ExportArguments& arguments, Output& output) {
  return answer_puzzles(arguments.common, false, false, output,
                        [&](std::string_view typed, Reply& reply) {
                          const model::Puzzle puzzle = load_puzzle(typed, arguments.common.rules);
                          reply.write(programs::write_program(puzzle, arguments.language));
                          reply.notes = puzzle.notes;
                          return Exit::done;
                        });
}

}  // namespace sendmore::cli

#include <unistd.h>

#include "commands.hpp"
#include "engine/explained.hpp"

namespace sendmore::cli {

Exit run(const ExplainArguments& arguments, Output& output) {
  return answer_puzzles(
      arguments.common, arguments.batch, arguments.json, output,
      [&](const Task& task, Reply& reply) {
        const showing::Explained explained =
            explain_and_list(task.puzzle, task.budget, task.threads);
        if (arguments.json) {
          reply.write(showing::explanation_json(explained));
        } else if (arguments.markdown) {
          reply.write(showing::explanation_markdown(explained) + (arguments.batch ? "\n" : ""));
        } else {
          reply.write(arguments.batch
                          ? showing::explanation_line(explained)
                          : showing::explanation_text(explained, style_for(STDOUT_FILENO)));
        }
        if (arguments.batch && !arguments.json && !arguments.markdown)
          reply.notes = texts_of(explained.explanation.puzzle.notes);
        if (explained.explanation.timed_out) return Exit::timed_out;
        return explained.counted && explained.count == 0 ? Exit::no_solution : Exit::done;
      });
}

}  // namespace sendmore::cli

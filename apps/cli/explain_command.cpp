#include <unistd.h>

#include "api/explained.hpp"
#include "commands.hpp"

namespace sendmore::cli {

Exit run(const ExplainArguments& arguments, Output& output) {
  return answer_puzzles(
      arguments.common, arguments.batch, arguments.json, output,
      [&](const Task& task, Reply& reply) {
        const render::Explained explained =
            explain_and_list(task.puzzle, task.budget, task.threads);
        if (arguments.json) {
          reply.write(render::explanation_json(explained));
        } else if (arguments.markdown) {
          reply.write(render::explanation_markdown(explained) + (arguments.batch ? "\n" : ""));
        } else {
          reply.write(arguments.batch
                          ? render::explanation_line(explained)
                          : render::explanation_text(explained, style_for(STDOUT_FILENO)));
        }
        if (arguments.batch && !arguments.json && !arguments.markdown)
          reply.notes = texts_of(explained.explanation.puzzle.notes);
        if (explained.explanation.timed_out) return Exit::timed_out;
        return explained.counted && explained.count == 0 ? Exit::no_solution : Exit::done;
      });
}

}  // namespace sendmore::cli

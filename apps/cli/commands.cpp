#include "commands.hpp"

#include <unistd.h>

#include "core/text/unicode.hpp"
#include "engine/load.hpp"
#include "joined_puzzle.hpp"

namespace sendmore::cli {
namespace {

std::string puzzle_text(const CommonArguments& arguments) {
  if (const auto path = puzzle_path(arguments))
    return read_input(arguments, *path, "the puzzle",
                      [](Input& input) { return input.read_all(); });
  return puzzle_argument(arguments);
}

}  // namespace

std::optional<std::string> puzzle_path(const CommonArguments& arguments) {
  if (arguments.puzzle.empty() || arguments.puzzle == std::vector<std::string>{"-"})
    return arguments.file.empty() ? "-" : arguments.file;
  if (!arguments.file.empty()) throw InputError("give a puzzle or -f FILE, not both");
  return std::nullopt;
}

std::string puzzle_argument(const CommonArguments& arguments) {
  std::string text = joined_puzzle(arguments.puzzle, arguments.rules);
  if (text.starts_with(" -")) text.erase(0, 1);  // The space that shielded it from the options.
  if (text.find_first_of("=<> \n") == std::string::npos && access(text.c_str(), R_OK) == 0) {
    throw InputError("expected a puzzle, found the name of a file; to read it, write -f " +
                     text::printable(text));
  }
  return text;
}

std::string read_input(const CommonArguments& arguments, const std::string& path,
                       const std::string& what, const std::function<std::string(Input&)>& read) {
  Input input(path);
  if (!input.is_typed()) return read(input);
  clear_timeout();
  tell("Type or paste " + what + ", then press Ctrl-D.\n");
  std::string text = read(input);
  set_timeout(arguments.timeout);
  return text;
}

Task start_task(const CommonArguments& arguments) {
  set_timeout(arguments.timeout);
  model::Puzzle puzzle = load_puzzle(puzzle_text(arguments), arguments.rules);
  return {std::move(puzzle), start_work(), arguments.threads};
}

Task task_of_line(const CommonArguments& arguments, std::string_view line) {
  const Budget budget = new_budget(arguments.timeout);
  return {load_puzzle(line, arguments.rules, budget), budget, 1};
}

Exit answer_one(const CommonArguments& arguments, Output& output, const AnswerTask& answer) {
  Task task = start_task(arguments);
  Reply reply{output.writer(), {}};
  const Exit status = answer(task, reply);
  output.flush();
  for (const std::string& note : reply.notes) tell("sendmore: " + note + "\n");
  return status;
}

Exit answer_lines(const CommonArguments& arguments, bool json, Output& output,
                  const BatchJob::Answer& answer) {
  const std::optional<std::string> path = puzzle_path(arguments);
  if (!path) {
    throw InputError(
        "--batch reads its lines from -f FILE or from standard input, not from an argument");
  }
  Input input(*path);
  start_work();
  return run_batch(input, output, {answer, arguments.threads, json});
}

Exit answer_puzzles(const CommonArguments& arguments, bool batch, bool json, Output& output,
                    const AnswerTask& answer) {
  if (!batch) return answer_one(arguments, output, answer);
  return answer_lines(arguments, json, output, [&](std::string_view line, Reply& reply) {
    Task task = task_of_line(arguments, line);
    return answer(task, reply);
  });
}

}  // namespace sendmore::cli

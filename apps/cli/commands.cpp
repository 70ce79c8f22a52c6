#include "commands.hpp"

#include <unistd.h>

#include "input.hpp"
#include "text/unicode.hpp"

namespace sendmore::cli {
namespace {

bool has_puzzle_argument(const CommonArguments& arguments) {
  const bool given = !arguments.puzzle.empty() && arguments.puzzle != std::vector<std::string>{"-"};
  if (given && !arguments.file.empty()) throw InputError("give a puzzle or -f FILE, not both");
  return given;
}

}  // namespace

std::string puzzle_text(const CommonArguments& arguments) {
  if (!has_puzzle_argument(arguments)) {
    Input input(arguments.file.empty() ? "-" : arguments.file);
    if (input.is_typed()) tell("Type or paste the puzzle, then press Ctrl-D.\n");
    return input.read_all();
  }
  std::string text = arguments.puzzle[0];
  if (text.starts_with(" -")) text.erase(0, 1);  // The space that shielded it from the options.
  for (const std::string& piece : std::span(arguments.puzzle).subspan(1)) text += " " + piece;
  if (text.find_first_of("=<> \n") == std::string::npos && access(text.c_str(), R_OK) == 0) {
    throw InputError("expected a puzzle, found the name of a file; to read it, write -f " +
                     text::printable(text));
  }
  return text;
}

Exit answer_puzzles(const CommonArguments& arguments, bool batch, bool json, Output& output,
                    const BatchJob::Answer& answer) {
  if (batch) {
    if (has_puzzle_argument(arguments)) {
      throw InputError(
          "--batch reads its lines from -f FILE or from standard input, not from an argument");
    }
    Input input(arguments.file.empty() ? "-" : arguments.file);
    catch_interrupts();
    return run_batch(input, output, {answer, arguments.threads, json});
  }
  const std::string typed = puzzle_text(arguments);
  catch_interrupts();
  Reply reply{output.writer(), {}};
  const Exit status = answer(typed, reply);
  output.flush();
  for (const std::string& note : reply.notes) tell("sendmore: " + note + "\n");
  return status;
}

Budget new_budget(const CommonArguments& arguments) {
  const auto time =
      arguments.timeout ? std::optional(Budget::Seconds(*arguments.timeout)) : std::nullopt;
  return Budget(time, &stop_flag());
}

}  // namespace sendmore::cli

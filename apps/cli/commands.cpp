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

std::string batch_path(const CommonArguments& arguments) {
  if (has_puzzle_argument(arguments)) {
    throw InputError(
        "--batch reads its lines from -f FILE or from standard input, not from an argument");
  }
  return arguments.file.empty() ? "-" : arguments.file;
}

Budget new_budget(const CommonArguments& arguments) {
  const auto time =
      arguments.timeout ? std::optional(Budget::Seconds(*arguments.timeout)) : std::nullopt;
  return Budget(time, &stop_flag());
}

}  // namespace sendmore::cli

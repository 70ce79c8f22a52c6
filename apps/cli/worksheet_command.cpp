#include "api/worksheet.hpp"
#include "commands.hpp"
#include "input.hpp"
#include "text/read.hpp"

namespace sendmore::cli {
namespace {

// Reading stops just past a limit, for the library to refuse: a `generate` with no --limit may
// go on for hours.
std::string worksheet_input(const CommonArguments& common) {
  if (!common.puzzle.empty() && common.puzzle != std::vector<std::string>{"-"})
    return puzzle_text(common);
  Input input(common.file.empty() ? "-" : common.file);
  if (input.is_typed()) tell("Type or paste the puzzles, one a line, then press Ctrl-D.\n");
  std::string lines;
  int puzzles = 0;
  for (std::string line; puzzles <= most_worksheet_puzzles &&
                         lines.size() <= most_worksheet_bytes && input.read_line(line);) {
    puzzles += static_cast<int>(!text::is_empty_line(line));
    (lines += line) += '\n';
  }
  return lines;
}

}  // namespace

Exit run(const WorksheetArguments& arguments, Output& output) {
  const CommonArguments& common = arguments.common;
  const std::string puzzles = worksheet_input(common);
  const std::optional<std::string> sheet =
      make_worksheet(puzzles,
                     {.rules = common.rules,
                      .title = arguments.title,
                      .letter_paper = arguments.paper == "letter",
                      .worked = arguments.worked,
                      .phrase = arguments.phrase,
                      .threads = common.threads},
                     new_budget(common));
  if (!sheet) {
    tell("sendmore: time ran out, so there is no worksheet\n");
    return Exit::timed_out;
  }
  output.write(*sheet);
  return Exit::done;
}

}  // namespace sendmore::cli

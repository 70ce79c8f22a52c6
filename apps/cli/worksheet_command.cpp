#include <utility>

#include "commands.hpp"
#include "engine/worksheet.hpp"
#include "line_notes.hpp"
#include "reading/read.hpp"

namespace sendmore::cli {
namespace {

// Reading stops just past a limit, for the library to refuse: a `generate` with no --limit may
// go on for hours.
std::string read_puzzle_lines(Input& input) {
  std::string lines;
  int puzzles = 0;
  std::string_view line_end;  // None after the last line, where the file may have none either.
  for (std::string line; puzzles <= most_worksheet_puzzles &&
                         lines.size() <= most_worksheet_bytes && input.read_line(line);) {
    puzzles += static_cast<int>(!reading::is_empty_line(line));
    lines.append(std::exchange(line_end, "\n")).append(line);
    if (line.size() > limits::puzzle_bytes) break;
  }
  return lines;
}

}  // namespace

Exit run(const WorksheetArguments& arguments, Output& output) {
  const CommonArguments& common = arguments.common;
  set_timeout(common.timeout);
  const std::optional<std::string> path = puzzle_path(common);
  const std::string puzzles =
      path ? read_input(common, *path, "the puzzles, one a line", read_puzzle_lines)
           : puzzle_argument(common);
  LineNotes notes;
  const auto tell_notes = [&](int line, const std::vector<std::string>& texts) {
    tell(notes.messages_for(line, texts));
  };
  const std::optional<std::string> sheet =
      make_worksheet(puzzles,
                     {.rules = common.rules,
                      .title = arguments.title,
                      .letter_paper = arguments.paper == "letter",
                      .worked = arguments.worked,
                      .phrase = arguments.phrase,
                      .threads = common.threads,
                      .on_notes = tell_notes},
                     start_work());
  tell(notes.summary("solve --batch --json"));
  if (!sheet) {
    if (!interrupted()) tell("sendmore: time ran out, so there is no worksheet\n");
    return Exit::timed_out;
  }
  output.write(*sheet);
  return Exit::done;
}

}  // namespace sendmore::cli

#include "engine/input.hpp"
#include "line_notes.hpp"
#include "puzzle_command.hpp"

namespace sendmore::cli {
namespace {

constexpr auto worksheet_help = R"(Examples:
  sendmore generate --theme animals --difficulty 1..2 --limit 6 | sendmore worksheet > sheet.html
  sendmore worksheet -f puzzles.txt --title "Maths club" --paper letter --worked > sheet.html
  sendmore worksheet "SEND + MORE = MONEY" --phrase "my dress" > sheet.html

Reads a puzzle a line, and writes a sheet in HTML: open it in a browser to print it.
)";

// Reading stops just past a limit, for the library to refuse: a `generate` with no --limit may
// go on for hours.
std::string read_puzzle_lines(Input& input) {
  std::string lines;
  int puzzles = 0;
  std::string_view line_end;  // None after the last line, where the file may have none either.
  for (std::string line; puzzles <= engine::WorksheetRequest::most_puzzles &&
                         lines.size() <= engine::WorksheetRequest::most_bytes &&
                         input.read_line(line);) {
    puzzles += static_cast<int>(!engine::is_empty_line(line));
    lines.append(std::exchange(line_end, "\n")).append(line);
    if (line.size() > engine::puzzle_bytes) break;
  }
  return lines;
}

class WorksheetCommand final : public PuzzleCommand {
 public:
  Flags flags() override {
    Flags all = with_file({}, options_of(request_));
    flag_called(all, "timeout").option.help = "Give up after S seconds";
    return all;
  }

  Exit run(const Operands& operands, Output& output) override {
    const engine::Common& common = request_.common;
    set_timeout(common.timeout);
    const std::optional<std::string> path = puzzle_path(operands);
    request_.puzzles = path
                           ? read_input(*path, "the puzzles, one a line", common, read_puzzle_lines)
                           : puzzle_operand(operands, common.rules);
    const engine::Sheet sheet = engine::worksheet(request_, {start_work()});
    LineNotes notes;
    for (const auto& [line, messages] : sheet.notes) {
      std::vector<std::string> texts;
      for (const Message& message : messages) texts.push_back(message.text(flag_name));
      tell(notes.messages_for(line, texts));
    }
    tell(notes.summary("solve --batch --json"));
    if (!sheet.html && !interrupted()) tell("sendmore: time ran out, so there is no worksheet\n");
    return conclude(write(sheet, Form::html, {}, output.writer()), output);
  }

 private:
  engine::WorksheetRequest request_;
};

}  // namespace

const CommandEntry worksheet_command{"worksheet",
                                     "Set puzzles out on a sheet to print, with its key",
                                     worksheet_help, make_command<WorksheetCommand>};

}  // namespace sendmore::cli

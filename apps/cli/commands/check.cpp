#include <unistd.h>

#include "engine/attempt_rows.hpp"
#include "engine/input.hpp"
#include "puzzle_command.hpp"

namespace sendmore::cli {
namespace {

constexpr auto check_help = R"(Examples:
  sendmore check "SEND + MORE = MONEY" "9567 + 1085 = 10652"
  sendmore check "SEND + MORE = MONEY" S=9,E=5
  sendmore check --batch -f answers.csv
  sendmore check --batch -f class.csv "SEND + MORE = MONEY"

Says whether an attempt is right, or can still be finished. It comes after the puzzle.
)";

class CheckCommand final : public PuzzleCommand {
 public:
  Flags flags() override {
    return with_file({{{"json", &json_, "", "Print JSON, one object an attempt"}},
                      {{"batch", &batch_, "",
                        "Mark a spreadsheet, JSON Lines, or a puzzle and an attempt a line"}},
                      {{"column", &column_, "NAME", "The column or member that holds the attempts"},
                       0,
                       {"batch"}}},
                     options_of(request_));
  }

  Exit run(const Operands& operands, Output& output) override {
    if (batch_) return mark_rows(operands, output);
    Operands pieces = operands;
    request_.attempt.text = take_attempt(pieces);
    return answer_one(
        pieces, request_.common, output,
        [&](const Puzzle& puzzle, const engine::Session& session, const engine::Write& out) {
          return write(engine::check(puzzle, request_, session), json_ ? Form::json : Form::text,
                       style_for(STDOUT_FILENO), out);
        });
  }

 private:
  // Whoever writes rows to a pipe may wait for the first marks, so the look for a header ends
  // there.
  static std::vector<std::string> first_lines(Input& input) {
    std::vector<std::string> lines;
    for (std::string line;
         lines.size() < engine::AttemptRows::lines_sampled && input.read_line(line);) {
      lines.push_back(line);
      if (input.may_wait() && line.find_first_of("={0123456789") != std::string::npos) break;
    }
    return lines;
  }

  Exit mark_rows(const Operands& operands, Output& output) {
    engine::Common& common = request_.common;
    engine::check_rules(common.rules);
    const bool has_puzzle = !operands.empty() && operands != Operands{"-"};
    const std::string puzzle = has_puzzle ? puzzle_operand(operands, common.rules) : "";
    if (has_puzzle) engine::read_puzzle(puzzle, common.rules);
    Input input(puzzle_path({}).value_or("-"));
    start_work();
    const int threads = std::exchange(common.threads, 1);
    const std::vector<std::string> lines = first_lines(input);
    const engine::AttemptRows rows(lines,
                                   {request_, puzzle, column_, json_, {.wording = flag_name}});
    output.write(rows.heading());
    return print_batch(
        input, output,
        [&](std::string_view row, const engine::Write& out) {
          return rows.mark(row, {common.budget(&stop_flag())}, out);
        },
        threads, json_,
        {lines, rows.lines_before_rows(), std::bind_front(&engine::AttemptRows::goes_on, &rows),
         std::bind_front(&engine::AttemptRows::refusal, &rows)});
  }

  std::string column_;
  engine::CheckRequest request_;
  bool json_ = false;
  bool batch_ = false;
};

}  // namespace

const CommandEntry check_command{
    "check",    "Mark an attempt",
    check_help, make_command<CheckCommand>,
    "PUZZLE",   "The puzzle, or - for standard input; then the attempt"};

}  // namespace sendmore::cli

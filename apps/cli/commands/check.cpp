#include <unistd.h>

#include "engine/input.hpp"
#include "puzzle_command.hpp"

namespace sendmore::cli {
namespace {

constexpr auto check_help = R"(Examples:
  sendmore check "SEND + MORE = MONEY" "9567 + 1085 = 10652"
  sendmore check "SEND + MORE = MONEY" S=9,E=5
  sendmore check --batch -f answers.csv

Says whether an attempt is right, or can still be finished. It comes after the puzzle.
)";

class CheckCommand final : public PuzzleCommand {
 public:
  Flags flags() override {
    return with_file({{{"json", &json_, "", "Print JSON, one object an attempt"}},
                      {{"batch", &batch_, "", "Read a puzzle and an attempt a line"}}},
                     options_of(request_));
  }

  Exit run(const Operands& operands, Output& output) override {
    Operands pieces = operands;
    request_.attempt.text = take_attempt(pieces);
    if (batch_) {
      return answer_lines(
          pieces, request_.common, json_, output,
          [&](std::string_view line, const engine::Write& out) { return check_row(line, out); });
    }
    return answer_one(
        pieces, request_.common, output,
        [&](const Puzzle& puzzle, const engine::Session& session, const engine::Write& out) {
          return write(engine::check(puzzle, request_, session), json_ ? Form::json : Form::text,
                       style_for(STDOUT_FILENO), out);
        });
  }

 private:
  [[nodiscard]] engine::Written check_row(std::string_view line, const engine::Write& out) const {
    const engine::Common& common = request_.common;
    const auto [typed, attempt] = engine::split_attempt_row(line);
    const engine::Session session{common.budget(&stop_flag())};
    const Puzzle puzzle = engine::read_puzzle(typed, common.rules, session.budget);
    return write(engine::check(puzzle, {common, {attempt}}, session),
                 json_ ? Form::json : Form::line, {.wording = flag_name}, out);
  }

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

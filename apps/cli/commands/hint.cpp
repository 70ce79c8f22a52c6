#include <unistd.h>

#include "puzzle_command.hpp"

namespace sendmore::cli {
namespace {

constexpr auto hint_help = R"(Examples:
  sendmore hint --strength 1 "SEND + MORE = MONEY"
  sendmore hint "SEND + MORE = MONEY" M=1,O=0,S=9

Gives the easiest way to one more digit, or points out a mistake.
The attempt comes after the puzzle: S=9,E=5, or the puzzle partly in digits.
)";

class HintCommand final : public PuzzleCommand {
 public:
  Flags flags() override {
    return with_file({{{"json", &json_, "", "Print JSON"}}}, options_of(request_));
  }

  Exit run(const Operands& operands, Output& output) override {
    Operands pieces = operands;
    request_.attempt.text = take_attempt(pieces);
    return answer_one(
        pieces, request_.common, output,
        [&](const Puzzle& puzzle, const engine::Session& session, const engine::Write& out) {
          return write(engine::hint(puzzle, request_, session), json_ ? Form::json : Form::text,
                       style_for(STDOUT_FILENO), out);
        });
  }

 private:
  engine::HintRequest request_;
  bool json_ = false;
};

}  // namespace

const CommandEntry hint_command{"hint",    "Give the next step from a partial attempt",
                                hint_help, make_command<HintCommand>,
                                "PUZZLE",  "The puzzle, or - for standard input; then the attempt"};

}  // namespace sendmore::cli

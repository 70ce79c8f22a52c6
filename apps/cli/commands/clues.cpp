#include "puzzle_command.hpp"

namespace sendmore::cli {
namespace {

constexpr auto clues_help = R"(Examples:
  sendmore clues "TWO + TWO = FOUR"
  sendmore clues --all "TWO + TWO = FOUR"

Prints the puzzle with the fewest givens that leave it one solution.
)";

class CluesCommand final : public PuzzleCommand {
 public:
  Flags flags() override {
    return with_file({{{"json", &json_, "", "Print JSON"}}}, options_of(request_));
  }

  Exit run(const Operands& operands, Output& output) override {
    return answer_one(
        operands, request_.common, output,
        [&](const Puzzle& puzzle, const engine::Session& session, const engine::Write& out) {
          return write(engine::clues(puzzle, request_, session), json_ ? Form::json : Form::text,
                       {.wording = flag_name}, out);
        });
  }

 private:
  engine::CluesRequest request_;
  bool json_ = false;
};

}  // namespace

const CommandEntry clues_command{"clues", "Find the fewest givens that leave one solution",
                                 clues_help, make_command<CluesCommand>};

}  // namespace sendmore::cli

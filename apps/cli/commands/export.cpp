#include "puzzle_command.hpp"

namespace sendmore::cli {
namespace {

constexpr auto export_help = R"(Examples:
  sendmore export --to python "SEND + MORE = MONEY" > money.py
  sendmore export --to prolog --leading-zeros -f puzzle.txt

Writes a stand-alone program that prints every solution.
)";

class ExportCommand final : public PuzzleCommand {
 public:
  Flags flags() override {
    Flags all = with_file({}, options_of(request_));
    flag_called(all, "to").required = true;
    return all;
  }

  Exit run(const Operands& operands, Output& output) override {
    return answer_one(
        operands, request_.common, output,
        [&](const Puzzle& puzzle, const engine::Session& session, const engine::Write& out) {
          return write(engine::export_program(puzzle, request_, session), Form::text,
                       {.wording = flag_name}, out);
        });
  }

 private:
  engine::ExportRequest request_;
};

}  // namespace

const CommandEntry export_command{"export", "Write the puzzle as a program in another language",
                                  export_help, make_command<ExportCommand>};

}  // namespace sendmore::cli

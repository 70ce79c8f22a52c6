#include <unistd.h>

#include "puzzle_command.hpp"

namespace sendmore::cli {
namespace {

constexpr auto explain_help = R"(Examples:
  sendmore explain "SEND + MORE = MONEY"
  sendmore explain --answer M "SEND + MORE = MONEY"
  sendmore explain --markdown -f long-division.txt
  sendmore explain --batch -f puzzles.txt

Proves a puzzle's solution in short steps, and grades its difficulty.
)";

class ExplainCommand final : public PuzzleCommand {
 public:
  Flags flags() override {
    return with_file(
        {{{"json", &json_, "", "Print JSON, one object a puzzle"}},
         {.option = {"markdown", &markdown_, "", "Print Markdown"}, .excludes = {"json"}},
         {{"batch", &batch_, "", "Read a puzzle a line, print its difficulty"}}},
        options_of(request_));
  }

  Exit run(const Operands& operands, Output& output) override {
    const engine::Style style = style_for(STDOUT_FILENO);
    return answer_puzzles(
        operands, request_.common, batch_, json_, output,
        [&](const Puzzle& puzzle, const engine::Session& session, const engine::Write& out) {
          engine::Written written =
              engine::write(engine::explain(puzzle, request_, session), form(), style, out);
          if (batch_ && markdown_) out("\n");
          return written;
        });
  }

 private:
  [[nodiscard]] Form form() const {
    if (json_) return Form::json;
    if (markdown_) return Form::markdown;
    return batch_ ? Form::line : Form::text;
  }

  engine::ExplainRequest request_;
  bool json_ = false;
  bool markdown_ = false;
  bool batch_ = false;
};

}  // namespace

const CommandEntry explain_command{"explain", "Prove the solution step by step, as a person would",
                                   explain_help, make_command<ExplainCommand>};

}  // namespace sendmore::cli

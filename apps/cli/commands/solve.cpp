#include <unistd.h>

#include "puzzle_command.hpp"

namespace sendmore::cli {
namespace {

constexpr auto solve_help = R"(Examples:
  sendmore "SEND + MORE = MONEY"
  sendmore --count --leading-zeros "SEND + MORE = MONEY"
  sendmore --base 16 --limit 3 "TWO + TWO = FOUR; F = 1"
  sendmore "ABCD x 4 = DCBA; AB is divisible by 7"
  sendmore --base 5..12 "ABC + ABC = CBA"
  sendmore --maximize MONEY "SEND + MOST = MONEY"
  sendmore -f long-division.txt
  sendmore --batch --json -f puzzles.txt

sendmore solves cryptarithms: puzzles in which each letter stands for a digit.
)";

class SolveCommand final : public PuzzleCommand {
 public:
  Flags flags() override {
    Flags all = with_file({{{"count", &count_, "", "Print only the number of solutions"}},
                           {{"json", &json_, "", "Print JSON, one object a puzzle"}},
                           {{"batch", &batch_, "", "Read a puzzle a line, print a result a line"}}},
                          options_of(request_));
    engine::Option& base = flag_called(all, "base").option;
    base = {
        "base",    &bases_,
        "N",       "The base, 2 to 36 (default: as the text says, or 10); or a range such as 5..12",
        nullptr,   true,
        base.group};
    flag_called(all, "maximize").excludes = {"answer"};
    flag_called(all, "minimize").excludes = {"answer", "maximize"};
    return all;
  }

  Exit run(const Operands& operands, Output& output) override {
    if (count_ && !json_ && !request_.question.empty()) {
      throw InputError(
          "--count prints the number alone; to have an answer without solutions, use --limit 0");
    }
    request_.limit = limit();
    request_.answers = json_ || !count_;
    request_.remarks = !(batch_ && count_);
    const engine::Style style = style_for(STDOUT_FILENO);
    if (bases_ && bases_->least != bases_->most) return solve_in_bases(operands, style, output);
    if (bases_) request_.common.rules.base = bases_->least;
    request_.common.rules.base_given = bases_.has_value();
    return answer_puzzles(
        operands, request_.common, batch_, json_, output,
        [&](const Puzzle& puzzle, const engine::Session& session, const engine::Write& out) {
          return write(engine::solve(puzzle, request_, session), form(), style, out);
        });
  }

 private:
  Exit solve_in_bases(const Operands& operands, const engine::Style& style, Output& output) {
    if (batch_) throw InputError("a range of bases does not go with --batch");
    const std::string text = puzzle_text(operands, request_.common);
    const engine::Session session{start_work()};
    const engine::InBases found = engine::find_bases({request_.common, text, bases_}, session);
    const engine::Write out = output.writer();
    engine::Written all = write(found, Form::text, style, out);
    for (const Puzzle& puzzle : found.puzzles) {
      if (form() == Form::count) out("base " + std::to_string(puzzle.rules().base) + "\t");
      if (form() == Form::text && &puzzle != found.puzzles.data()) out("\n");
      const engine::Written written =
          write(engine::solve(puzzle, request_, session), form(), style, out);
      if (written.status == engine::Status::incomplete) all.status = written.status;
      for (const std::string& note : written.notes) {
        if (std::ranges::count(all.notes, note) == 0) all.notes.push_back(note);
      }
    }
    return conclude(all, output);
  }

  [[nodiscard]] std::optional<std::uint64_t> limit() const {
    constexpr std::uint64_t screenful = 30;
    if (count_) return 0;
    if (request_.limit || json_) return request_.limit;
    if (batch_) return 1;
    return is_terminal(STDOUT_FILENO) ? screenful : UINT64_MAX;
  }

  [[nodiscard]] Form form() const {
    if (json_) return Form::json;
    if (count_) return Form::count;
    return batch_ ? Form::line : Form::text;
  }

  engine::SolveRequest request_;
  std::optional<Recipe::Range> bases_;
  bool count_ = false;
  bool json_ = false;
  bool batch_ = false;
};

}  // namespace

const CommandEntry solve_command{"solve", "Find and count the solutions; this is the default",
                                 solve_help, make_command<SolveCommand>};

}  // namespace sendmore::cli

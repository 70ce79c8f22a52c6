#include <sys/stat.h>
#include <unistd.h>

#include "puzzle_command.hpp"
#include "system/input.hpp"
#include "system/progress.hpp"

namespace sendmore::cli {
namespace {

constexpr auto compare_help = R"(Examples:
  sendmore compare
  sendmore compare --given auto --order random --chart strategies.svg
  sendmore compare --strategy forward-checking --order best --trace 30 "TWO + TWO = FOUR"

Runs the textbook search strategies on a puzzle, by default SEND + MORE = MONEY.
)";

bool holds_other_than_chart(const std::string& path) {
  struct stat status = {};
  if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
    return false;
  const std::string text = Input(path == "-" ? "./-" : path).read_all();
  return !text.starts_with("<svg ") || text.find(">States tested</text>") == std::string::npos;
}

class CompareCommand final : public PuzzleCommand {
 public:
  Flags flags() override {
    return with_file({{{"json", &json_, "", "Print JSON"}},
                      {.option = {"csv", &csv_, "", "Print CSV"}, .excludes = {"json", "trace"}},
                      {{"chart", &chart_, "FILE", "Also write a chart in SVG"}}},
                     options_of(request_));
  }

  Exit run(const Operands& operands, Output& output) override {
    const Operands pieces =
        operands.empty() && !has_file() ? Operands{"SEND + MORE = MONEY"} : operands;
    if (holds_other_than_chart(chart_))
      throw InputError(engine::printable(chart_) +
                       " holds something other than a chart; delete it, or name another file");
    const Puzzle puzzle = one_puzzle(pieces, request_.common);
    clear_timeout();  // Each row has its own.

    Progress bar;
    const auto show = [&](const engine::Progress& now) {
      bar.show(now.done, now.doing, Progress::Pace::uneven);
    };
    const engine::Compared reply = engine::compare(puzzle, request_, {start_work(), show});
    bar.clear();
    const Exit status =
        conclude(write(reply, form(), style_for(STDOUT_FILENO), output.writer()), output);
    if (!chart_.empty()) write_file(chart_, written(reply, Form::svg));
    return status;
  }

 private:
  [[nodiscard]] Form form() const {
    if (json_) return Form::json;
    return csv_ ? Form::csv : Form::text;
  }

  engine::CompareRequest request_;
  bool json_ = false;
  bool csv_ = false;
  std::string chart_;
};

}  // namespace

const CommandEntry compare_command{"compare", "Run the textbook search strategies side by side",
                                   compare_help, make_command<CompareCommand>};

}  // namespace sendmore::cli

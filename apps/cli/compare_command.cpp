#include <unistd.h>

#include "commands.hpp"
#include "engine/load.hpp"
#include "progress.hpp"
#include "showing/comparison.hpp"

namespace sendmore::cli {
namespace {

std::vector<comparing::Given> givens_of(const CompareArguments& arguments,
                                        const model::Puzzle& puzzle) {
  std::vector<comparing::Given> givens;
  for (const std::string& typed : arguments.givens) {
    const std::vector<comparing::Given> more = load_givens(puzzle, typed);
    if (typed == "auto" && more.empty())
      tell("sendmore: --given auto: a leading column alone proves no digit here\n");
    givens.insert(givens.end(), more.begin(), more.end());
  }
  return givens;
}

}  // namespace

Exit run(const CompareArguments& arguments, Output& output) {
  CommonArguments common = arguments.common;
  if (common.puzzle.empty() && common.file.empty()) common.puzzle = {"SEND + MORE = MONEY"};
  if (const auto input = puzzle_path(common); input && is_same_file(*input, arguments.chart))
    throw InputError("--chart would overwrite the puzzle");
  const model::Puzzle puzzle = start_task(common).puzzle;
  clear_timeout();  // Each row has its own.
  Progress progress;
  comparing::Options options{
      .strategies = arguments.strategies,
      .orders = arguments.orders,
      .givens = givens_of(arguments, puzzle),
      .find_all = arguments.all,
      .runs = arguments.runs,
      .seed = arguments.seed,
      .trace = arguments.trace,
      .cancel = &stop_flag(),
      .progress = [&](double done, const std::string& row, auto /*finished*/) {
        progress.show(done, row, Progress::Pace::uneven);
      }};
  options.row_seconds = common.timeout.value_or(options.row_seconds);
  const comparing::Comparison comparison = comparing::compare(puzzle, options);
  progress.clear();

  if (arguments.json) {
    output.write(showing::comparison_json(puzzle, comparison));
  } else if (arguments.csv) {
    output.write(showing::comparison_csv(comparison));
  } else {
    output.write(showing::comparison_text(puzzle, comparison, style_for(STDOUT_FILENO)));
  }
  output.flush();
  if (arguments.json || arguments.csv) {
    for (const model::Note& note : puzzle.notes) tell("sendmore: " + note.text + "\n");
  }
  if (!arguments.chart.empty())
    write_file(arguments.chart, showing::comparison_svg(puzzle, comparison));
  return common.timeout && std::ranges::any_of(comparison.rows, &comparing::Row::stopped)
             ? Exit::timed_out
             : Exit::done;
}

}  // namespace sendmore::cli

// Reading, solving and comparing.

#include "core/model/spelling.hpp"
#include "engine/load.hpp"
#include "requests.hpp"
#include "showing/answers.hpp"
#include "showing/comparison.hpp"
#include "showing/phrases.hpp"
#include "showing/solutions.hpp"
#include "solving/solver.hpp"

namespace sendmore::wasm {
namespace {

Json table_row_json(const model::Puzzle& puzzle, const comparing::Row& row) {
  using showing::describe_seconds;
  using showing::describe_states;
  std::string letters;
  for (const int symbol : row.letters) letters += puzzle.symbols[symbol].name;
  const bool spread = row.runs > 1 && row.states.deviation > 0;
  const std::string bound = row.stopped && row.runs == 0 ? "> " : "";
  // A browser's clock ticks only this often.
  constexpr double tick = 1e-4;
  return {{"strategy", row.strategy},
          {"order", row.order + (row.heuristic ? "*" : "")},
          {"given", row.given},
          {"refusal", row.refusal},
          {"letters", letters},
          {"states", bound + describe_states(row.states.mean) +
                         (spread ? " ± " + describe_states(row.states.deviation) : "")},
          {"worstCase", describe_states(row.worst_case)},
          {"time", row.seconds.mean < tick
                       ? "< 0.1 ms"
                       : bound + describe_seconds(row.seconds.mean, row.seconds.mean)}};
}

Json table_json(const model::Puzzle& puzzle, const comparing::Comparison& comparison) {
  Json rows = Json::array();
  for (const comparing::Row& row : comparison.rows) rows.push_back(table_row_json(puzzle, row));
  return {{"rows", rows},
          {"caption", showing::describe_runs(comparison)},
          {"chart", showing::comparison_svg(puzzle, comparison)}};
}

}  // namespace

Json read(const Json& request) { return board_json(puzzle_of(request)); }

Json solve(const Json& request) {
  const model::Puzzle puzzle = puzzle_of(request);
  std::optional<Budget::Seconds> time;
  if (request.contains("seconds")) time = Budget::Seconds(request["seconds"].get<double>());
  const solving::Solver solver(
      puzzle, {.limit = request.at("limit"), .budget = Budget(time), .rule_notes = true});
  constexpr std::size_t most_values = 200;
  std::vector<std::string> answers =
      showing::answer_lines(puzzle, solver.answers(), solver.count() != 0, most_values);
  const std::string_view key = showing::key_in_force(solver, {});
  Json solutions = Json::array();
  const bool in_time = solver.list([&](AssignmentView digits) {
    if (!key.empty()) answers.insert(answers.begin(), showing::describe_key(puzzle, digits, key));
    solutions.push_back({{"digits", Assignment(digits.begin(), digits.end())},
                         {"text", spell_briefly(puzzle, digits)}});
    return true;
  });
  return {{"board", board_json(puzzle)},
          {"count", showing::with_commas(solver.count())},
          {"complete", solver.complete() && in_time},
          {"reason", solver.obstacle()},
          {"answers", answers},
          {"ruleNotes", texts_of(solver.rule_notes())},
          {"onlyOptimal", solver.listable() != solver.count()},
          {"solutions", solutions}};
}

Json compare(const Json& request, const Report& report) {
  const model::Puzzle puzzle = puzzle_of(request);
  comparing::Options options{.strategies = {},
                             .orders = request.at("orders"),
                             .find_all = request.at("all"),
                             .runs = request.at("runs")};
  if (request.at("given")) options.givens = comparing::givens_from_leading_column(puzzle);
  options.progress = [&](double done, const std::string& row,
                         std::span<const comparing::Row> finished) {
    report({{"done", done},
            {"running", row},
            {"table", table_json(puzzle, {options, {finished.begin(), finished.end()}})}});
  };
  return table_json(puzzle, comparing::compare(puzzle, options));
}

}  // namespace sendmore::wasm

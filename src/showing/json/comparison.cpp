#include "showing/comparison.hpp"
#include "core/model/spelling.hpp"
#include "showing/json/json.hpp"

namespace sendmore::showing {
namespace {

Json row_json(const model::Puzzle& puzzle, const comparing::Row& row) {
  const auto figure = [&](double value) { return row.refusal.empty() ? Json(value) : Json(); };
  Json object = {
      {"strategy", row.strategy},
      {"order", row.order},
      {"given", row.given},
      {"states_mean", figure(row.states.mean)},
      {"states_stdev", figure(row.states.deviation)},
      {"seconds_mean", figure(row.seconds.mean)},
      {"seconds_stdev", figure(row.seconds.deviation)},
      {"worst_case", row.worst_case < 0x1p53 ? Json(static_cast<std::uint64_t>(row.worst_case))
                                             : Json(row.worst_case)},
      {"runs", row.runs},
      {"solutions", row.solutions},
      {"stopped", row.stopped},
      {"heuristic", row.heuristic}};
  if (!row.refusal.empty()) object["refused"] = row.refusal;
  for (const int symbol : row.letters) object["letters"].push_back(puzzle.symbols[symbol].name);
  for (const textbook::Event& event : row.trace) {
    object["trace"].push_back({{"depth", event.depth}, {"text", describe_event(puzzle, event)}});
  }
  return object;
}

}  // namespace

std::string comparison_json(const model::Puzzle& puzzle, const comparing::Comparison& comparison) {
  Json object = {{"puzzle", spell(puzzle)},
                 {"find_all", comparison.options.find_all},
                 {"seed", comparison.options.seed},
                 {"rows", Json::array()}};
  for (const comparing::Row& row : comparison.rows) object["rows"].push_back(row_json(puzzle, row));
  return object.dump() + "\n";
}

}  // namespace sendmore::showing

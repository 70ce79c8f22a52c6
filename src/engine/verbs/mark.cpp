#include "core/evaluator/evaluator.hpp"
#include "engine/option_json.hpp"
#include "engine/puzzles.hpp"

namespace sendmore::engine {

Marked mark(const Puzzle& puzzle, const MarkRequest& request, const Session& /*session*/) {
  const model::Puzzle& model = model_of(puzzle);
  const std::vector<reading::Entry> entries = entries_of(puzzle, request.attempt);
  const marking::Filling filling = marking::fill_in(model, entries);
  const auto fault = marking::find_fault(model, entries);
  const bool filled = std::ranges::count(filling.given, false) == 0;
  return {marking::mark_attempt(model, filling), fault ? fault->reason : "", filled,
          filled && evaluator::is_solution(model, filling.digits)};
}

Written write(const Marked& reply, Form /*form*/, const Style& /*style*/, const Write& out) {
  Json object;
  object["shared"] = reply.marks.shared;
  object["zeros"] = reply.marks.zeros;
  object["barred"] = reply.marks.barred;
  object["falseArithmetic"] = reply.marks.false_arithmetic;
  object["wrongCells"] = reply.marks.wrong_cells;
  object["carries"] = Json::array();
  for (const auto [least, most] : reply.marks.carries) object["carries"].push_back({least, most});
  object["fault"] = reply.fault;
  object["filled"] = reply.filled;
  object["solved"] = reply.solved;
  out(object.dump());
  return {};
}

}  // namespace sendmore::engine

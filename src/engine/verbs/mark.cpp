#include "core/evaluator/evaluator.hpp"
#include "core/model/further_relations.hpp"
#include "engine/option_json.hpp"
#include "engine/puzzles.hpp"

namespace sendmore::engine {

Marked mark(const Puzzle& puzzle, const MarkRequest& request, const Session& /*session*/) {
  const model::Puzzle& model = model_of(puzzle);
  const std::vector<reading::Entry> entries = entries_of(puzzle, request.attempt);
  const marking::Filling filling = marking::fill_in(model, entries);
  const auto fault = marking::find_fault(model, entries);
  const bool filled = std::ranges::count(filling.given, false) == 0;
  return {marking::mark_entries(model, entries), fault ? fault->reason : "", filled,
          filled && evaluator::is_solution(model, filling.digits), model::further_relations(model)};
}

Written write(const Marked& reply, Form /*form*/, const Style& /*style*/, const Write& out) {
  Json object;
  object["shared"] = reply.marks.shared;
  object["zeros"] = reply.marks.zeros;
  object["barred"] = reply.marks.barred;
  constexpr std::array standings{"open", "met", "broken"};
  object["falseArithmetic"] = false;
  object["conditions"] = Json::array();
  for (int index = 0; index < size_of(reply.marks.relations); ++index) {
    const marking::Standing standing = reply.marks.relations[index];
    if (std::ranges::binary_search(reply.conditions, index)) {
      object["conditions"].push_back(standings[static_cast<std::size_t>(standing)]);
    } else if (standing == marking::Standing::broken) {
      object["falseArithmetic"] = true;
    }
  }
  object["lacksCarry"] = reply.marks.lacks_a_carry;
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

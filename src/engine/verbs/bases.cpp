#include "engine/option_json.hpp"
#include "engine/puzzles.hpp"
#include "solving/first_solutions.hpp"

namespace sendmore::engine {

InBases find_bases(const BasesRequest& request, const Session& session) {
  const auto [least, most] = request.bases.value_or(Recipe::Range{2, max_base});
  if (least < 2 || most > max_base || least > most)
    throw InputError("a range of bases must rise, and lie within 2..36");
  InBases reply;
  Rules rules = request.common.rules;
  rules.base_given = true;
  bool was_read = false;
  for (rules.base = least; rules.base <= most && !reply.stopped_at; ++rules.base) {
    std::optional<Puzzle> puzzle;
    try {
      puzzle = read_puzzle(request.puzzle, rules, session.budget);
    } catch (const OutOfTime&) {
      reply.stopped_at = rules.base;
    } catch (const InputError&) {
      if (rules.base == most && !was_read) throw;
    }
    if (!puzzle) continue;
    was_read = true;
    const solving::FirstSolutions first =
        solving::first_solutions(model_of(*puzzle), 1, session.budget, request.common.threads);
    if (!first.found.empty()) reply.puzzles.push_back(*puzzle);
    if (first.found.empty() && first.cut_short) reply.stopped_at = rules.base;
  }
  return reply;
}

Written write(const InBases& reply, Form form, const Style& /*style*/, const Write& out) {
  Written written{reply.puzzles.empty() ? Status::no_solution : Status::done};
  if (reply.stopped_at) {
    written = {Status::incomplete,
               {"Time ran out in base " + std::to_string(*reply.stopped_at) + "."}};
  } else if (reply.puzzles.empty()) {
    written.notes = {"There is no solution in any of those bases."};
  }
  if (form != Form::json && form != Form::page) return written;
  Json object;
  object["bases"] = Json::array();
  for (const Puzzle& puzzle : reply.puzzles) object["bases"].push_back(puzzle.rules().base);
  object["stoppedAt"] = reply.stopped_at ? Json(*reply.stopped_at) : Json();
  out(object.dump());
  return written;
}

}  // namespace sendmore::engine

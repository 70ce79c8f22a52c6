#include "showing/solutions.hpp"
#include "core/model/spelling.hpp"
#include "showing/json/json.hpp"

namespace sendmore::showing {
namespace {

using model::Puzzle;

// An object's members without its braces.
std::string members(const Json& object) {
  const std::string text = object.dump();
  return text.substr(1, text.size() - 2);
}

}  // namespace

// The object is written in pieces: the count may not fit any number type of the JSON library, and
// the solutions may not fit in memory.
bool write_json(const solving::Solver& solver, std::string_view key, const Write& write) {
  const Puzzle& puzzle = solver.puzzle();
  key = key_in_force(solver, key);
  write("{" + members({{"puzzle", spell(puzzle)}}) + R"(,"count":)" + solver.count().to_string() +
        R"(,"solutions":[)");
  bool first = true;
  const bool in_time = solver.list([&](AssignmentView digits) {
    return write((std::exchange(first, false) ? "" : ",") +
                 solution_json(puzzle, digits, key).dump());
  });
  const bool complete = solver.complete() && in_time;
  Json rest = {{"complete", complete}};
  add_answers(rest, puzzle, solver.answers());
  if (!solver.obstacle().empty()) rest["reason"] = solver.obstacle();
  if (const auto notes = solver.all_notes(); !notes.empty()) rest["notes"] = notes;
  rest["rules"] = rules_json(puzzle);
  write("]," + members(rest) + "}\n");
  return complete;
}

std::string error_json(const InputError& error) {
  const Json object = {{"error", error.what()}, {"line", error.line()}, {"column", error.column()}};
  return object.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace sendmore::showing

#include <nlohmann/json.hpp>

#include "model/spelling.hpp"
#include "render/phrases.hpp"
#include "render/solutions.hpp"

namespace sendmore::render {
namespace {

using Json = nlohmann::ordered_json;
using model::Puzzle;

Json rules_json(const Puzzle& puzzle) {
  const Rules& rules = puzzle.rules;
  Json digits = Json::array();
  for (const int digit : puzzle.allowed_digits()) digits.push_back(digit);
  return {{"base", rules.base},
          {"repeat_digits", rules.repeat_digits},
          {"leading_zeros", rules.leading_zeros},
          {"lone_zero", rules.lone_zero},
          {"digits", digits},
          {"digits_as_letters", rules.digits_as_letters},
          {"case_sensitive", rules.case_sensitive},
          {"blanks_differ", rules.blanks_differ}};
}

Json solution_json(const Puzzle& puzzle, AssignmentView digits, std::string_view key) {
  Json solution = {{"letters", Json::object()}};
  for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol) {
    if (puzzle.symbols[symbol].blank) {
      solution["blanks"].push_back(digits[symbol]);
    } else {
      solution["letters"][puzzle.symbols[symbol].name] = digits[symbol];
    }
  }
  solution["text"] = spell(puzzle, digits);
  if (!key.empty()) solution["key"] = keyword(puzzle, digits, key);
  return solution;
}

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
  write("{" + members({{"puzzle", spell(puzzle)}}) + R"(,"count":)" + solver.count().to_string() +
        R"(,"solutions":[)");
  bool first = true;
  const bool in_time = solver.list([&](AssignmentView digits) {
    return write((std::exchange(first, false) ? "" : ",") +
                 solution_json(puzzle, digits, key).dump());
  });
  const bool complete = solver.complete() && in_time;
  Json rest = {{"complete", complete}};
  if (solver.goal()) rest["answers"] = solver.answers();
  if (!solver.obstacle().empty()) rest["reason"] = solver.obstacle();
  if (!puzzle.notes.empty()) rest["notes"] = puzzle.notes;
  rest["rules"] = rules_json(puzzle);
  write("]," + members(rest) + "}\n");
  return complete;
}

std::string error_json(const InputError& error) {
  const Json object = {{"error", error.what()}, {"line", error.line()}, {"column", error.column()}};
  return object.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace sendmore::render

#include "api/load.hpp"

#include "sendmore/error.hpp"
#include "solve/readings.hpp"
#include "text/read.hpp"

namespace sendmore {

model::Puzzle load_puzzle(std::string_view typed, const Rules& rules) {
  return solving::choose_reading(text::read(typed, rules));
}

std::optional<solving::Goal> load_goal(model::Puzzle& puzzle, const std::string& answer,
                                       const std::string& maximize, const std::string& minimize) {
  using Kind = solving::Goal::Kind;
  std::optional<solving::Goal> goal;
  const auto load = [&](Kind kind, const std::string& typed, const char* name) {
    if (typed.empty()) return;
    if (goal) throw InputError("ask for only one of answer, maximize and minimize");
    try {
      goal = {kind, text::add_expression(puzzle, typed)};
    } catch (const InputError& error) {
      // A line and column would seem to point into the puzzle.
      throw InputError(std::string("in the expression to ") + name + ": " + error.what(), 0, 0,
                       error.excerpt());
    }
  };
  load(Kind::answer, answer, "answer");
  load(Kind::maximum, maximize, "maximize");
  load(Kind::minimum, minimize, "minimize");
  return goal;
}

}  // namespace sendmore

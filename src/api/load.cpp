#include "api/load.hpp"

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
    goal = {kind, about(std::string("the expression to ") + name,
                        [&] { return text::add_expression(puzzle, typed); })};
  };
  load(Kind::answer, answer, "answer");
  load(Kind::maximum, maximize, "maximize");
  load(Kind::minimum, minimize, "minimize");
  return goal;
}

}  // namespace sendmore

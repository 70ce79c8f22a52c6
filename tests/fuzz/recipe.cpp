#include "engine/generation.hpp"
#include "engine/puzzles.hpp"
#include "readers.hpp"
#include "solving/first_solutions.hpp"

namespace sendmore::fuzz {
namespace {

void require_one_solution(const std::string& text, const Rules& rules) try {
  const solving::FirstSolutions first =
      solving::first_solutions(engine::load_puzzle(text, rules), 2, Budget(Budget::Seconds(0.01)));
  require(first.cut_short || first.found.size() == 1, "a new puzzle has not exactly one solution");
} catch (const InputError&) {
  require(false, "a new puzzle does not read back");
}

}  // namespace

// The JSON that the web page and Python send for `generate`.
void recipe(std::string_view input) {
  engine::GenerateRequest request;
  set_from_json(options_of(request), input);
  request.common.threads = 1;
  const auto take = [&](const std::string& text) {
    require_one_solution(text, request.common.rules);
    return true;
  };
  engine::Position position;
  engine::Generation(request).run({engine::Form::line, take}, {Budget(Budget::Seconds(0.005))},
                                  position);
}

}  // namespace sendmore::fuzz

#include "creating/generator.hpp"
#include "engine/json_input.hpp"
#include "engine/load.hpp"
#include "readers.hpp"
#include "solving/first_solutions.hpp"

namespace sendmore::fuzz {
namespace {

void require_one_solution(const std::string& text, const Rules& rules) try {
  const solving::FirstSolutions first =
      solving::first_solutions(load_puzzle(text, rules), 2, Budget(Budget::Seconds(0.01)));
  require(first.cut_short || first.found.size() == 1, "a new puzzle has not exactly one solution");
} catch (const InputError&) {
  require(false, "a new puzzle does not read back");
}

}  // namespace

// The JSON that the web page and Python send for `generate`.
void recipe(std::string_view input) {
  const showing::Json object = showing::Json::parse(input, nullptr, false);
  if (!object.is_object()) throw InputError("expected a JSON object");
  const creating::Generator generator(read_recipe(object));
  creating::Position position;
  generator.run({.budget = Budget(Budget::Seconds(0.005)),
                 .describe = [](const creating::Made& made) { return made.text; },
                 .take =
                     [&](const std::string& text) {
                       require_one_solution(text, generator.recipe().rules);
                       return true;
                     }},
                position);
}

}  // namespace sendmore::fuzz

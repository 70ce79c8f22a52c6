#include "engine/engine.hpp"
#include "readers.hpp"

namespace sendmore::fuzz {

void puzzle_list(std::string_view input) {
  const Rules rules = take_rules(input);
  const auto sheet = engine::worksheet({{.rules = rules, .threads = 1}, std::string(input)},
                                       {Budget(Budget::Seconds(0.02))})
                         .html;
  require(!sheet || sheet->find("<script") == std::string::npos, "text became markup");
}

}  // namespace sendmore::fuzz

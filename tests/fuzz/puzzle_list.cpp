#include "engine/worksheet.hpp"
#include "readers.hpp"

namespace sendmore::fuzz {

void puzzle_list(std::string_view input) {
  const Rules rules = take_rules(input);
  const auto sheet = make_worksheet(input, {.rules = rules}, Budget(Budget::Seconds(0.02)));
  require(!sheet || sheet->find("<script") == std::string::npos, "text became markup");
}

}  // namespace sendmore::fuzz

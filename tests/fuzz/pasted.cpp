#include <nlohmann/json.hpp>

#include "core/model/spelling.hpp"
#include "readers.hpp"
#include "reading/read.hpp"

namespace sendmore::fuzz {

// Reading alone is far quicker than solving, so this tries many more texts than `puzzle` does.
void pasted(std::string_view input) {
  const Rules rules = take_rules(input);
  for (const model::Notation& notation : reading::read(input, rules)) {
    for (const model::Reading& each : notation.readings) {
      require(!model::spell(each.puzzle).empty(), "a puzzle with no statement");
      // This throws if a note is not UTF-8.
      require(!nlohmann::json(model::texts_of(each.puzzle.notes)).dump().empty(), "no JSON");
    }
  }
}

}  // namespace sendmore::fuzz

#pragma once

#include "core/model/question.hpp"
#include "reading/grid/grid.hpp"

namespace sendmore::reading {

struct Asked {
  model::Question::Kind kind = model::Question::Kind::values;
  Passage expression;
};

struct Offered {
  model::Choice choice;  // Its terms are yet to be built.
  Lines terms;
};

// The content is what a text says, with all that is not drawn put into the one-line language.
struct Content {
  enum class Blanks : std::uint8_t { free, all_differ, all_alike };

  std::vector<Grid> drawings;
  Lines statements{};
  std::vector<Asked> questions{};
  std::vector<Offered> choices{};
  std::vector<int> key_order{};
  Blanks blanks = Blanks::free;
};

}  // namespace sendmore::reading

#pragma once

#include "core/model/question.hpp"
#include "reading/grid/grid.hpp"

namespace sendmore::reading {

struct AskedQuestion {
  model::Question::Kind kind = model::Question::Kind::values;
  Passage expression;
};

struct OfferedChoice {
  model::Choice choice;  // Its terms are yet to be built.
  Lines terms;
};

// The content is what a text says, with all that is not drawn put into the one-line language.
struct Content {
  enum class Blanks : std::uint8_t { free, all_differ, all_alike };

  std::vector<Grid> drawings;
  Lines statements{};
  std::vector<AskedQuestion> questions{};
  std::vector<OfferedChoice> choices{};
  std::vector<int> key_order{};
  Blanks blanks = Blanks::free;
};

}  // namespace sendmore::reading

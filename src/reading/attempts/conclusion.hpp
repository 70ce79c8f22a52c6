#pragma once

#include <string>
#include <string_view>

#include "core/model/puzzle.hpp"

namespace sendmore::reading {

// This is what an answer says of the puzzle's question: "so A + B = 17", or "(b)".
struct Conclusion {
  std::string number{};
  int choice = model::none;
};

// The text must be without markup. Its last value counts, and a choice only if it names no other.
Conclusion conclusion_in(const model::Puzzle& puzzle, std::string_view text);

}  // namespace sendmore::reading

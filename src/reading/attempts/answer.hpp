#pragma once

#include "reading/attempts/entries.hpp"

namespace sendmore::reading {

// An answer gives digits, a number, one of the text's choices, or several of these. Or it is words
// alone: a keyword or a decoded message.
struct Answer {
  std::vector<Entry> entries{};
  std::string number{};
  std::string words{};
  int choice = model::none;

  [[nodiscard]] bool empty() const {
    return entries.empty() && number.empty() && words.empty() && choice == model::none;
  }
};

// This reads an attempt in any wording. Where parts of the text are marked as the answer, only they
// count. It throws InputError if it finds no answer, or several that disagree.
Answer read_answer(const model::Puzzle& puzzle, std::string_view typed);

}  // namespace sendmore::reading

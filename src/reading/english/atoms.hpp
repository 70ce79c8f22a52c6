#pragma once

#include "reading/english/puzzle_words.hpp"

namespace sendmore::reading {

struct Atom {
  enum class Kind : std::uint8_t { word, mark, value, relation };

  Kind kind = Kind::word;
  std::string name;  // A word is named in lower case, and a mark by itself.
  Passage glyphs;
  // A word such as TWO, "a" or "nine" may be English or a value. This is its value, or empty.
  Passage value{};
  bool mention = false;   // It surely speaks of the puzzle's letters.
  bool compound = false;  // Its value has an operator outside brackets.
  bool used = false;      // A pattern has accounted for it.
  Lines statements{};     // The clause that starts here states these.

  [[nodiscard]] bool is(std::string_view names) const {
    return kind <= Kind::mark && is_among(name, names);
  }
  [[nodiscard]] bool is_number() const;
  [[nodiscard]] int number() const;
  [[nodiscard]] Passage operand() const;
};
using Atoms = std::vector<Atom>;

Atoms atoms_of(Glyphs sentence);

void find_values(Atoms& atoms, const PuzzleWords& puzzle);

}  // namespace sendmore::reading

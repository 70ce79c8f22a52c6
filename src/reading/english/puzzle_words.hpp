#pragma once

#include <map>
#include <set>

#include "reading/grid/grid.hpp"

namespace sendmore::reading {

// This knows the words of the drawings and equations, so that prose can be seen to speak of them.
class PuzzleWords {
 public:
  void add(GridView drawing);
  void add(Glyphs statements);

  [[nodiscard]] bool empty() const { return words_.empty(); }
  [[nodiscard]] bool has_letters_of(Glyphs glyphs) const;
  // It gives the word as the puzzle has it, with the same blanks, or null.
  [[nodiscard]] const Passage* find(Glyphs word) const;
  [[nodiscard]] int letter_count() const { return static_cast<int>(letters_.size()); }
  [[nodiscard]] bool has_small_letters() const { return small_letters_; }
  [[nodiscard]] const Passage& blanks() const { return blanks_; }
  [[nodiscard]] const Passage& written_digits() const { return digits_; }
  // It gives the "sum", "quotient" or the like of the one equation or drawing, or null.
  [[nodiscard]] const Passage* part(std::string_view name) const;

 private:
  void add_word(Glyphs word);
  void name_result(char32_t sign, Glyphs word);

  std::set<char32_t> letters_;
  std::map<std::u32string, Passage> words_;
  std::set<int> blank_offsets_;
  Passage blanks_;
  Passage digits_;
  bool small_letters_ = false;
  int results_ = 0;
  char32_t result_sign_ = 0;
  Passage result_;
};

}  // namespace sendmore::reading

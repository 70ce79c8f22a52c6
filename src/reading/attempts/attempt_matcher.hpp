#pragma once

#include "reading/attempts/attempt_pattern.hpp"
#include "reading/attempts/entries.hpp"
#include "reading/passage.hpp"

namespace sendmore::reading {

// The matcher lays an attempt over the puzzle, place by place, and throws InputError at a misfit.
class AttemptMatcher {
 public:
  AttemptMatcher(const model::Puzzle& puzzle, const Source& source)
      : puzzle_(puzzle), source_(source) {}

  // The glyphs must be that word and nothing else.
  void match_word(Glyphs glyphs, const Piece& word);
  // The glyphs may end after any of the statements.
  void match_statements(Glyphs glyphs, std::span<const Statement> statements);

  [[nodiscard]] std::vector<Entry> entries() const;

 private:
  struct Filled {
    Entry entry;
    bool own_letter = false;  // The digit A stands in the place of the letter A.
  };

  void skip_spaces();
  bool skip_separators();
  bool take_spelling(std::string_view spelling);
  void take_sign(const std::string& sign);
  void take_word(const Piece& word, bool before_times);
  void take_cell(model::Cell cell, const Piece& word);
  [[nodiscard]] bool is_letter_of(const Glyph& glyph, int symbol) const;
  [[noreturn]] void expected(const std::string& what) const;

  const model::Puzzle& puzzle_;
  const Source& source_;
  Glyphs rest_;
  std::vector<Filled> filled_;
  bool letters_left_standing_ = false;
};

}  // namespace sendmore::reading

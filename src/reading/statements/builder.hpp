#pragma once

#include <array>
#include <unordered_map>

#include "core/model/puzzle.hpp"
#include "reading/passage.hpp"

namespace sendmore::reading {

// The builder assembles a puzzle for the readers, and applies the rules that concern single words.
// Nodes must be added in postfix order: the left operand, the right one, then their operator.
class Builder {
 public:
  Builder(const Source& source, const Rules& rules);
  // This goes on with a finished puzzle, to read an expression over its letters. It may add none.
  Builder(const Source& source, model::Puzzle finished);

  [[nodiscard]] const Source& source() const { return source_; }
  [[nodiscard]] const model::Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] int next_node() const { return size_of(puzzle_.nodes); }
  model::Layout& layout() { return puzzle_.layout; }

  // These return a word. `word` takes the glyphs that are cells, and passes over the others.
  int word(Glyphs glyphs, bool may_start_with_zero = false);
  // A slice of an earlier word may start with 0, as it is no word of the user's.
  int slice(int word, int start, int length);
  // This makes a power of the base: 1 and that many zeros.
  int place_value(int zeros);

  // These return a node.
  int leaf(int word);
  int apply(model::Op op, int left, int right = model::none);
  int bracket(int node);
  int decimal(Glyphs glyphs);
  int pointed(Glyphs glyphs);
  int repeating(Glyphs glyphs);
  int number(int value);
  int test(const model::Relation& relation);

  [[nodiscard]] bool repeats_a_word(int word, int end) const;
  // From now on no letter or blank may be added.
  void close() { closed_ = true; }

  void relate(const model::Relation& relation) { puzzle_.relations.push_back(relation); }
  void note(std::string text) { puzzle_.notes.push_back({.message = std::move(text)}); }

  model::Puzzle finish() && { return std::move(puzzle_); }

 private:
  model::Cell cell(const Glyph& glyph);
  int new_symbol(const Glyph& glyph);
  int constant(std::span<const Digit> decimal_digits);
  int word_from(int first_cell);
  int labelled(int node, std::string label);

  const Source& source_;
  model::Puzzle puzzle_;
  DigitSet allowed_;
  bool closed_ = false;
  // These hold the symbol of each letter, plus one so that 0 means none yet.
  std::array<std::int16_t, 128> ascii_letters_{};
  std::unordered_map<char32_t, std::int16_t> other_letters_;
  // A stage may copy a blank into a second statement. Its place in the text says which it is.
  std::unordered_map<int, int> blanks_by_offset_;
};

}  // namespace sendmore::reading

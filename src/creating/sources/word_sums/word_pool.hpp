#pragma once

#include <cstdint>
#include <vector>

#include "core/digit_set.hpp"
#include "core/model/puzzle.hpp"
#include "creating/words/word_list.hpp"
#include "sendmore/recipe.hpp"

namespace sendmore::creating {

// Bit i stands for the letters whose ids are i modulo 64. In an alphabet of more than 64 the set
// may undercount, so it only rules words out.
using LetterSet = std::uint64_t;

// The pool holds the words that puzzles are made of, longest first, and what is asked of them.
struct WordPool {
  struct Word : words::Word {
    int listed = 0;  // This is its place in the user's list.
    [[nodiscard]] int length() const { return size_of(letters); }
  };

  Rules rules;
  Recipe::Form form = Recipe::Form::sum;  // It may also be a subtraction or a product.
  Recipe::Range addends;
  bool repeat_words = false;
  bool all_digits = false;
  bool doubly_true = false;
  bool easiest_first = false;  // A sample starts with the sums that are likeliest to be of level 1.

  DigitSet digits;
  int most_letters = 0;  // One puzzle may have this many.
  int letter_count = 0;  // All the words together have this many.
  std::vector<Word> words;
  std::vector<LetterSet> letter_sets;  // These lie apart from `words`, to be scanned quickly.
  int total = model::none;
  std::vector<int> required;
  std::vector<int> phrase_letters;
  std::vector<words::LeftOut> left_out;

  int carry_places = 0;        // A total can be this much longer than its longest addend.
  std::vector<int> firsts;     // Entry n is the first word of at most n letters.
  std::vector<double> powers;  // Entry n is the base to the power n.

  [[nodiscard]] bool multiplies() const { return form == Recipe::Form::product; }
  [[nodiscard]] int first_within(int length) const {
    return firsts[std::clamp(length, 0, size_of(firsts) - 1)];
  }
  // No word of that length is worth this much. The billionth more covers rounding.
  [[nodiscard]] double above(int length) const { return powers[length] * (1 + 1e-9); }
  // The lengths of the words tell their sizes, unless a zero may lead or multiply.
  [[nodiscard]] bool lengths_tell(const Word& result) const {
    const bool may_be_zero = multiplies() && rules.lone_zero && result.length() == 1;
    return !rules.leading_zeros && !may_be_zero;
  }
};

LetterSet set_of_letters(const std::vector<int>& letters);

// The recipe must have words, a theme or numbers. This throws InputError if nothing can meet it.
// `given` has the names of the numbers, or any words that stand in for the recipe's own.
WordPool make_word_pool(const Recipe& recipe, const std::vector<std::string>& given = {});

}  // namespace sendmore::creating

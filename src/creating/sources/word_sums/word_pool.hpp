#pragma once

#include <cstdint>
#include <vector>

#include "core/digit_set.hpp"
#include "core/model/puzzle.hpp"
#include "creating/words/word_list.hpp"
#include "sendmore/recipe.hpp"

namespace sendmore::creating {

// A set of letters: bit i stands for the ids that are i modulo 64. In an alphabet of more than 64
// it may undercount, so it only rules words out.
using LetterSet = std::uint64_t;

// The words that puzzles are made of, longest first, and what is asked of those puzzles.
struct WordPool {
  struct Word : words::Word {
    int listed = 0;  // Its place in the user's list.
    [[nodiscard]] int length() const { return size_of(letters); }
  };

  Rules rules;
  Recipe::Form form = Recipe::Form::sum;  // Or subtraction or product.
  Recipe::Range addends;
  bool repeat_words = false;
  bool all_digits = false;
  bool doubly_true = false;
  bool easiest_first = false;  // A sample starts with the sums that are likeliest to be of level 1.

  DigitSet digits;
  int most_letters = 0;  // In one puzzle.
  int letter_count = 0;  // In all the words.
  std::vector<Word> words;
  std::vector<LetterSet> letter_sets;  // By word. They are apart, to be scanned quickly.
  int total = model::none;
  std::vector<int> required;
  std::vector<int> phrase_letters;
  std::vector<words::LeftOut> left_out;

  int carry_places = 0;        // How much longer than its longest addend a total can be.
  std::vector<int> firsts;     // By length: the first word that is no longer.
  std::vector<double> powers;  // Of the base.

  [[nodiscard]] bool multiplies() const { return form == Recipe::Form::product; }
  [[nodiscard]] int first_within(int length) const {
    return firsts[std::clamp(length, 0, size_of(firsts) - 1)];
  }
  // A little more than any word of that length can be worth.
  [[nodiscard]] double above(int length) const { return powers[length] * (1 + 1e-9); }
  // Whether the lengths of the words tell their sizes, which they do not if a zero may lead or
  // multiply.
  [[nodiscard]] bool lengths_tell(const Word& result) const {
    const bool may_be_zero = multiplies() && rules.lone_zero && result.length() == 1;
    return !rules.leading_zeros && !may_be_zero;
  }
};

LetterSet set_of_letters(const std::vector<int>& letters);

// For a recipe with words, a theme or numbers. Throws InputError if nothing can meet it.
// `given` has the names of the numbers, or any words that stand in for the recipe's own.
WordPool make_word_pool(const Recipe& recipe, const std::vector<std::string>& given = {});

}  // namespace sendmore::creating

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/budget.hpp"
#include "creating/sources/word_sums/word_pool.hpp"
#include "solving/kernels/decimal/shortlist.hpp"

namespace sendmore::creating {

// A candidate is a stack of words, first the total and then its addends or factors. What is worked
// out for the words below is kept for every word that is tried on top.
class Candidate {
 public:
  // Tests read the decimal kernels' effort to see a loss of pruning without a clock.
  struct Effort {
    std::uint64_t sums = 0;
    std::uint64_t nodes = 0;
  };

  explicit Candidate(const WordPool& pool);

  // This returns false, and changes nothing, if the word would bring too many letters.
  bool push(int word);
  void pop() { words_.pop_back(); }
  void clear() {
    words_.clear();
    drop_shortlist();
  }

  [[nodiscard]] const std::vector<int>& words() const { return words_; }
  [[nodiscard]] int addends() const { return size_of(words_) - 1; }
  [[nodiscard]] int letters() const { return top().letters; }
  [[nodiscard]] bool has_letter(int letter) const { return has_letter(letter, letters()); }
  // The letters are numbered from 0 in order of appearance.
  [[nodiscard]] int number_of(int letter) const { return number_of_[letter]; }
  [[nodiscard]] DigitSet leading_digits(const WordPool::Word& word) const;

  [[nodiscard]] bool is_decimal() const {
    return decimal_ && top().columns <= kernels::DecimalSum::most_columns;
  }
  // The caller expects about so many sums that add up to `most_gap` to the words so far. If it is
  // worth it, they share one search until `drop_shortlist`, and this returns true.
  bool make_shortlist(double sums, double most_gap);
  void drop_shortlist() { shortlisted_ = false; }
  [[nodiscard]] bool has_shortlist() const { return shortlisted_; }

  // The answer is also false if the budget ran out.
  [[nodiscard]] bool has_one_solution(const Budget& budget);
  // The text reads "SEND + MORE = MONEY", with the addends in the order of the user's list.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] Effort effort() const { return effort_; }

 private:
  [[nodiscard]] std::optional<kernels::DecimalSum> cancelled_sum() const;
  [[nodiscard]] const kernels::DecimalSum& top() const { return sums_[words_.size()]; }
  [[nodiscard]] bool has_letter(int letter, int letters) const {
    return number_of_[letter] < letters && letter_of_[number_of_[letter]] == letter;
  }

  const WordPool& pool_;
  bool decimal_;
  std::vector<int> words_;
  // The index is the number of words. Unless the sum is decimal, only the counts are kept.
  std::vector<kernels::DecimalSum> sums_;
  // A letter is in use if these two agree, so popping a word need not touch them.
  std::vector<int> number_of_;
  std::vector<int> letter_of_;
  kernels::DecimalShortlist shortlist_;
  bool shortlisted_ = false;
  Effort effort_;
};

}  // namespace sendmore::creating

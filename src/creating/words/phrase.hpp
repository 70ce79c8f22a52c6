#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/puzzle.hpp"

namespace sendmore::words {

// A phrase is written in the digits of a puzzle's solution. Its punctuation is dropped.
class Phrase {
 public:
  // It throws InputError if the phrase has digits, or no letters.
  Phrase(std::string_view typed, const Rules& rules);

  // Each comes once, as first typed.
  [[nodiscard]] const std::vector<std::string>& letters() const { return letters_; }
  // These give the first letter that is missing, or an empty string.
  [[nodiscard]] std::string letter_missing_from(std::string_view text) const;
  [[nodiscard]] std::string letter_missing_from(const model::Puzzle& puzzle) const;
  // The puzzle must have all the letters: "9567 1085".
  [[nodiscard]] std::string in_digits(const model::Puzzle& puzzle, AssignmentView solution) const;
  // "SEND MORE"
  [[nodiscard]] std::string in_letters() const;

 private:
  // Each letter gets the first of the texts that has it, or `none`.
  [[nodiscard]] std::vector<int> find_letters(const std::vector<std::string>& texts) const;
  [[nodiscard]] std::string spelled_with(const std::vector<std::string>& marks) const;

  bool case_sensitive_;
  std::vector<std::string> letters_;
  std::vector<int> places_;  // They index `letters_`, with `none` between words.
};

}  // namespace sendmore::words

#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/model/puzzle.hpp"

namespace sendmore::creating {

// A pattern is a puzzle on one line, with {} for each word that is to be found.
class Pattern {
 public:
  // It throws InputError.
  Pattern(const std::string& typed, Rules rules);

  [[nodiscard]] int holes() const { return size_of(pieces_) - 1; }
  // These are the pattern's own.
  [[nodiscard]] const std::vector<std::string>& letters() const { return letters_; }
  [[nodiscard]] const std::vector<std::string>& words() const { return words_; }
  // It is the last earlier hole that could change places with this one, or `none`.
  [[nodiscard]] int twin_before(int hole) const { return twins_[hole]; }

  [[nodiscard]] std::string filled(std::span<const std::string> words) const;
  // It is false if no numbers of these lengths fit the holes, whatever their letters.
  [[nodiscard]] bool allows_lengths(std::span<const int> lengths) const;

 private:
  [[nodiscard]] model::Puzzle with_numbers(int swapped, int with) const;

  Rules rules_;
  std::vector<std::string> pieces_;
  std::vector<std::string> letters_;
  std::vector<std::string> words_;
  std::vector<int> twins_;
};

}  // namespace sendmore::creating

#pragma once

#include <array>

#include "core/digit_set.hpp"
#include "core/random.hpp"
#include "creating/sources/source.hpp"

// The puzzles that need no words are drawn at random: true arithmetic first, and then a disguise.
namespace sendmore::creating {

// A draw gives a line with one solution, or nothing.
using Draw = std::function<std::optional<std::string>(const Recipe&, Random&, const Budget&)>;
std::unique_ptr<Source> drawn_source(const Ingredients& from, std::uint64_t patience, Draw draw);

// These are true statements in digits.
class Arithmetic {
 public:
  explicit Arithmetic(int base) : base_(base) {}

  void add(std::string_view sign_before, std::int64_t number);

  [[nodiscard]] const std::vector<Digit>& digits() const { return digits_; }
  [[nodiscard]] DigitSet digits_used() const;
  // The mark of a place is written for its digit, unless it is empty.
  [[nodiscard]] std::string line(const std::function<std::string(int place)>& mark_at) const;

 private:
  int base_;
  std::vector<Digit> digits_;
  std::vector<std::string_view> signs_;  // Each stands before the digit in its place.
};

// This throws InputError unless the recipe's sizes and addends suit its short form.
void check_short_form(const Recipe& recipe);

// Without sizes in the recipe, the operands have these. It gives nothing for dull numbers.
std::optional<Arithmetic> draw_equation(const Recipe& recipe, std::array<int, 2> usual_sizes,
                                        Random& random);

// It throws InputError if the recipe's symbols are fewer than `needed`.
std::vector<std::string> symbols_of(const Recipe& recipe, int needed);

// The hidden digits take the symbols in order of appearance, which tells nothing about them.
std::string in_symbols(const Arithmetic& arithmetic, DigitSet hidden,
                       const std::vector<std::string>& symbols);

}  // namespace sendmore::creating

#pragma once

#include <cstdint>
#include <optional>

#include "creating/sources/long_forms/long_forms.hpp"
#include "creating/sources/long_forms/working.hpp"

namespace sendmore::creating {

// This numbers every choice of operands of a recipe's sizes.
//
// A skeleton's division or root comes out even, since a free remainder would cost a clue for each
// of its digits. Its choices are then those of the quotient or root, and not of the dividend.
class Operands {
 public:
  // `digits_needed` different digits have to appear in the working. It throws InputError.
  Operands(const LongFormRecipe& recipe, int digits_needed);

  [[nodiscard]] std::uint64_t choices() const { return first_.count * second_.count; }
  // It gives nothing if that choice would make a poor puzzle.
  [[nodiscard]] std::optional<Working> work_out(std::uint64_t choice) const;

 private:
  struct Range {
    std::uint64_t low = 0;
    std::uint64_t count = 1;

    static Range of_lengths(int base, int shortest, int longest);
    [[nodiscard]] bool has(std::uint64_t number) const {
      return number >= low && number - low < count;
    }
  };

  model::Form form_;
  int base_;
  bool comes_out_even_;
  Range top_;     // It holds the multiplicand, dividend or radicand.
  Range first_;   // It holds the same, or the quotient or root if that comes out even.
  Range second_;  // It holds the multiplier or divisor.
};

}  // namespace sendmore::creating

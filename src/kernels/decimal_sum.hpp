#pragma once

#include <array>
#include <cstdint>

// Two searches for the commonest puzzle, a sum of words in base 10 with distinct letters. They take
// it in a form that can be built up a word at a time, and allocate nothing, so that a million sums
// can be tried in a second.
namespace sendmore::kernels {

// A small number for each column, units first, modulo 256.
using ByColumn = std::uint8_t __attribute__((vector_size(16)));

// The addends count up and the total counts down, so a solution weighs 0.
struct DecimalSum {
  static constexpr int most_letters = 10;
  static constexpr int most_columns = 14;
  static constexpr int most_addends = 1000;  // So that no weight times a digit overflows.

  int letters = 0;
  int addends = 0;
  int columns = 0;  // The length of the longest word.
  // By letter:
  std::array<std::uint16_t, most_letters> domain{};  // The bits of a DigitSet.
  std::array<std::int64_t, most_letters> weight{};
  std::array<ByColumn, most_letters> by_column{};  // How often it stands there.
};

// These return the number of solutions, or `limit` if there are more.

// Best for short words and many addends.
int count_by_subsets(const DecimalSum& sum, int limit);
int count_by_subsets_portable(const DecimalSum& sum, int limit);

// Best for long words or few addends. This and the next take no more addends than this:
inline constexpr int most_carried_addends = 12;
int count_by_carries(const DecimalSum& sum, int limit);

// Whether the columns from `first` leftwards can hold, if up to `most_carry` is carried into them.
bool leading_columns_can_hold(const DecimalSum& sum, int first, int most_carry);

}  // namespace sendmore::kernels

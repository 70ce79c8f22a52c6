#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "core/digit_set.hpp"

// Two searches count the commonest puzzle, a sum of words in base 10 with distinct letters. They
// take it in a form that can be built up a word at a time, and allocate nothing, so that a million
// sums can be tried in a second.
namespace sendmore::kernels {

// Each column has a small number, modulo 256, and the units come first.
using ByColumn = std::uint8_t __attribute__((vector_size(16)));

inline ByColumn one_in_column(int column) {
  constexpr ByColumn numbers{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  return reinterpret_cast<ByColumn>(numbers == static_cast<std::uint8_t>(column)) & 1;
}

// The addends count up and the total counts down, so a solution weighs 0.
struct DecimalSum {
  static constexpr int most_letters = 10;
  static constexpr int most_columns = 14;
  static constexpr int most_addends = 1000;  // Up to this, no weight times a digit overflows.

  int letters = 0;
  int addends = 0;
  int columns = 0;  // The longest word has this many.
  // These are indexed by letter.
  std::array<std::uint16_t, most_letters> domain{};  // Each has the bits of a DigitSet.
  std::array<std::int64_t, most_letters> weight{};
  std::array<ByColumn, most_letters> by_column{};  // It says how often the letter stands there.

  // `digits` has all ten, by letter. The unused ones must ascend, so that a solution counts once.
  [[nodiscard]] bool allows(const std::array<Digit, most_letters>& digits) const {
    bool good = true;
    for (int letter = 0; letter < letters; ++letter)
      good &= DigitSet(domain[letter]).has(digits[letter]);
    for (int unused = letters + 1; unused < most_letters; ++unused)
      good &= digits[unused - 1] < digits[unused];
    return good;
  }
};

struct DecimalCount {
  int solutions = 0;  // It stops at the limit that was asked for.
  int nodes = 0;
  int sieved = 0;  // So many of the nodes had every placement of the last six digits tried.
};
using DecimalVisitor = std::function<void(AssignmentView)>;

// These need only the letters' domains and weights. `visit` may be null.
DecimalCount count_by_subsets(const DecimalSum& sum, int limit, const DecimalVisitor* visit);
DecimalCount count_by_subsets_portable(const DecimalSum& sum, int limit,
                                       const DecimalVisitor* visit);

inline constexpr int most_carried_addends = 3;
DecimalCount count_by_carries(const DecimalSum& sum, int limit);
DecimalCount count_by_carries_portable(const DecimalSum& sum, int limit);

// Carries tell most where they are small and the words are long. For three addends, 6 columns and 9
// letters are estimates of where the subset search becomes the quicker.
inline DecimalCount count_decimal(const DecimalSum& sum, int limit) {
  const bool carries =
      sum.addends == 2 || (sum.addends == 3 && (sum.columns > 6 || sum.letters < 9));
  return carries ? count_by_carries(sum, limit) : count_by_subsets(sum, limit, nullptr);
}

}  // namespace sendmore::kernels

#pragma once

#include "core/digit_set.hpp"
#include "solving/kernels/decimal/sum.hpp"

namespace sendmore::kernels {

// This ranks the letters of a decimal sum from heaviest to lightest. Fillers of no weight come
// last, and take the digits that go unused.
struct RankedSum {
  static constexpr int ten = DecimalSum::most_letters;

  [[gnu::always_inline]] explicit RankedSum(const DecimalSum& sum) {
    std::array<std::int64_t, ten> key;  // Its low four bits break ties by the letter's number.
    for (int i = 0; i < ten; ++i) key[i] = (std::abs(sum.weight[i]) * 16) - i;
    for (int i = 0; i < ten; ++i) {
      int rank = 0;
      for (const std::int64_t other : key) rank += static_cast<int>(other > key[i]);
      letter[rank] = static_cast<std::uint8_t>(i);
      weight[rank] = sum.weight[i];
      domain[rank] = i < sum.letters ? DigitSet(sum.domain[i]) : DigitSet::below(ten);
    }
  }

  // This writes the weights of the last `Count` letters in ascending order. They are in order of
  // size already, so each goes to one end or the other.
  template <int Count>
  [[gnu::always_inline]] void sort_lightest(std::int64_t* sorted) const {
    int low = 0;
    for (int i = 0; i < Count; ++i) {
      const std::int64_t each = weight[ten - Count + i];
      sorted[each < 0 ? low : Count - 1 - i + low] = each;
      low += static_cast<int>(each < 0);
    }
  }

  std::array<std::int64_t, ten> weight;
  std::array<DigitSet, ten> domain;
  std::array<std::uint8_t, ten> letter;  // This gives each rank's number in the sum.
};

}  // namespace sendmore::kernels

#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "core/digit_set.hpp"
#include "core/integers.hpp"

namespace sendmore::kernels {

inline double count_placements(int digits, int letters) {
  double ways = 1;
  for (int letter = 0; letter < letters; ++letter) ways *= digits - letter;
  return ways;
}

// Placements are numbered in dictionary order.
inline void decode_placement(int index, DigitSet digits, std::span<const int> symbols,
                             Assignment& assignment) {
  auto ways = static_cast<int>(count_placements(digits.size(), size_of(symbols)));
  for (const int symbol : symbols) {
    ways /= digits.size();
    auto digit = digits.begin();
    for (; index >= ways; index -= ways) ++digit;
    assignment[symbol] = static_cast<Digit>(*digit);
    digits -= DigitSet::of(*digit);
  }
}

// This lists Σ weight × digit for every placement of a few letters on a few digits, in dictionary
// order. The sums of the last letters are tabled for each set of digits that can be left to them,
// so most of the work is adding one number to a row of others.
template <class Number>
class PlacementSums {
 public:
  static constexpr int most_digits = 10;

  PlacementSums(std::vector<Number> weights, int digits)
      : weights_(std::move(weights)),
        starts_(std::size_t{1} << digits),
        sums_(static_cast<std::size_t>(count_placements(digits, size_of(weights_)))) {
    constexpr int tabled_letters = 5;
    const int letters = size_of(weights_);
    int size = 1;  // With no letter left, the one sum is the 0 at the start of the table.
    for (int letter = letters - 1; letter >= std::max(1, letters - tabled_letters); --letter) {
      for (unsigned ranks = 0; ranks < starts_.size(); ++ranks) {
        if (std::popcount(ranks) != digits - letter) continue;
        rows_.push_back({letter, ranks});
        starts_[ranks] = size;
        size += static_cast<int>(count_placements(digits - letter, letters - letter));
      }
    }
    table_.resize(size);
  }

  // The sums are valid until the next call.
  std::span<const Number> of(DigitSet digits) {
    int count = 0;
    for (const int digit : digits) digits_[count++] = static_cast<Number>(digit);
    tabled_ = size_of(weights_);
    row_size_ = 1;
    const auto table_from = [&](int letter) {
      for (; tabled_ > letter; --tabled_) row_size_ *= count - tabled_ + 1;
    };
    for (const auto [letter, ranks] : rows_) {
      table_from(letter + 1);
      write(letter, ranks, 0, &table_[starts_[ranks]]);
    }
    if (!rows_.empty()) table_from(rows_.back().letter);
    write(0, (1U << count) - 1, 0, sums_.data());
    return sums_;
  }

 private:
  struct Row {
    int letter;      // The row covers the letters from this one on.
    unsigned ranks;  // The digits of these ranks are left.
  };

  Number* write(int letter, unsigned ranks, Number sum, Number* to) const {
    if (letter == tabled_) {
      const Number* row = &table_[starts_[ranks]];
      return std::transform(row, row + row_size_, to, [sum](Number rest) { return sum + rest; });
    }
    for (const int rank : DigitSet(ranks))
      to = write(letter + 1, ranks ^ (1U << rank), sum + (weights_[letter] * digits_[rank]), to);
    return to;
  }

  std::vector<Number> weights_;
  std::vector<Row> rows_;    // The shortest come first.
  std::vector<int> starts_;  // Each set of ranks starts here in the table.
  std::vector<Number> table_;
  std::vector<Number> sums_;
  std::array<Number, most_digits> digits_{};
  int tabled_ = 0;    // The rows are complete from this letter on.
  int row_size_ = 1;  // Each of those rows has this size.
};

}  // namespace sendmore::kernels

#pragma once

#include <numeric>
#include <vector>

#include "core/digit_set.hpp"
#include "core/integers.hpp"

namespace sendmore::kernels {

// This multiplies a number by every digit at once, from the units up. All the carries rise together
// with the part that has been read, so their total names the state. Base 10 has 28 states.
class Multiples {
 public:
  struct Move {
    int next = 0;
    const Digit* digit_by = nullptr;    // Each multiplier writes this digit.
    const DigitSet* writing = nullptr;  // Each digit is written by these multipliers.
  };

  explicit Multiples(int base)
      : base_(base),
        moves_(static_cast<std::size_t>(base) * ((base * (base - 1) / 2) + 1)),
        digits_(moves_.size() * base),
        writing_(moves_.size() * base) {
    explore(0, std::vector<int>(base));
  }
  Multiples(const Multiples&) = delete;
  Multiples& operator=(const Multiples&) = delete;
  ~Multiples() = default;

  // The first state is 0.
  [[nodiscard]] const Move& move(int state, int digit) const {
    return moves_[(state * base_) + digit];
  }

 private:
  void explore(int state, const std::vector<int>& carries) {
    if (move(state, 0).digit_by != nullptr) return;
    std::vector<int> next(base_);
    for (int digit = 0; digit < base_; ++digit) {
      const std::size_t index = (state * base_) + digit;
      Digit* const digit_by = &digits_[index * base_];
      DigitSet* const writing = &writing_[index * base_];
      for (int by = 0; by < base_; ++by) {
        const int total = (digit * by) + carries[by];
        next[by] = total / base_;
        digit_by[by] = static_cast<Digit>(total % base_);
        writing[digit_by[by]] |= DigitSet::of(by);
      }
      moves_[index] = {std::accumulate(next.begin(), next.end(), 0), digit_by, writing};
      explore(moves_[index].next, next);
    }
  }

  int base_;
  std::vector<Move> moves_;
  std::vector<Digit> digits_;
  std::vector<DigitSet> writing_;
};

}  // namespace sendmore::kernels

#pragma once

#include <bit>

#include "solving/kernels/loops/plan.hpp"

namespace sendmore::kernels {

// The table has every assignment of the finishing symbols, by the value of their terms.
class KeyTable {
 public:
  struct Slot {
    double key = 0;
    int first = model::none;  // The rows with this key form a chain.
    int count = 0;
  };

  KeyTable(const lower::Problem& problem, const Finish& finish, bool wide);

  [[nodiscard]] const Slot& find(double key) const { return slots_[place_of(key)]; }
  [[nodiscard]] int next(int row) const { return next_[row]; }
  [[nodiscard]] AssignmentView digits_of(int row) const {
    return AssignmentView(digits_).subspan(row * width_, width_);
  }

 private:
  // Adding 0 turns -0 into 0. The multiplier is 2^64 over the golden ratio, which spreads the bits.
  [[nodiscard]] std::size_t place_of(double key) const {
    const auto bits = std::bit_cast<std::uint64_t>(key + 0.0);
    auto place = static_cast<std::size_t>(((bits ^ (bits >> 32)) * 0x9E3779B97F4A7C15) >> shift_);
    while (slots_[place].count > 0 && slots_[place].key != key)
      place = (place + 1) & (slots_.size() - 1);
    return place;
  }

  std::size_t width_;
  int shift_ = 0;
  std::vector<Digit> digits_;
  std::vector<int> next_;
  std::vector<Slot> slots_;
};

}  // namespace sendmore::kernels

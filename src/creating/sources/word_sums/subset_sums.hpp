#pragma once

#include <bitset>

#include "creating/words/numbers.hpp"

namespace sendmore::creating {

class SubsetSums {
 public:
  SubsetSums(int limit, bool repeats) : limit_(limit), repeats_(repeats) {}

  void add(int number) {
    sums_ |= sums_ << number;
    for (int multiple = 2 * number; repeats_ && multiple <= limit_; multiple *= 2)
      sums_ |= sums_ << multiple;
  }
  [[nodiscard]] bool has(int sum) const { return sums_[sum]; }

 private:
  std::bitset<words::largest_named_number + 1> sums_{1};
  int limit_;
  bool repeats_;
};

}  // namespace sendmore::creating

#pragma once

#include <optional>

#include "solving/kernels/children.hpp"

namespace sendmore::kernels {

struct LetterGroup {
  std::vector<int> symbols;
  std::vector<Weight> weights;

  [[nodiscard]] int size() const { return size_of(symbols); }
};

// The plan divides the letters into groups; halves.cpp says what the kernel does with each.
struct HalvesPlan {
  static constexpr int most_outer = 10;  // Their digits, of six bits each, must fit in 64.

  static constexpr int work_per_subset = 150;  // Work is estimated in nanoseconds.
  static constexpr int work_per_child = 4;
  static constexpr int work_per_run = 20;
  static constexpr int work_per_probe = 1;
  static constexpr int work_per_light_sum = 2;
  static constexpr int work_per_inner_sum = 8;
  static constexpr int work_per_match = 100;

  LetterGroup outer;  // These are in the order of the search.
  LetterGroup inner;
  LetterGroup light;
  double cost = 0;
};

// The cheapest plan by estimate wins. Too few letters, or too many unused digits, give none.
std::optional<HalvesPlan> divide_letters(const lower::Problem& problem,
                                         std::span<const Weight> weight_of_symbol);

}  // namespace sendmore::kernels

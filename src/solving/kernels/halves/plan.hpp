#pragma once

#include <optional>

#include "solving/kernels/children.hpp"

namespace sendmore::kernels {

// Some letters of a sum.
struct LetterGroup {
  std::vector<int> symbols;
  std::vector<Weight> weights;

  [[nodiscard]] int size() const { return size_of(symbols); }
};

// How the halves kernel divides the letters; halves.cpp says what it does with each group.
struct HalvesPlan {
  static constexpr int most_outer = 10;

  // In the tally's units.
  static constexpr int work_per_subset = 150;
  static constexpr int work_per_child = 4;
  static constexpr int work_per_run = 20;
  static constexpr int work_per_probe = 1;
  static constexpr int work_per_light_sum = 2;
  static constexpr int work_per_inner_sum = 8;
  static constexpr int work_per_match = 100;

  LetterGroup outer;  // In the order of the search.
  LetterGroup inner;
  LetterGroup light;
  double cost = 0;
};

// The cheapest by estimate. Nothing if there are too few letters, or too many digits without one.
std::optional<HalvesPlan> divide_letters(const lower::Problem& problem,
                                         std::span<const Weight> weight_of_symbol);

}  // namespace sendmore::kernels

#pragma once

#include "core/budget.hpp"
#include "solving/textbook/strategies.hpp"

namespace sendmore::comparing {

enum class Extreme : std::uint8_t { best, worst };

struct DerivedOrder {
  std::vector<int> letters;
  bool proved = false;  // No other order needs fewer states, or more. Otherwise it is a heuristic.
};

// In this order of letters the strategy needs the fewest or the most states: to reach its first
// solution, or to find them all. Unless the budget ends first, it is the same on every machine.
DerivedOrder derive_order(const textbook::Strategy& strategy, const lower::Problem& problem,
                          Extreme extreme, bool find_all, const Budget& budget);

}  // namespace sendmore::comparing

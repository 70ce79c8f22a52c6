#pragma once

#include <algorithm>
#include <array>
#include <numeric>
#include <string_view>
#include <vector>

namespace sendmore::inline core {

// The letters of a keyword can stand for the digits in these orders. 9 means the highest digit.
inline constexpr std::array<std::string_view, 4> key_orders{"0-9", "9-0", "1-0", "0-1"};

// In base 10, "1-0" gives 1, 2, …, 9, 0 and "0-1" gives 0, 9, 8, …, 1.
inline std::vector<int> digits_in_key_order(int base, std::string_view order) {
  std::vector<int> digits(base);
  std::iota(digits.begin(), digits.end(), 0);
  if (order == "1-0" || order == "0-1") std::ranges::rotate(digits, digits.begin() + 1);
  if (order == "9-0" || order == "0-1") std::ranges::reverse(digits);
  return digits;
}

}  // namespace sendmore::inline core

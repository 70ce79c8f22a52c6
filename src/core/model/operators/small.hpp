#pragma once

#include <cmath>
#include <cstdint>
#include <numeric>

#include "core/integers.hpp"

namespace sendmore::model {

// Nearly every value in a puzzle is a fraction that fits in 64 bits.
struct Small {
  std::int64_t above = 0;
  std::int64_t below = 1;  // It is positive, with the fraction in lowest terms, or 0 if undefined.

  [[nodiscard]] bool defined() const { return below != 0; }
  [[nodiscard]] bool whole() const { return below == 1; }
};

// A step that fails sets a flag and gives any value.
struct SmallArithmetic {
  __extension__ using Wide = __int128;

  bool undefined = false;
  bool overflow = false;

  std::int64_t narrow(Wide value) {
    // INT64_MIN is left out so that negation cannot overflow.
    if (value <= INT64_MAX && value >= -INT64_MAX) return static_cast<std::int64_t>(value);
    overflow = true;
    return 1;
  }

  Small no_value() {
    undefined = true;
    return {};
  }

  Small reduce(Wide wide_above, Wide wide_below) {
    if (wide_below == 1) return {narrow(wide_above), 1};
    if (wide_below == 0) return no_value();
    const std::int64_t above = narrow(wide_above);
    const std::int64_t below = narrow(wide_below);
    const std::int64_t common = std::gcd(above, below) * (below < 0 ? -1 : 1);
    return {above / common, below / common};
  }

  Small add(Small a, Small b) {
    return reduce((Wide{a.above} * b.below) + (Wide{b.above} * a.below), Wide{a.below} * b.below);
  }
  Small multiply(Small a, Small b) {
    return reduce(Wide{a.above} * b.above, Wide{a.below} * b.below);
  }
  Small divide(Small a, Small b) { return multiply(a, {b.below, b.above}); }
  Small floor_divide(Small a, Small b) {
    if (b.above == 0) return no_value();
    return {floor_div(narrow(Wide{a.above} * b.below), narrow(Wide{a.below} * b.above)), 1};
  }

  std::int64_t whole_power(std::int64_t base, std::int64_t exponent) {
    if (std::abs(base) <= 1) return base < 0 && exponent % 2 == 0 ? 1 : base;
    std::int64_t value = 1;
    for (; exponent > 0 && !overflow; --exponent) value = narrow(Wide{value} * base);
    return value;
  }

  // The floating-point root is within one of the true one, and whole_power settles it.
  std::int64_t whole_root(std::int64_t value, std::int64_t degree) {
    if (value < 0 && degree % 2 != 0) return -whole_root(-value, degree);
    if (value >= 0) {
      const auto real = static_cast<double>(value);
      const std::int64_t root = std::llround(
          degree == 2 ? std::sqrt(real) : std::pow(real, 1 / static_cast<double>(degree)));
      SmallArithmetic trial;
      if (trial.whole_power(root, degree) == value && !trial.overflow) return root;
    }
    undefined = true;
    return 1;
  }

  Small power(Small base, Small exponent) {
    if (exponent.above == 0) return {1, 1};
    if (exponent.below != 1) {
      base = {whole_root(base.above, exponent.below), whole_root(base.below, exponent.below)};
    }
    if (exponent.above < 0) base = reduce(base.below, base.above);
    if (undefined) return {};
    const std::int64_t times = std::abs(exponent.above);
    return {whole_power(base.above, times), whole_power(base.below, times)};
  }

  Small factorial(Small a) {
    if (a.below != 1 || a.above < 0) return no_value();
    std::int64_t value = 1;
    for (std::int64_t i = 2; i <= a.above && !overflow; ++i) value = narrow(Wide{value} * i);
    return {value, 1};
  }

  static Wide difference(Small a, Small b) {
    return (Wide{a.above} * b.below) - (Wide{b.above} * a.below);
  }
};

// This gives the number with its digits in reverse order, and with its sign.
inline SmallArithmetic::Wide backwards(std::int64_t number, int base) {
  return with_constant_base(base, [&](auto radix) {
    SmallArithmetic::Wide reversed = 0;
    for (; number != 0; number /= radix) reversed = (reversed * radix) + (number % radix);
    return reversed;
  });
}

}  // namespace sendmore::model

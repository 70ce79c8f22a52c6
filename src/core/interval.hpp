#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

namespace sendmore::inline core {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

// An interval bounds a value. Every operation rounds outwards, so the true value is always inside,
// however large it is: past the range of a double, the bounds are simply "huge" and infinity.
struct Interval {
  double low = -infinity;
  double high = infinity;

  [[nodiscard]] bool empty() const { return low > high; }
  [[nodiscard]] bool has(double value) const { return low <= value && value <= high; }
  [[nodiscard]] bool is_point() const { return low == high; }
  bool operator==(const Interval&) const = default;
};

inline constexpr Interval nothing{infinity, -infinity};
inline constexpr Interval not_negative{0, infinity};

// This makes room for a rounding error of a few units in the last place, an overflow or underflow.
inline Interval outwards(double low, double high) {
  constexpr double relative = 0x1p-49;
  constexpr double tiny = 1e-300;
  constexpr double huge = 1e300;
  low = std::min(low, huge);
  high = std::max(high, -huge);
  return {low - ((std::abs(low) * relative) + tiny), high + ((std::abs(high) * relative) + tiny)};
}

// Only the whole numbers stay, which undoes `outwards` for small ones. From 2^52 all are whole.
inline Interval whole_part(Interval a) {
  const auto floor = [](double value) {
    if (!(std::abs(value) < 0x1p52)) return value;
    const auto towards_zero = static_cast<double>(static_cast<std::int64_t>(value));
    return towards_zero > value ? towards_zero - 1 : towards_zero;
  };
  return {0 - floor(-a.low), floor(a.high)};
}

inline Interval operator&(Interval a, Interval b) {
  return {std::max(a.low, b.low), std::min(a.high, b.high)};
}
inline Interval operator-(Interval a) { return {-a.high, -a.low}; }
inline Interval operator+(Interval a, Interval b) {
  return outwards(a.low + b.low, a.high + b.high);
}
inline Interval operator-(Interval a, Interval b) { return a + -b; }

inline Interval operator*(Interval a, Interval b) {
  // An infinite bound stands for a finite number, so 0 times it is 0.
  const auto times = [](double x, double y) { return x == 0 || y == 0 ? 0 : x * y; };
  if (a.low >= 0 && b.low >= 0) return outwards(a.low * b.low, times(a.high, b.high));
  const auto [low, high] = std::minmax(
      {times(a.low, b.low), times(a.low, b.high), times(a.high, b.low), times(a.high, b.high)});
  return outwards(low, high);
}

// The quotient is unbounded if the divisor can be 0.
inline Interval operator/(Interval a, Interval b) {
  return b.has(0) ? Interval() : a * outwards(1 / b.high, 1 / b.low);
}

// For a positive base, the power's logarithm is a product, and so has its extremes at the corners.
inline Interval power(Interval base, Interval exponent) {
  const double least = base.low > 0 ? base.low : 0;
  const double most = std::max(std::abs(base.low), std::abs(base.high));
  const auto [low, high] =
      std::minmax({std::pow(least, exponent.low), std::pow(least, exponent.high),
                   std::pow(most, exponent.low), std::pow(most, exponent.high)});
  return base.low >= 0 ? outwards(low, high) & not_negative : outwards(-high, high);
}

// This bounds the base of a power, if it is not negative and the exponent is positive.
inline Interval root(Interval value, Interval exponent) {
  return value.high < 0 ? nothing : power(value & not_negative, Interval{1, 1} / exponent);
}

}  // namespace sendmore::inline core

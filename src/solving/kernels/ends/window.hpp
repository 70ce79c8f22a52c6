#pragma once

#include <cmath>

#include "solving/kernels/ends/plan.hpp"
#include "solving/kernels/lanes.hpp"

// With x for the guessed digit and z for the solved one, a solution has
//
//     a × b - c  +  x × slope of x  +  z × slope of z  +  the rest  =  0
//
// where the rest is what the other letters add, and the tiny products of x and z. So z lies in a
// window that moves in a straight line with x, and each guess costs one multiplication. Deep in the
// tree the window is far narrower than the gap between two digits, and mostly holds none.
namespace sendmore::kernels {

// The solved digit is above `top + x × slope - width`, and at most `top + x × slope`.
struct Window {
  static constexpr int bits = 32;  // So many come after the point.
  static constexpr std::int64_t one = std::int64_t{1} << bits;

  std::int64_t top;
  std::int64_t slope;
  std::int64_t width;  // It is below 63.
};

struct LinearInFactors {
  double constant;
  double by_a;
  double by_b;

  [[nodiscard]] double at(double a, double b) const { return constant + (a * by_a) + (b * by_b); }
};

// Only a × b - c needs more precision than floating point has.
class WindowMaker {
 public:
  explicit WindowMaker(const LeadingStage& stage)
      : guessed_slope_(slope_of(stage.guessed_weights)),
        solved_slope_(slope_of(stage.solved_weights)),
        rise_{error_of(stage) + (static_cast<double>(stage.before.a) * as_real(stage.before.b)),
              as_real(stage.after.b), as_real(stage.after.a)},
        fall_(error_of(stage) + static_cast<double>(stage.after.c)),
        reach_(error_of(stage) + static_cast<double>(stage.before.a) +
               static_cast<double>(stage.before.b) + static_cast<double>(stage.before.c)) {}

  [[nodiscard]] Window make(std::int64_t node_a, std::int64_t node_b, std::int64_t node_c) const {
    __extension__ using Wide = __int128;
    const auto difference = static_cast<double>(
        static_cast<std::int64_t>(Wide{node_a} * node_b >> Fractions::bits) - node_c);
    const auto a = static_cast<double>(node_a);
    const auto b = static_cast<double>(node_b);
    const double rise = rise_.at(a, b);
    const double guessed_slope = guessed_slope_.at(a, b);
    const double solved_slope = solved_slope_.at(a, b);
    // These two cases keep the window's numbers in range. In the second, z has next to no effect.
    const double step = std::abs(solved_slope);
    if (std::abs(difference) > reach_) [[unlikely]]
      return no_digits;
    if (rise + fall_ >= most_width * step || reach_ >= most_distance * step) [[unlikely]]
      return all_digits;
    const double scale = -Window::one / solved_slope;
    const double top = std::max(scale * (difference + rise), scale * (difference - fall_));
    return {static_cast<std::int64_t>(top) + slack,
            static_cast<std::int64_t>(scale * guessed_slope),
            static_cast<std::int64_t>(std::abs(scale) * (rise + fall_)) + (2 * slack)};
  }

 private:
  static constexpr Window no_digits{1, 0, 0};
  static constexpr Window all_digits{max_base * Window::one, 0, (max_base + 1) * Window::one};
  static constexpr int most_width = 60;          // A window's digits must fit in one 64-bit mask.
  static constexpr int most_distance = 1 << 16;  // No window lies more digits away than this.
  static constexpr int slack = 1 << 10;          // The rounding here comes to far less.

  // Rounding can cost a unit in the product, for which 4 are allowed, and the last bits of slopes,
  // whose terms may cancel. A double has 53 bits, so 2^-48 of each term covers those.
  static double error_of(const LeadingStage& stage) {
    return static_cast<double>(4 + (stage.before.a >> 48) + (stage.before.b >> 48) +
                               (stage.before.c >> 48));
  }
  static LinearInFactors slope_of(const Fractions& weights) {
    return {-static_cast<double>(weights.c), as_real(weights.b), as_real(weights.a)};
  }

  LinearInFactors guessed_slope_;
  LinearInFactors solved_slope_;
  LinearInFactors rise_;  // The rest can be this much at most,
  double fall_;           // and this far below 0.
  double reach_;          // No digits can mend a greater difference.
};

// This finds the guesses for which each window may hold a whole number, judged by 16 bits after the
// point. Each lane follows one window through the digits.
template <std::size_t Count>
std::array<DigitSet, Count> promising_guesses(const std::array<Window, Count>& windows, int base) {
  constexpr int dropped = Window::bits - 16;
  constexpr int error = max_base + 1;  // Dropping the other bits can lose this much.
  std::array<std::uint16_t, Count> tops;
  std::array<std::uint16_t, Count> slopes;
  std::array<std::uint16_t, Count> widths;
  for (std::size_t i = 0; i < Count; ++i) {
    tops[i] = static_cast<std::uint16_t>((windows[i].top >> dropped) + error);
    slopes[i] = static_cast<std::uint16_t>(windows[i].slope >> dropped);
    widths[i] = static_cast<std::uint16_t>(
        std::min<std::int64_t>((windows[i].width >> dropped) + error, UINT16_MAX));
  }
  std::array<std::array<std::uint16_t, Count>, 3> parts{};  // Each part has 16 digits.
  for (std::size_t at = 0; at < Count; at += lane_count<NarrowLanes>) {
    NarrowLanes top;
    NarrowLanes slope;
    NarrowLanes width;
    load_lanes(top, &tops[at]);
    load_lanes(slope, &slopes[at]);
    load_lanes(width, &widths[at]);
    for (int part = 0; part * 16 < base; ++part) {
      NarrowLanes digits{};
#pragma GCC unroll 16
      for (int digit = 0; digit < 16; ++digit, top += slope) {
        const auto bit = static_cast<std::uint16_t>(1 << digit);
        digits |= reinterpret_cast<NarrowLanes>(top <= width) & bit;
      }
      store_lanes(&parts[part][at], digits);
    }
  }
  std::array<DigitSet, Count> guesses;
  for (std::size_t i = 0; i < Count; ++i)
    guesses[i] =
        DigitSet(parts[0][i] | std::uint64_t{parts[1][i]} << 16 | std::uint64_t{parts[2][i]} << 32);
  return guesses;
}

}  // namespace sendmore::kernels

#include "solving/kernels/loops/arithmetic.hpp"

#include "solving/kernels/lanes.hpp"

namespace sendmore::kernels {
namespace {

using NarrowReals = double __attribute__((vector_size(sizeof(NarrowLanes))));
using WideReals = double __attribute__((vector_size(sizeof(WideLanes))));

// Adding this and taking it away again rounds a value to the nearest whole number.
constexpr double rounder = 0x1.8p52;

template <class Reals>
struct Passes {
  using Code = Instruction::Code;
  static constexpr int step = sizeof(Reals) / sizeof(double);
  static constexpr Reals zero{};

  [[gnu::always_inline]] static double total_of(const Reals& values) {
    double total = 0;
    for (int lane = 0; lane < step; ++lane) total += values[lane];
    return total;
  }

  // An undefined operand makes 0 × operand undefined, and with it the outcome of a test.
  template <Code code>
  [[gnu::always_inline]] static void compute(Reals& a, const Reals& b, double factor) {
    if constexpr (code == Code::add_scaled) a += factor * b;
    if constexpr (code == Code::multiply) a *= b;
    if constexpr (code == Code::divide) a /= b;
    if constexpr (code == Code::equal) a = (a == b ? zero + 1 : zero) + (0 * (a + b));
    if constexpr (code == Code::less) a = (a < b ? zero + 1 : zero) + (0 * (a + b));
    if constexpr (code == Code::sign) a /= a < 0 ? -a : a;
    if constexpr (code == Code::remainder) {
      a -= (((a / b) + rounder) - rounder) * b;
      a += a * b < 0 ? b : zero;
    }
    if constexpr (code == Code::is_whole) a = (a + rounder) - rounder == a ? zero + 1 : zero;
    if constexpr (code == Code::square_root) {
      Reals root = a;
      for (int lane = 0; lane < step; ++lane) root[lane] = std::sqrt(std::abs(a[lane]));
      a = a < 0 ? zero + std::numeric_limits<double>::quiet_NaN() : root;
    }
    if constexpr (code == Code::is_square) {
      Reals root = a;
      for (int lane = 0; lane < step; ++lane) root[lane] = std::sqrt(std::abs(a[lane]));
      root = (root + rounder) - rounder;
      a = (root * root == a ? zero + 1 : zero) + (0 * a);
    }
  }

  template <Code code>
  [[gnu::always_inline]] static int each(const Pass pass) {
    for (int lane = 0; lane < pass.lanes; lane += step) {
      Reals a;
      Reals b;
      std::memcpy(&a, pass.a.at(lane), sizeof a);
      std::memcpy(&b, pass.b.at(lane), sizeof b);
      compute<code>(a, b, pass.factor);
      std::memcpy(pass.result + lane, &a, sizeof a);
    }
    return 0;
  }

  // All lanes take the steps of Euclid's algorithm together, each to the nearer multiple.
  [[gnu::always_inline]] static int gcd(Pass pass) {
    for (bool again = true; again;) {
      Reals open = zero;
      for (int lane = 0; lane < pass.lanes; lane += step) {
        Reals a;
        Reals b;
        std::memcpy(&a, pass.a.at(lane), sizeof a);
        std::memcpy(&b, pass.b.at(lane), sizeof b);
        const Reals rest = b == 0 ? zero : a - ((((a / b) + rounder) - rounder) * b);
        a = (b == 0 ? a : b) + (0 * a);
        a = a < 0 ? -a : a;
        open = rest * rest > 0 ? zero + 1 : open;
        std::memcpy(pass.result + lane, &a, sizeof a);
        std::memcpy(pass.scratch + lane, &rest, sizeof rest);
      }
      pass.a = {pass.result, -1};
      pass.b = {pass.scratch, -1};
      again = total_of(open) > 0;
    }
    return 0;
  }

  template <Code code>
  [[gnu::always_inline]] static int require(const Pass pass) {
    decltype(zero == zero) count{};
    for (int lane = 0; lane < pass.lanes; lane += step) {
      Reals a;
      Reals b;
      Reals alive;
      std::memcpy(&a, pass.a.at(lane), sizeof a);
      std::memcpy(&b, pass.b.at(lane), sizeof b);
      std::memcpy(&alive, pass.result + lane, sizeof alive);
      auto stays = code == Code::require_equal ? a == b : a < b;
      if constexpr (code == Code::require_unequal) stays |= a > b;
      stays &= alive != 0;
      alive = stays ? alive : zero;
      count -= stays;
      std::memcpy(pass.result + lane, &alive, sizeof alive);
    }
    int total = 0;
    for (int lane = 0; lane < step; ++lane) total += static_cast<int>(count[lane]);
    return total;
  }

  [[gnu::always_inline]] static int run(const Pass& pass) {
    switch (pass.code) {
      case Code::add_scaled: return each<Code::add_scaled>(pass);
      case Code::multiply: return each<Code::multiply>(pass);
      case Code::divide: return each<Code::divide>(pass);
      case Code::remainder: return each<Code::remainder>(pass);
      case Code::sign: return each<Code::sign>(pass);
      case Code::equal: return each<Code::equal>(pass);
      case Code::less: return each<Code::less>(pass);
      case Code::is_square: return each<Code::is_square>(pass);
      case Code::is_whole: return each<Code::is_whole>(pass);
      case Code::square_root: return each<Code::square_root>(pass);
      case Code::gcd: return gcd(pass);
      case Code::require_equal: return require<Code::require_equal>(pass);
      case Code::require_unequal: return require<Code::require_unequal>(pass);
      default: return require<Code::require_less>(pass);
    }
  }
};

}  // namespace

int count_within(std::span<const double> values, const double* alive, Interval range) {
  using Narrow = Passes<NarrowReals>;
  NarrowReals count{};
  for (std::size_t lane = 0; lane < values.size(); lane += Narrow::step) {
    NarrowReals value;
    NarrowReals lives;
    std::memcpy(&value, &values[lane], sizeof value);
    std::memcpy(&lives, alive + lane, sizeof lives);
    count += ((value >= range.low) & (value <= range.high)) != 0 ? lives : Narrow::zero;
  }
  return static_cast<int>(Narrow::total_of(count));
}

int run_pass(const Pass& pass) { return Passes<NarrowReals>::run(pass); }
SENDMORE_AVX2 int run_pass_wide(const Pass& pass) { return Passes<WideReals>::run(pass); }

}  // namespace sendmore::kernels

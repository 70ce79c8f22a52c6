#pragma once

#include "solving/lower/problem.hpp"

namespace sendmore::kernels {

// In a × b = c, the product has at most as many cells as the factors together.
struct Multiplication {
  std::span<const model::Cell> a;
  std::span<const model::Cell> b;
  std::span<const model::Cell> c;
};

// These are parts of the three words, in units of 2^-62. A factor is read as 0.ABC…, and so the
// product as a fraction with as many places as both.
struct Fractions {
  static constexpr int bits = 62;

  std::int64_t a = 0;
  std::int64_t b = 0;
  std::int64_t c = 0;

  void add(const Fractions& weights, std::int64_t digit) {
    a += weights.a * digit;
    b += weights.b * digit;
    c += weights.c * digit;
  }
};

inline double as_real(std::int64_t fraction) {
  return static_cast<double>(fraction) / static_cast<double>(std::int64_t{1} << Fractions::bits);
}

// With no column, `symbol` takes each free digit. Otherwise that column is added up, and gives
// `symbol` its digit; with no symbol it is only checked.
struct ColumnStep {
  int symbol = model::none;
  int column = model::none;
};

// One letter, which may be none, takes each free digit, and bounds leave a few digits to another.
struct LeadingStage {
  int guessed = model::none;
  int solved = 0;
  Fractions guessed_weights;
  Fractions solved_weights;
  // Rounding and the letters not yet placed can add at most this much.
  Fractions before;
  Fractions after;
};

struct EndsPlan {
  std::vector<ColumnStep> first;
  std::vector<LeadingStage> leading;
  std::vector<ColumnStep> last;
  Fractions constants;
  std::vector<Fractions> weights;  // It is indexed by symbol.
  double cost = 0;

  static constexpr int work_per_step = 16;  // Work is estimated in nanoseconds.
  static constexpr int work_per_node = 20;
  static constexpr int work_per_guess = 2;
  static constexpr int work_per_leaf = 40;
};

EndsPlan plan_from_both_ends(const lower::Problem& problem, const Multiplication& words);

}  // namespace sendmore::kernels

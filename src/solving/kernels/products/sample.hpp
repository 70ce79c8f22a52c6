#pragma once

#include <memory>

#include "solving/kernels/products/equation.hpp"

namespace sendmore::kernels {

// Random assignments, the same on every run, show how well an equation's tests prune. No formula
// would: the units of AB × CD = ED × FB always agree, and those of AB × CD = EF seldom.
class ProductSample {
 public:
  static constexpr int size = 64;

  ProductSample(const lower::Problem& problem, const ProductEquation& equation);

  // The columns are counted from the units up.
  [[nodiscard]] double chance_of_columns(int columns) const { return column_chances_[columns]; }

  void clear();
  void place(int symbol);
  // The letters that are not placed can add this much to each word.
  [[nodiscard]] std::span<const Interval> unplaced() const {
    return std::span(unplaced_).first(equation_.words());
  }
  // The bounds allow this many of the assignments, on the letters placed. The words must be short.
  [[nodiscard]] int within_bounds() const;

 private:
  void add_to_unplaced(int symbol, int sign);
  void rate_columns();

  const lower::Problem& problem_;
  const ProductEquation& equation_;
  std::vector<std::array<Digit, size>> digits_;  // It is indexed by symbol.
  std::unique_ptr<BatchRow[]> values_;  // NOLINT(*-avoid-c-arrays): a vector would clear them
  std::array<Interval, ProductEquation::most_words> unplaced_;
  std::vector<double> column_chances_;
};

}  // namespace sendmore::kernels

#pragma once

#include <memory>

#include "solving/kernels/products/equation.hpp"

namespace sendmore::kernels {

// Random assignments, the same on every run, that show how well an equation's tests prune.
// No formula would: the units of AB × CD = ED × FB always agree, and those of AB × CD = EF seldom.
class ProductSample {
 public:
  static constexpr int size = 64;

  ProductSample(const lower::Problem& problem, const ProductEquation& equation);

  // The chance that so many columns are right, from the units up.
  [[nodiscard]] double chance_of_columns(int columns) const { return column_chances_[columns]; }

  // Takes back all letters.
  void clear();
  void place(int symbol);
  // What the letters that are not placed can add to each word.
  [[nodiscard]] std::span<const lower::Interval> unplaced() const {
    return std::span(unplaced_).first(equation_.words());
  }
  // How many of the assignments the bounds allow, on the letters placed. Only for short words.
  [[nodiscard]] int within_bounds() const;

 private:
  void add_to_unplaced(int symbol, int sign);
  void rate_columns();

  const lower::Problem& problem_;
  const ProductEquation& equation_;
  std::vector<std::array<Digit, size>> digits_;  // By symbol.
  std::unique_ptr<BatchRow[]> values_;  // NOLINT(*-avoid-c-arrays): a vector would clear them
  std::array<lower::Interval, ProductEquation::most_words> unplaced_;
  std::vector<double> column_chances_;
};

}  // namespace sendmore::kernels

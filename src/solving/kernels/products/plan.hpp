#pragma once

#include "solving/kernels/products/tail.hpp"

namespace sendmore::kernels {

// One step down the product kernel's tree, which places one letter or two.
struct ProductStage {
  int first = model::none;  // A letter that takes each free digit before `last` is placed.
  int last = 0;
  int column = 0;       // The lowest of both letters.
  bool solves = false;  // `last` takes only the digits that make the column right.
  // For a stage that solves: the stage whose parents have all that its slopes depend on.
  int slopes_from = model::none;

  // The tests on the new nodes.
  int columns_to_check = 0;               // If not 0, this many must be right.
  std::vector<lower::Interval> unplaced;  // If not empty, bounds: what each word can still gain.

  // In about nanoseconds.
  int work_per_parent = 0;
  int work_per_child = 0;
};

struct ProductPlan {
  std::vector<ProductStage> stages;
  std::optional<ProductTail::Shape> tail;  // For the letters that the stages leave.
  double cost = lower::infinity;

  // Whether looking for a better plan would take longer than it could save.
  [[nodiscard]] bool cheap() const { return cost < 20'000; }
};

inline constexpr int work_per_product_try = 2;
inline constexpr int work_per_product_candidate = 50;

ProductPlan make_product_plan(const lower::Problem& problem, const ProductEquation& equation);

}  // namespace sendmore::kernels

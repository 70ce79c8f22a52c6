#pragma once

#include "solving/kernels/products/tail.hpp"

namespace sendmore::kernels {

// A stage is one step down the product kernel's tree, and places one letter or two.
struct ProductStage {
  int first = model::none;  // This letter takes each free digit before `last` is placed.
  int last = 0;
  int column = 0;       // This is the lowest column of both letters.
  bool solves = false;  // `last` takes only the digits that make the column right.
  // If it solves, the parents of this stage have all that its slopes depend on.
  int slopes_from = model::none;

  int columns_to_check = 0;        // If it is not 0, this many must be right.
  std::vector<Interval> unplaced;  // Any bounds test uses what each word can still gain.

  // These are estimates in nanoseconds, as are `cost` and the constants below.
  int work_per_parent = 0;
  int work_per_child = 0;
};

struct ProductPlan {
  std::vector<ProductStage> stages;
  std::optional<ProductTail::Shape> tail;  // It takes the letters that the stages leave.
  double cost = infinity;

  // Below an estimated 20 µs, looking for a better plan would take longer than it could save.
  [[nodiscard]] bool cheap() const { return cost < 20'000; }
};

inline constexpr int work_per_product_try = 2;
inline constexpr int work_per_product_candidate = 50;

ProductPlan make_product_plan(const lower::Problem& problem, const ProductEquation& equation);

}  // namespace sendmore::kernels

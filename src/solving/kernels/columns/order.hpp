#pragma once

#include "solving/lower/columns.hpp"

namespace sendmore::kernels {

struct ColumnOrder {
  std::vector<int> symbols;  // Every open symbol is here.
  double nodes = 0;          // This estimates the size of the search tree.
};

// The order completes columns early, wherever in the sum they stand.
ColumnOrder choose_column_order(const lower::Problem& problem, const lower::ColumnSystem& system,
                                const Domains& domains);

}  // namespace sendmore::kernels

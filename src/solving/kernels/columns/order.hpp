#pragma once

#include "solving/lower/columns.hpp"

namespace sendmore::kernels {

struct ColumnOrder {
  std::vector<int> symbols;  // All the open ones.
  double nodes = 0;          // An estimate of the search tree's size.
};

// An order of symbols that completes columns early, wherever in the sum they stand.
ColumnOrder choose_column_order(const lower::Problem& problem, const lower::ColumnSystem& system,
                                const Domains& domains);

}  // namespace sendmore::kernels

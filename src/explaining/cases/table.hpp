#pragma once

#include <functional>

#include "explaining/cases/case_tree.hpp"
#include "explaining/inference.hpp"

namespace sendmore::explaining {

// This fills in the step's table, the sentences before it, and the clues that it uses.
void write_table(Inference& inference, const CaseTree& tree);

struct TablePlan {
  std::vector<int> tried;
  int cost = 0;
  int rows = 0;
};

struct TableSearch {
  std::function<bool(const CaseTree&)> is_enough;
  int width = 1;       // It follows this many ways on at each turn,
  int candidates = 6;  // of this many that it weighs.
  int most_rows = 400;
  int most_cost = INT32_MAX;
  std::uint64_t most_work = 100'000;
};

// This looks for the order of tries that makes the smallest table, and adds its effort to `work`.
std::optional<TablePlan> plan_table(const Knowledge& known, const TableSearch& search,
                                    std::uint64_t& work);

}  // namespace sendmore::explaining

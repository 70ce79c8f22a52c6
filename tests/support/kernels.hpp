#pragma once

#include "kernels/kernel.hpp"

namespace sendmore::testing {

// In ascending order.
inline std::vector<Assignment> found_by(const kernels::Search& search, const Domains& domains) {
  std::vector<Assignment> found;
  const Budget budget;
  kernels::Tally tally(budget, [&](AssignmentView digits) {
    found.emplace_back(digits.begin(), digits.end());
    return kernels::Tally::Want::solutions;
  });
  search.run(domains, tally);
  std::ranges::sort(found);
  return found;
}

}  // namespace sendmore::testing

#pragma once

#include "solving/kernels/kernel.hpp"

namespace sendmore::testing {

struct Searched {
  std::vector<Assignment> found;  // In the order of the search.
  std::uint64_t work = 0;
};

inline Searched searched_by(const kernels::Search& search, const Domains& domains) {
  std::vector<Assignment> found;
  const Budget budget;
  kernels::Tally tally(budget, [&](AssignmentView digits) {
    found.emplace_back(digits.begin(), digits.end());
    return kernels::Tally::Want::solutions;
  });
  search.run(domains, tally);
  return {found, tally.work()};
}

// In ascending order.
inline std::vector<Assignment> found_by(const kernels::Search& search, const Domains& domains) {
  std::vector<Assignment> found = searched_by(search, domains).found;
  std::ranges::sort(found);
  return found;
}

}  // namespace sendmore::testing

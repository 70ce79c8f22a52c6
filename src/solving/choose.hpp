#pragma once

#include "solving/kernels/kernel.hpp"

namespace sendmore::solving {

struct Choice {
  std::unique_ptr<kernels::Search> search;  // It is null if there is an obstacle.
  std::string obstacle;                     // It says why there is no solution.
};

// This plans the search that is estimated to be quickest, or the one of `forced`. It throws
// InputError if that kernel does not accept the problem.
Choice choose(const lower::Problem& problem, const kernels::Kernel* forced = nullptr);

}  // namespace sendmore::solving

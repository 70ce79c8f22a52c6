#pragma once

#include "solving/kernels/kernel.hpp"

namespace sendmore::solving {

struct Choice {
  std::unique_ptr<kernels::Search> search;  // Null if there is an obstacle.
  std::string obstacle;                     // Why there is no solution.
};

// Plans the search that is estimated to be quickest, or the one of `forced`.
// Throws InputError if that kernel does not accept the problem.
Choice choose(const lower::Problem& problem, const kernels::Kernel* forced = nullptr);

}  // namespace sendmore::solving

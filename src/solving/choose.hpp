#pragma once

#include <optional>

#include "solving/kernels/kernel.hpp"

namespace sendmore::solving {

struct Choice {
  std::unique_ptr<kernels::Search> search;  // It is null if there is an obstacle.
  std::string obstacle;                     // It says why there is no solution.
};

// Choosing may itself try some searches out, and so needs to know what they are for.
struct Purpose {
  Budget budget{};
  std::optional<std::uint64_t> most_work{};
  std::size_t enough = SIZE_MAX;  // The search may leave out the solutions after so many.
};

// This plans the search that is estimated to be quickest, or the one of `forced`. It throws
// InputError if that kernel does not accept the problem.
Choice choose(const lower::Problem& problem, const kernels::Kernel* forced = nullptr,
              const Purpose& purpose = {});

}  // namespace sendmore::solving

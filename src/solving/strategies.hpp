#pragma once

#include <vector>

#include "solving/kernels/kernel.hpp"

namespace sendmore::solving {

// The name of the product's own choice of kernel, beside the textbook strategies.
inline constexpr std::string_view tuned_strategy = "tuned";

// The textbook strategies dressed as kernels, in the letters' written order, so that `solve` and
// the test harness can force them like any other.
std::span<const kernels::Kernel> textbook_kernels();

// Those of the textbook strategies, then `tuned_strategy`.
std::vector<std::string> strategy_names();

// Null for `tuned_strategy`. Throws InputError for an unknown name, and with the reason if the
// strategy cannot take the puzzle.
const kernels::Kernel* kernel_for(std::string_view strategy, const model::Puzzle& puzzle);

}  // namespace sendmore::solving

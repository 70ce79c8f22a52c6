#pragma once

#include <vector>

#include "solving/kernels/kernel.hpp"

namespace sendmore::solving {

// This names the product's own choice of kernel, beside the textbook strategies.
inline constexpr std::string_view tuned_strategy = "tuned";

// The textbook strategies are dressed as kernels, in the letters' written order, so that `solve`
// and the test harness can force them like any other.
std::span<const kernels::Kernel> textbook_kernels();

// `tuned_strategy` comes last.
std::vector<std::string> strategy_names();

// It gives null for `tuned_strategy`. It throws InputError for an unknown name, and with the reason
// if the strategy cannot take the puzzle.
const kernels::Kernel* kernel_for(std::string_view strategy, const model::Puzzle& puzzle);

}  // namespace sendmore::solving

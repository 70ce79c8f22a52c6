#pragma once

#include "solving/lower/problem.hpp"

namespace sendmore::kernels {

// This estimates, for each relation of the problem, the share of all assignments that meet it.
std::vector<double> pass_rates(const lower::Problem& problem);

}  // namespace sendmore::kernels

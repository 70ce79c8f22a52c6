#pragma once

#include <functional>

#include "sendmore/count.hpp"
#include "solving/lower/problem.hpp"

// Spare symbols cancel out of the puzzle, so each solution for the other symbols stands for many.
namespace sendmore::solving {

// The number of ways to fill them in may depend on whether an open letter took 0.
bool spare_ways_depend_on_zero(const lower::Problem& problem);

// The open symbols have `all` solutions, of which `without_zero` leave 0 to the spare letters.
Count count_with_spare(const lower::Problem& problem, const Count& all, const Count& without_zero);

// It fills in the spare symbols in every way, and gives false as soon as `visit` does.
bool fill_spare(const lower::Problem& problem, AssignmentView digits,
                const std::function<bool(AssignmentView)>& visit);

}  // namespace sendmore::solving

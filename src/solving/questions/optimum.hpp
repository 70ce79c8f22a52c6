#pragma once

#include "core/budget.hpp"
#include "core/model/puzzle.hpp"

namespace sendmore::solving {

// The puzzle's first question must ask for an optimum, and `best` must be a solution. This looks
// for better ones, and gives the puzzle with the further demand to be about as good as the last.
// Few of a great many solutions are then left, and among them are all that attain the optimum.
model::Puzzle near_optimum(const model::Puzzle& puzzle, Assignment& best,
                           std::uint64_t work_of_count, const Budget& budget);

}  // namespace sendmore::solving

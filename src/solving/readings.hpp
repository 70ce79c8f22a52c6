#pragma once

#include "core/budget.hpp"
#include "core/model/readings.hpp"

namespace sendmore::solving {

// This takes the first notation that may have a solution, and its first reading that has one; or
// the first of all if none has. Where there was any doubt, a note on the puzzle names the reading,
// its rivals and how to choose. It throws OutOfTime rather than let the clock choose.
model::Puzzle choose_reading(model::Readings notations, const Budget& budget = {});

}  // namespace sendmore::solving

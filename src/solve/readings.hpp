#pragma once

#include "base/budget.hpp"
#include "model/readings.hpp"

namespace sendmore::solving {

// Takes the first reading that has a solution, or the first of all if none has. Where there was any
// doubt, a note on the puzzle names the reading, its rivals and how to choose. Throws OutOfTime
// rather than let the clock choose.
model::Puzzle choose_reading(model::Readings readings, const Budget& budget = {});

}  // namespace sendmore::solving

#pragma once

#include <functional>

#include "core/budget.hpp"
#include "core/model/puzzle.hpp"

namespace sendmore::creating {

enum class ClueSearch : std::uint8_t { done, no_solution, cut_short };

// This finds the fewest digits that leave a puzzle one solution. `take` gets the puzzle with each
// such set of givens, on one line, and says whether to go on. It throws InputError if there are too
// many solutions to compare.
ClueSearch find_clues(const model::Puzzle& puzzle, const Budget& budget, int threads,
                      const std::function<bool(const std::string& line, int givens)>& take);

}  // namespace sendmore::creating

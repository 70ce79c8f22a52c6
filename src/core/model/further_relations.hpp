#pragma once

#include "core/model/puzzle.hpp"

namespace sendmore::model {

// These are the relations beside the puzzle's main arithmetic, which is its drawing or grid, or
// else its first equation.
std::vector<int> further_relations(const Puzzle& puzzle);

}  // namespace sendmore::model

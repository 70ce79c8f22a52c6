#pragma once

#include "showing/explanation.hpp"

namespace sendmore {

// Finds the proof first, and only then asks the solver for any solutions that the proof leaves
// open. It answers the puzzle's questions too, and adds any notes on the rules.
showing::Explained explain_and_list(const model::Puzzle& puzzle, const Budget& budget, int threads);

}  // namespace sendmore

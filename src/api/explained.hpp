#pragma once

#include "render/explanation.hpp"

namespace sendmore {

// Finds the proof first, and only then asks the solver for any solutions that the proof leaves
// open.
render::Explained explain_and_list(const model::Puzzle& puzzle, const Budget& budget, int threads);

}  // namespace sendmore

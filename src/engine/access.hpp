#pragma once

#include "sendmore/puzzle.hpp"

namespace sendmore {

// Opens the public Puzzle to the library's own code.
struct PuzzleAccess {
  static const model::Puzzle& model(const Puzzle& puzzle) { return *puzzle.model_; }
};

}  // namespace sendmore

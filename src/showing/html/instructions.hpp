#pragma once

#include <string>
#include <vector>

#include "core/model/puzzle.hpp"

namespace sendmore::showing {

// The rules of some puzzles, in plain words for a pupil.
struct Instructions {
  std::string shared;            // What holds wherever it applies.
  std::vector<std::string> own;  // For each puzzle, the points on which the puzzles differ.
};

Instructions write_instructions(const std::vector<const model::Puzzle*>& puzzles);

}  // namespace sendmore::showing

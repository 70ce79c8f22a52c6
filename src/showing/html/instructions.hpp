#pragma once

#include <string>
#include <vector>

#include "core/model/puzzle.hpp"

namespace sendmore::showing {

// Instructions put the rules of some puzzles in plain words for a pupil.
struct Instructions {
  std::string shared;            // This holds wherever it applies.
  std::vector<std::string> own;  // Each puzzle has its own for the points on which they differ.
};

Instructions write_instructions(const std::vector<const model::Puzzle*>& puzzles);

}  // namespace sendmore::showing

#pragma once

#include <optional>

#include "core/model/puzzle.hpp"

namespace sendmore::model {

// An equation of a grid is some words with an operator between each two, and a result.
struct GridEquation {
  std::vector<int> words;
  std::vector<Op> operators;
};

struct EquationGrid {
  std::vector<GridEquation> across;
  std::vector<GridEquation> down;

  [[nodiscard]] int equations() const { return size_of(across) + size_of(down); }
};

// A puzzle is a grid if it starts with equations across, and then their words again, down. So it is
// drawn as one however it was typed.
std::optional<EquationGrid> grid_of(const Puzzle& puzzle);

// A grid is drawn with the cells of its equations across. This puts those for the ones down.
std::vector<int> cells_as_drawn(const Puzzle& puzzle, std::vector<int> cells);

}  // namespace sendmore::model

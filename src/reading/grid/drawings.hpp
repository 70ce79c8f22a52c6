#pragma once

#include "reading/context.hpp"
#include "reading/grid/grid.hpp"

namespace sendmore::reading {

struct PageParts {
  std::vector<Grid> drawings;
  Lines text;  // It has all other lines and the labels of rows, in order. Empty lines part them.
};

// The second stage finds the drawings among the lines, and sets each on a grid of cells.
PageParts find_drawings(Lines lines, Context& context);

}  // namespace sendmore::reading

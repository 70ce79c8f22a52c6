#include "reading/grid/grid.hpp"

#include <algorithm>

namespace sendmore::reading {

const GridLine* heading_of(GridView grid) {
  const auto found = std::ranges::find(grid, GridLine::Kind::heading, &GridLine::kind);
  return found == grid.end() ? nullptr : &*found;
}

int count_of(GridView grid, GridLine::Kind kind) {
  return static_cast<int>(std::ranges::count(grid, kind, &GridLine::kind));
}

bool is_complete(GridView grid) {
  const int rows = count_of(grid, GridLine::Kind::row);
  if (heading_of(grid) != nullptr) return rows + count_of(grid, GridLine::Kind::figure) > 0;
  int above = 0;
  for (const GridLine& line : grid) {
    if (line.is(GridLine::Kind::rule) && above > 1) return rows > above;
    above += line.is_row() ? 1 : 0;
  }
  return rows > 2;
}

Passage glyphs_of(GridView grid) {
  Passage glyphs;
  for (const GridLine& line : grid) {
    if (!line.is(GridLine::Kind::rule)) append(glyphs, glyphs_of(line.cells));
  }
  return glyphs;
}

}  // namespace sendmore::reading

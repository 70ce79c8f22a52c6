#pragma once

#include "reading/grid/grid.hpp"

namespace sendmore::reading {

std::vector<GridLine> classify(const Lines& lines, const Source& source);

}  // namespace sendmore::reading

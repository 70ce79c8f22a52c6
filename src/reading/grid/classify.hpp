#pragma once

#include "reading/grid/grid.hpp"

namespace sendmore::reading {

// This says what each line could be in a drawing, if it is not text.
std::vector<GridLine> classify(const Lines& lines, const Source& source);

}  // namespace sendmore::reading

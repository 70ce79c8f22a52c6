#pragma once

#include "reading/context.hpp"
#include "reading/grid/grid.hpp"

namespace sendmore::reading {

// This takes out of the rows each x or * that is a times sign, and each x that only fills a place.
void find_signs(Grid& grid, Context& context);

}  // namespace sendmore::reading

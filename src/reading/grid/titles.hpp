#pragma once

#include "reading/context.hpp"
#include "reading/grid/grid.hpp"

// A title of one word looks like a row. These tell it by its case, spacing and alignment, and take
// it out of the grid. What is left is still a complete drawing.
namespace sendmore::reading {

Grid take_titles(Grid& grid, Context& context);

// It also refuses a word of prose between the rows.
Grid take_footers(Grid& grid, const Context& context);

}  // namespace sendmore::reading

#pragma once

#include "reading/context.hpp"
#include "reading/grid/grid.hpp"

namespace sendmore::reading {

// This takes the commas between thousands and the decimal points out of the rows. Zeros are added
// where they are needed, so that the whole numbers that remain say the same.
void settle_decimals(Grid& grid, Context& context);

}  // namespace sendmore::reading

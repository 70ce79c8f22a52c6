#pragma once

#include "reading/context.hpp"
#include "reading/grid/grid.hpp"

namespace sendmore::reading {

// A line of underscores was taken for a rule. This makes it a row where they are missing digits.
void restore_underscore_rows(Grid& grid);

// This decides what the marks * . , _ $ @ in the rows are: blanks, padding, money, or the points
// and commas of numbers. After it the rows hold only letters, digits and blanks.
void settle_marks(Grid& grid, Context& context);

}  // namespace sendmore::reading

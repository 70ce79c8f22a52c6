#pragma once

#include "reading/passage.hpp"

namespace sendmore::reading {

// This puts drawings that stand side by side under one another. Two rules on one line show them,
// with a gutter between that no row crosses.
void stack_side_by_side(Lines& lines, const Source& source);

}  // namespace sendmore::reading

#pragma once

#include "reading/context.hpp"

namespace sendmore::reading {

// This takes a puzzle out of a program: from a block comment, or from a string that is assigned or
// passed, as in solve("TO + GO = OUT").
void drop_code(Lines& lines, Context& context);

}  // namespace sendmore::reading

#pragma once

#include "reading/context.hpp"

namespace sendmore::reading {

// A grid has equations across, with the operators of those that go down on the lines between them.
// This takes its lines out, and puts all its equations first: those across, and then those down.
void spell_out_equation_grid(Lines& lines, Context& context);

}  // namespace sendmore::reading

#pragma once

#include "reading/context.hpp"

namespace sendmore::reading {

// The first stage gives the lines as a person would see them, with markup carried out, comments
// gone, tables and flattened columns set out again, and drawings that stood side by side stacked.
Lines plain_lines(Context& context);

}  // namespace sendmore::reading

#pragma once

#include "reading/context.hpp"

namespace sendmore::reading {

// Copying often runs the rows of a drawing into one line: "TWO + TWO ---- FOUR". This parts them
// again, or inside a sentence puts an equals sign for the rule.
void unflatten(Lines& lines, Context& context);

}  // namespace sendmore::reading

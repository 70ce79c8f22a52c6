#pragma once

#include "reading/context.hpp"

namespace sendmore::reading {

// A question is often copied with its answer under it, whose working would pass for clues. This
// skips everything from a line such as "Solution:" on, unless a rule or a clue follows at once.
void skip_worked_answer(Lines& lines, Context& context);

}  // namespace sendmore::reading

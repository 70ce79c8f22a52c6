#pragma once

#include "reading/context.hpp"

namespace sendmore::reading {

// Text in LaTeX is replaced with what it would print. A command that is not known here is refused,
// as it might change the meaning.
void typeset_latex(Lines& lines, const Context& context);

}  // namespace sendmore::reading

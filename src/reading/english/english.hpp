#pragma once

#include "reading/content.hpp"
#include "reading/context.hpp"

namespace sendmore::reading {

// This reads all that is not drawn: statements, and English that gives rules, clues, questions and
// choices. It adds them to the content and the context's rules, skips what says nothing of the
// puzzle, and refuses what does but is not understood.
void read_text(Lines lines, Content& content, Context& context);

}  // namespace sendmore::reading

#pragma once

#include "reading/context.hpp"

namespace sendmore::reading {

// Such a line is a comment whatever stands around it.
bool is_comment(Glyphs line);

// This takes out comments, which start with #, % or //. As these are also a blank and two
// operators, a comment that only the rest of the text shows to be one is named among the skipped
// lines.
void drop_comments(Lines& lines, Context& context);

}  // namespace sendmore::reading

#pragma once

#include "reading/passage.hpp"

namespace sendmore::reading {

// This takes out code fences, the marks of a quotation and those of bold type. "[ ]" becomes a
// blank.
void drop_markdown(Lines& lines);

}  // namespace sendmore::reading

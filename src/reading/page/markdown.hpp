#pragma once

#include "reading/passage.hpp"

namespace sendmore::reading {

// Code fences, the marks of a quotation and those of bold type go. "[ ]" becomes a blank.
void drop_markdown(Lines& lines);

}  // namespace sendmore::reading

#pragma once

#include "reading/content.hpp"
#include "reading/context.hpp"

namespace sendmore::reading {

// This takes the answers of a multiple-choice question out of the lines: "(a) 5  (b) 6  (c) 7".
std::vector<OfferedChoice> take_choices(Lines& lines, const Context& context);

}  // namespace sendmore::reading

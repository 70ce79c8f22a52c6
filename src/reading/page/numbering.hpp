#pragma once

#include "reading/passage.hpp"

namespace sendmore::reading {

// An item's number starts the glyphs, and a space or the end follows it: "1.", "(iv)", "b)", "Q7.",
// "Problem 3:". The length is 0 if there is none.
std::size_t numbering_length(Glyphs glyphs);

}  // namespace sendmore::reading

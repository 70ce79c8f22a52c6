#pragma once

#include "reading/passage.hpp"

namespace sendmore::reading {

// The length of the item's number that starts the glyphs, or 0 if there is none: "1.", "(iv)",
// "b)", "Q7.", "Problem 3:". A space or the end must follow it.
std::size_t numbering_length(Glyphs glyphs);

}  // namespace sendmore::reading

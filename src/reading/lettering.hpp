#pragma once

#include "reading/content.hpp"
#include "reading/context.hpp"

namespace sendmore::reading {

// This decides which glyphs of the content are one letter, and which are blanks: a box among
// shapes, accents, letters of two scripts, one repeated shape, O and E for odd and even.
void settle_letters(Content& content, Context& context);

}  // namespace sendmore::reading

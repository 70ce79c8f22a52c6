#pragma once

#include "text/drawing_lines.hpp"

namespace sendmore::text {

struct Drawing {
  Shapes shapes;  // None if the text is no drawing, as when a long statement was merely wrapped.
  Glyphs rest;    // The statements after it.
  std::vector<DrawnLines> lines;  // The shapes refer to these.
};

// Throws InputError for a drawing whose rows cannot fit.
Drawing read_drawing(const Source& source, const Rules& rules);

}  // namespace sendmore::text

#pragma once

#include "text/drawing_lines.hpp"

namespace sendmore::text {

// The layouts that the lines can be. None if they are no drawing, as when a long statement was
// merely wrapped. Throws InputError for a drawing whose rows cannot fit.
Shapes read_drawing(const Source& source, const Rules& rules, const DrawnLines& drawing);

}  // namespace sendmore::text

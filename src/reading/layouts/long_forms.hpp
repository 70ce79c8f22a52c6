#pragma once

#include "reading/context.hpp"
#include "reading/layouts/shape.hpp"

namespace sendmore::reading {

// This takes the first statement out if it is a layout written on one line. There are no shapes if
// it is ordinary arithmetic.
//
//   A * B = P + Q = C                  long multiplication with its partial products
//   A / B = C; - P = R; - Q = S        long division; the semicolons may be left out
//   √A = B - P = R - Q = S             a root, also written "A gives root B; - P = R; …"
Shapes take_long_form(Passage& statements, Context& context);

}  // namespace sendmore::reading

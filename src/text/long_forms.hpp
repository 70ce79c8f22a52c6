#pragma once

#include "text/shape.hpp"
#include "text/token_stream.hpp"

namespace sendmore::text {

struct LongForm {
  Shapes shapes;     // None if the statement is ordinary arithmetic.
  std::string note;  // For the user, if the statement could have been read the other way.
};

// Takes the first statement if it is a layout written on one line:
//
//   A * B = P + Q = C                  long multiplication with its partial products
//   A / B = C; - P = R; - Q = S        long division; the semicolons may be left out
//   √A = B - P = R - Q = S             a root, also written "A gives root B; - P = R; …"
//   SEND MORE MONEY                    a sum
LongForm take_long_form(TokenStream& tokens, const Source& source, const Rules& rules);

}  // namespace sendmore::text

#pragma once

#include "reading/context.hpp"
#include "reading/layouts/shape.hpp"

namespace sendmore::reading {

// It gives no words unless the line has one of each set of `signs` between them, in that order.
std::vector<Cells> words_between(Cells line, std::initializer_list<std::u32string_view> signs);

// It throws InputError if no row stands above the heading.
Cells row_above(GridView grid, const Context& context);

struct Working {
  std::vector<WrittenWord> rows;
  bool shows_subtractions = false;  // A minus sign or a rule does so.
};
Working working_under_heading(GridView grid, const Context& context);

struct Division {
  Cells dividend;
  Cells divisor;
  Cells quotient;  // A remainder may stand beside it: 25 R 1.
  Working working;
  bool continental = false;
};
Shapes division_shapes(const Division& division, const Context& context);

}  // namespace sendmore::reading

#pragma once

#include "reading/context.hpp"
#include "reading/layouts/shape.hpp"

// The third stage. Each layout has a file in this folder and a row in the table of layouts.cpp.
namespace sendmore::reading {

struct DrawnLayout {
  // Whether a line is the heading of this layout. It is null for a layout that has only rows.
  bool (*heads)(Cells line);
  // The ways to take the grid as this layout. It may throw InputError to say why there is none.
  Shapes (*offer)(GridView grid, const Context& context);
};

extern const DrawnLayout sum_layout;
extern const DrawnLayout multiplication_layout;
extern const DrawnLayout side_division_layout;
extern const DrawnLayout bracket_division_layout;
extern const DrawnLayout dutch_division_layout;
extern const DrawnLayout german_division_layout;
extern const DrawnLayout root_layout;

bool is_heading(Cells line);

// What all the layouts offer, likeliest first. Throws InputError if none offers anything.
Shapes shapes_of(GridView grid, const Context& context);

}  // namespace sendmore::reading

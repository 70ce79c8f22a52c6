#pragma once

#include "reading/context.hpp"
#include "reading/layouts/shape.hpp"

// This is the third stage. Each layout has a file here and a row in the table of layouts.cpp.
namespace sendmore::reading {

struct DrawnLayout {
  // It tests for this layout's heading, and is null for a layout that has only rows.
  bool (*heads)(Cells line);
  // It gives the ways to take the grid as this layout, or may throw InputError to say why not.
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

// The likeliest shape comes first. It throws InputError if no layout offers any.
Shapes shapes_of(GridView grid, const Context& context);

}  // namespace sendmore::reading

#pragma once

#include <optional>

#include "core/model/layout.hpp"
#include "reading/grid/grid.hpp"

namespace sendmore::reading {

// A word of a drawing or of a one-line long form, before it is known what part it plays.
struct Written {
  Passage glyphs;           // Its letters, digits and blanks.
  std::vector<int> places;  // The screen column of each; empty on one line.
  int length = 0;
  int last_group = 0;  // How many places follow its last apostrophe, if it has one.
  bool zero_may_lead = false;

  // How many cells of `anchor` stand to the right of this word's end, if it ends under one of them.
  [[nodiscard]] std::optional<int> shift_under(const Written& anchor) const;
};

Written written(Glyphs glyphs);
Written written(Cells cells);
Written written(const GridLine& row);

struct ShapeRow {
  model::Role role = model::Role::addend;
  Written word;
  int shift = 0;
  int place = 0;  // The place of the multiplier's, quotient's or root's digit that it belongs to.
};

// One way to take the words as a layout, in the order of rows that `model::Layout` gives.
struct Shape {
  model::Form form = model::Form::sum;
  std::vector<ShapeRow> rows{};
  int degree = 0;
  bool continental = false;
  std::string name{};    // As for `model::Reading`.
  Passage statements{};  // What the drawing says besides its rows, in the one-line language.
};

struct Shapes {
  std::vector<Shape> all;
  std::string advice{};
};

}  // namespace sendmore::reading

#pragma once

#include <optional>

#include "core/model/layout.hpp"
#include "reading/grid/grid.hpp"

namespace sendmore::reading {

// This is a word of a drawing or of a one-line long form, before it is known what part it plays.
struct WrittenWord {
  Passage glyphs;            // They are its letters, digits and blanks.
  std::vector<int> columns;  // Each glyph has its screen column here, except on one line.
  int length = 0;
  int last_group = 0;  // This many places follow its last apostrophe, if it has one.
  bool zero_may_lead = false;

  // The shift counts the cells of `anchor` to the right of this word, if it ends under one of them.
  [[nodiscard]] std::optional<int> shift_under(const WrittenWord& anchor) const;
};

WrittenWord written(Glyphs glyphs);
WrittenWord written(Cells cells);
WrittenWord written(const GridLine& row);

struct ShapeRow {
  model::Role role = model::Role::addend;
  WrittenWord word;
  int shift = 0;
  int place = 0;  // The row belongs to this place of the multiplier, quotient or root.
};

// A shape is one way to take the words as a layout. Its rows are in the order of `model::Layout`.
struct Shape {
  model::Form form = model::Form::sum;
  std::vector<ShapeRow> rows{};
  int degree = 0;
  bool continental = false;
  std::string name{};    // It is as in a `model::Reading`.
  Passage statements{};  // The drawing says these besides its rows, in the one-line language.
};

struct Shapes {
  std::vector<Shape> all;
  std::string advice{};
};

}  // namespace sendmore::reading

#pragma once

#include "reading/grid/cells.hpp"

namespace sendmore::reading {

struct GridLine {
  enum class Kind : std::uint8_t {
    empty,
    text,     // It holds prose or statements.
    row,      // It holds one word, perhaps with a sign before or after it.
    rule,     // A sign may follow it.
    sign,     // The sign stands alone.
    figure,   // It holds words among brackets, bars or strokes, as a division has them.
    heading,  // It is a figure that some layout starts with.
  };

  Kind kind = Kind::text;
  CellLine cells{};     // Those of a row are its word, without the signs.
  char32_t before = 0;  // Each is one of + - × =, or 0.
  char32_t after = 0;
  int start = 0;               // It is the column of the first glyph, even if that is a sign.
  bool zero_may_lead = false;  // It had one place before a decimal point.
  Passage whole{};             // This is the line as it came.
  Passage label{};             // This is a remark beside it.

  [[nodiscard]] char32_t sign() const { return before != 0 ? before : after; }
  [[nodiscard]] bool is(Kind wanted) const { return kind == wanted; }
  [[nodiscard]] bool is_row() const { return kind == Kind::row; }
  [[nodiscard]] const Glyph& first() const { return trimmed(whole).front(); }
};

// A grid holds the lines of one drawing, without empty ones.
using Grid = std::vector<GridLine>;
using GridView = std::span<const GridLine>;

const GridLine* heading_of(GridView grid);
int count_of(GridView grid, GridLine::Kind kind);
// A puzzle needs a heading with rows, or two rows above a third.
bool is_complete(GridView grid);
Passage glyphs_of(GridView grid);

}  // namespace sendmore::reading

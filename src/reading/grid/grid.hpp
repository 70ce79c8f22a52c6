#pragma once

#include "reading/grid/cells.hpp"

namespace sendmore::reading {

struct GridLine {
  enum class Kind : std::uint8_t {
    empty,
    text,     // Prose or statements.
    row,      // One word, perhaps with a sign before or after it.
    rule,     // Perhaps with a sign after it.
    sign,     // A sign alone.
    figure,   // Words among brackets, bars or strokes, as a division has them.
    heading,  // A figure that some layout starts with.
  };

  Kind kind = Kind::text;
  CellLine cells{};     // Those of a row are its word, without the signs.
  char32_t before = 0;  // One of + - × =, or 0.
  char32_t after = 0;
  int start = 0;               // The column of its first glyph, even if that is a sign.
  bool zero_may_lead = false;  // It had one place before a decimal point.
  Passage whole{};             // The line as it came.
  Passage label{};             // A remark beside it.

  [[nodiscard]] char32_t sign() const { return before != 0 ? before : after; }
  [[nodiscard]] bool is(Kind wanted) const { return kind == wanted; }
  [[nodiscard]] bool is_row() const { return kind == Kind::row; }
  [[nodiscard]] const Glyph& first() const { return trimmed(whole).front(); }
};

// The lines of one drawing, without empty ones.
using Grid = std::vector<GridLine>;
using GridView = std::span<const GridLine>;

// Null if it has none.
const GridLine* heading_of(GridView grid);
int count_of(GridView grid, GridLine::Kind kind);
// Whether there is enough for a puzzle: a heading with rows, or two rows above a third.
bool is_complete(GridView grid);
// The glyphs of all rows and figures.
Passage glyphs_of(GridView grid);

}  // namespace sendmore::reading

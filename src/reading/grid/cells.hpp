#pragma once

#include <span>

#include "reading/passage.hpp"

namespace sendmore::reading {

// A glyph that is not white space, and where it stands on the screen.
struct Placed {
  Glyph glyph;
  int column = 0;
  int gap = 0;  // Columns of space before it.
};
using CellLine = std::vector<Placed>;
using Cells = std::span<const Placed>;

CellLine place(const Source& source, Glyphs line);
// The line again, with spaces that keep each glyph in its column.
Passage as_typed(Cells cells);
Passage glyphs_of(Cells cells);

inline bool is_sign_in(const Placed& placed, std::u32string_view signs) {
  return is_sign_in(placed.glyph, signs);
}
// Whether it can stand for a digit in a row: a letter, a digit, a blank or a mark that may be one.
bool may_be_place(const Placed& placed);
bool is_stroke(const Placed& placed);
bool is_rule(Cells cells);

enum class Spacing : std::uint8_t { single, close, spaced, uneven };
Spacing spacing_of(Cells cells);

}  // namespace sendmore::reading

#pragma once

#include <span>

#include "reading/passage.hpp"

namespace sendmore::reading {

// This is a glyph that is not white space, and where it stands on the screen.
struct Placed {
  Glyph glyph;
  int column = 0;
  int gap = 0;  // It counts the columns of space before the glyph.
};
using CellLine = std::vector<Placed>;
using Cells = std::span<const Placed>;

CellLine place(const Source& source, Glyphs line);
// Spaces are put back to keep each glyph in its column.
Passage as_typed(Cells cells);
Passage glyphs_of(Cells cells);

inline bool is_sign_in(const Placed& placed, std::u32string_view signs) {
  return is_sign_in(placed.glyph, signs);
}
// A place of a row holds a letter, a digit, a blank or a mark that may be one.
bool may_be_place(const Placed& placed);
bool is_stroke(const Placed& placed);
bool is_rule(Cells cells);

enum class Spacing : std::uint8_t { single, close, spaced, uneven };
Spacing spacing_of(Cells cells);

}  // namespace sendmore::reading

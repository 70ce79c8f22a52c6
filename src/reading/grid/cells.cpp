#include "reading/grid/cells.hpp"

#include <algorithm>

#include "core/integers.hpp"
#include "core/text/unicode.hpp"

namespace sendmore::reading {

CellLine place(const Source& source, Glyphs line) {
  constexpr int tab_stop = 8;
  CellLine placed;
  int column = 0;
  int gap = 0;
  for (const Glyph& glyph : line) {
    int width = glyph.typed < 0x80 ? 1 : std::max(1, text::display_width(source.spelling(glyph)));
    if (glyph.typed == '\t') width = tab_stop - (column % tab_stop);
    if (!is_space(glyph)) placed.push_back({glyph, column, gap});
    gap = is_space(glyph) ? gap + width : 0;
    column += width;
  }
  // A spreadsheet adds empty cells at the end of a line, and may put quotes around it.
  while (!placed.empty() &&
         (is_sign_in(placed.back(), U",;") || placed.back().glyph.kind == GlyphKind::quote)) {
    placed.pop_back();
  }
  if (!placed.empty() && placed[0].glyph.kind == GlyphKind::quote) {
    placed.erase(placed.begin());
    for (Placed& each : placed) --each.column;
  }
  return placed;
}

Passage as_typed(Cells cells) {
  Passage line;
  for (const Placed& cell : cells) {
    line.insert(line.end(), line.empty() ? cell.column : cell.gap,
                stand_in(' ', cell.glyph.offset));
    line.push_back(cell.glyph);
  }
  return line;
}

Passage glyphs_of(Cells cells) {
  Passage glyphs;
  glyphs.reserve(cells.size());
  for (const Placed& cell : cells) glyphs.push_back(cell.glyph);
  return glyphs;
}

bool may_be_place(const Placed& placed) {
  return placed.glyph.is_cell() || is_sign_in(placed, U"*._$@");
}

bool is_stroke(const Placed& placed) {
  return is_sign_in(placed, U"-=~─") || placed.glyph.typed == '_';
}

bool is_rule(Cells cells) {
  const auto strokes = std::ranges::count_if(cells, is_stroke);
  const auto corners =
      std::ranges::count_if(cells, [](const Placed& placed) { return is_sign_in(placed, U"|+,"); });
  return strokes + corners == size_of(cells) &&
         (strokes > 1 || (strokes == 1 && is_stroke(cells[0]) && !is_sign_in(cells[0], U"-=")));
}

Spacing spacing_of(Cells cells) {
  if (cells.size() < 2) return Spacing::single;
  const auto gaps =
      std::ranges::count_if(cells.subspan(1), [](const Placed& placed) { return placed.gap > 0; });
  if (gaps == 0) return Spacing::close;
  return gaps == size_of(cells) - 1 ? Spacing::spaced : Spacing::uneven;
}

}  // namespace sendmore::reading

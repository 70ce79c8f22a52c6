#include "reading/layouts/shape.hpp"

#include <algorithm>

namespace sendmore::reading {

std::optional<int> WrittenWord::shift_under(const WrittenWord& anchor) const {
  if (columns.empty()) return std::nullopt;
  const auto above = std::ranges::lower_bound(anchor.columns, columns.back());
  if (above == anchor.columns.end() || *above != columns.back()) return std::nullopt;
  return static_cast<int>(anchor.columns.end() - above) - 1;
}

WrittenWord written(Glyphs glyphs) {
  WrittenWord word;
  int grouped_from = 0;
  for (const Glyph& glyph : glyphs) {
    if (glyph.kind == GlyphKind::quote) grouped_from = word.length;
    if (!glyph.is_cell()) continue;
    word.glyphs.push_back(glyph);
    ++word.length;
  }
  if (grouped_from > 0) word.last_group = word.length - grouped_from;
  return word;
}

WrittenWord written(Cells cells) {
  WrittenWord word = written(glyphs_of(cells));
  for (const Placed& cell : cells) {
    if (cell.glyph.is_cell()) word.columns.push_back(cell.column);
  }
  return word;
}

WrittenWord written(const GridLine& row) {
  WrittenWord word = written(row.cells);
  word.zero_may_lead = row.zero_may_lead;
  return word;
}

}  // namespace sendmore::reading

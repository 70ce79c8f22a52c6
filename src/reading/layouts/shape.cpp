#include "reading/layouts/shape.hpp"

#include <algorithm>

namespace sendmore::reading {

std::optional<int> Written::shift_under(const Written& anchor) const {
  if (places.empty()) return std::nullopt;
  const auto above = std::ranges::lower_bound(anchor.places, places.back());
  if (above == anchor.places.end() || *above != places.back()) return std::nullopt;
  return static_cast<int>(anchor.places.end() - above) - 1;
}

Written written(Glyphs glyphs) {
  Written word;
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

Written written(Cells cells) {
  Written word = written(glyphs_of(cells));
  for (const Placed& cell : cells) {
    if (cell.glyph.is_cell()) word.places.push_back(cell.column);
  }
  return word;
}

Written written(const GridLine& row) {
  Written word = written(row.cells);
  word.zero_may_lead = row.zero_may_lead;
  return word;
}

}  // namespace sendmore::reading

#include "text/shape.hpp"

#include <algorithm>

namespace sendmore::text {

std::optional<int> Written::shift_under(const Written& anchor) const {
  if (places.empty()) return std::nullopt;
  const auto above = std::ranges::find(anchor.places, places.back());
  if (above == anchor.places.end()) return std::nullopt;
  return static_cast<int>(anchor.places.end() - above) - 1;
}

std::vector<Glyph> Written::cells() const {
  std::vector<Glyph> found;
  std::ranges::copy_if(glyphs, std::back_inserter(found), &Glyph::is_cell);
  return found;
}

Written written(Glyphs glyphs) {
  return {glyphs, {}, static_cast<int>(std::ranges::count_if(glyphs, &Glyph::is_cell))};
}

}  // namespace sendmore::text

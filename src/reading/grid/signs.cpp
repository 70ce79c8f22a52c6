#include "reading/grid/signs.hpp"

#include <algorithm>

namespace sendmore::reading {
namespace {

struct EndMark {
  const Glyph& glyph;
  int gap;        // It lies between the mark and the rest of its row.
  int usual_gap;  // It lies between the places of a row.
  bool leads;
};

bool is_times_sign(const EndMark& mark, GridView grid, Context& context) {
  const bool star = mark.glyph.is_sign('*');
  if (!star && !is_x(mark.glyph)) return false;
  if (mark.gap > mark.usual_gap) return true;
  Passage others = glyphs_of(star ? grid.first(2) : grid);
  std::erase_if(others, [&](const Glyph& glyph) { return glyph.offset == mark.glyph.offset; });
  if (star) return mark.leads && !has_sign(others, U"*");
  const bool small = letter_case({&mark.glyph, 1}) == LetterCase::lower;
  const bool only_x = std::ranges::find(others, mark.glyph.code, &Glyph::code) == others.end();
  if (only_x && !has(others, GlyphKind::letter)) return true;
  Passage factors = glyphs_of(grid.first(2));
  std::erase_if(factors, is_x);
  if (small && letter_case(factors) == LetterCase::upper) return true;
  if (mark.leads && mark.gap > 0) return !context.doubts.open(Doubt::x_as_letter);
  return only_x && context.doubts.open(Doubt::glued_x);
}

int inner_gap(Cells cells, int otherwise) { return cells.size() > 1 ? cells[1].gap : otherwise; }

void find_times(Grid& grid, Context& context) {
  // The sign of a product stands at its second row, and no row above the first rule has another.
  const auto rule = std::ranges::find(grid, GridLine::Kind::rule, &GridLine::kind);
  const auto factors_end = rule == grid.end() ? grid.begin() + 2 : rule + 1;
  if (std::any_of(grid.begin(), factors_end,
                  [](const GridLine& line) { return line.sign() != 0; }) ||
      !grid[0].is_row() || !grid[1].is_row()) {
    return;
  }
  CellLine& first = grid[0].cells;
  CellLine& second = grid[1].cells;
  if (second.size() == 1 && is_x(second[0].glyph) && grid[2].is_row() && grid.size() > 3) {
    grid[1] = {.kind = GridLine::Kind::sign, .before = U'×', .whole = grid[1].whole};
    return;
  }
  const int usual = inner_gap(first, 0);
  if (second.size() > 1 && is_times_sign({second[0].glyph, second[1].gap,
                                          inner_gap(Cells(second).subspan(1), usual), true},
                                         grid, context)) {
    grid[1].before = U'×';
    second.erase(second.begin());
    return;
  }
  for (GridLine& row : std::span(grid).first(2)) {
    const Cells rest = Cells(row.cells).first(row.cells.size() - 1);
    const int gap = row.cells.back().gap;
    if (rest.empty() || gap == 0 ||
        !is_times_sign({row.cells.back().glyph, gap,
                        inner_gap(rest, &row == grid.data() ? gap : usual), false},
                       grid, context)) {
      continue;
    }
    row.after = U'×';
    row.cells.pop_back();
    return;
  }
}

// In the working, people write x for a shifted place or for no remainder.
void drop_fillers(Grid& grid) {
  const GridLine* const heading = heading_of(grid);
  const auto top = static_cast<std::size_t>(heading == nullptr ? 2 : heading + 1 - grid.data());
  const Passage above = glyphs_of(GridView(grid).first(top));
  const bool product = heading == nullptr && (grid[0].sign() == U'×' || grid[1].sign() == U'×');
  const bool any_letters = has(above, GlyphKind::letter);
  const bool small_letters = letter_case(above) > LetterCase::upper;
  const auto is_filler = [&](const Placed& cell) {
    return is_x(cell.glyph) &&
           (letter_case({&cell.glyph, 1}) == LetterCase::lower ? !small_letters
                                                               : product && !any_letters);
  };
  for (GridLine& line : std::span(grid).subspan(top)) {
    const bool total = heading == nullptr && &line == &grid.back();
    if (!line.is_row() || total || (heading == nullptr && !product && !any_letters)) continue;
    if (line.after == U'×' && (product || heading != nullptr)) line.after = 0;
    while (!line.cells.empty() && is_filler(line.cells.back())) line.cells.pop_back();
    if (line.cells.empty()) line.kind = GridLine::Kind::rule;
  }
}

}  // namespace

void find_signs(Grid& grid, Context& context) {
  if (heading_of(grid) == nullptr) find_times(grid, context);
  drop_fillers(grid);
}

}  // namespace sendmore::reading

// The French and the Brazilian division have the divisor to the right and the quotient under it.
//
//   INRDA | NEI        INRDA |_NEI_
//  -IFEP  |----       -IFEP    EH
//    TADA | EH          TADA

#include <algorithm>

#include "reading/layouts/division.hpp"
#include "reading/layouts/layouts.hpp"

namespace sendmore::reading {
namespace {

Cells without_strokes(Cells cells) {
  const auto is_drawn_line = [](const Placed& cell) { return is_sign_in(cell, U"-_=─|+"); };
  while (!cells.empty() && is_drawn_line(cells.front())) cells = cells.subspan(1);
  while (!cells.empty() && is_drawn_line(cells.back())) cells = cells.first(cells.size() - 1);
  return cells;
}

Cells::iterator bar_in(Cells line) {
  return std::ranges::find_if(line, [](const Placed& cell) { return is_sign_in(cell, U"|"); });
}

bool is_one_word(Cells cells) { return !words_between(cells, {}).empty(); }

bool heads_side_division(Cells line) {
  const auto bar = bar_in(line);
  return bar != line.end() && is_one_word({line.begin(), bar}) &&
         is_one_word(without_strokes({bar, line.end()}));
}

Shapes offer_side_division(GridView grid, const Context& context) {
  if (!grid[0].is(GridLine::Kind::heading)) return {};
  const Cells heading = grid[0].cells;
  const auto bar = bar_in(heading);
  Division division{{heading.begin(), bar}, without_strokes({bar, heading.end()}), {}, {}, true};
  for (const GridLine& line : grid.subspan(1)) {
    const Cells cells = line.cells;
    auto middle = bar_in(cells);
    if (middle == cells.end())
      middle = std::ranges::lower_bound(cells, bar->column, {}, &Placed::column);
    const Cells whole_left(cells.begin(), middle);
    const Cells left = without_strokes(whole_left);
    const Cells right = without_strokes({middle, cells.end()});
    division.working.shows_subtractions |= line.sign() == '-' || left.size() < whole_left.size();
    if (line.is(GridLine::Kind::rule) || line.is(GridLine::Kind::sign)) continue;
    if (!right.empty() && (!division.quotient.empty() || !is_one_word(right))) return {};
    if (!right.empty()) division.quotient = right;
    if (left.empty()) continue;
    if (!is_one_word(left) || written(left).length == 0)
      context.fail(left[0].glyph, "expected a row that is subtracted, or its result");
    division.working.rows.push_back(written(left));
  }
  if (division.quotient.empty()) return {};
  return division_shapes(division, context);
}

}  // namespace

const DrawnLayout side_division_layout{heads_side_division, offer_side_division};

}  // namespace sendmore::reading

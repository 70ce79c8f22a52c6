#include "reading/grid/decimals.hpp"

#include <algorithm>
#include <set>

namespace sendmore::reading {
namespace {

bool is_point(const Placed& cell) { return is_sign_in(cell, U".,"); }

void drop_thousands(CellLine& row) {
  const auto point =
      std::ranges::find_if(row, [](const Placed& cell) { return is_sign_in(cell, U"."); });
  // A comma and its three digits take four cells.
  const bool grouped = std::all_of(row.begin(), point, [&](const Placed& cell) {
    return is_sign_in(cell, U",") == ((std::to_address(point) - &cell) % 4 == 0);
  });
  const auto commas =
      std::ranges::count_if(row, [](const Placed& cell) { return is_sign_in(cell, U","); });
  if (grouped || commas > 1)
    std::erase_if(row, [](const Placed& cell) { return is_sign_in(cell, U","); });
}

int places_after_point(Cells row) {
  const auto point = std::ranges::find_if(row, is_point);
  return point == row.end() ? 0 : static_cast<int>(row.end() - point) - 1;
}

// A dot may also be a blank. It is a point if there is at most one inside each row.
bool has_points(GridView grid, Context& context) {
  std::set<int> columns;
  std::set<int> decimals;
  int pointed = 0;
  bool comma = false;
  for (const GridLine& line : grid) {
    const auto points = line.is_row() ? std::ranges::count_if(line.cells, is_point) : 0;
    if (points == 0) continue;
    const auto point = std::ranges::find_if(line.cells, is_point);
    if (points > 1 || point == line.cells.begin() || point + 1 == line.cells.end()) return false;
    comma |= is_sign_in(*point, U",");
    columns.insert(point->column);
    decimals.insert(places_after_point(line.cells));
    ++pointed;
  }
  if (pointed < 2) return false;
  const bool lined_up = columns.size() == 1 || decimals.size() == 1;
  const bool dots_look_odd =
      !has(glyphs_of(grid), GlyphKind::digit) || has(glyphs_of(grid), GlyphKind::blank);
  const bool in_total = grid.back().is_row() ? places_after_point(grid.back().cells) > 0 : true;
  return comma || (lined_up && (pointed > 2 || dots_look_odd)) ||
                 (dots_look_odd && in_total && pointed > 2)
             ? context.doubts.shown(Doubt::decimal_point)
             : context.doubts.open(Doubt::decimal_point);
}

void scale_row(GridLine& line, int decimals) {
  CellLine& row = line.cells;
  const int zeros = decimals - places_after_point(row);
  line.zero_may_lead = row.size() == 1 || is_point(row[1]);
  std::erase_if(row, is_point);
  for (int i = 0; i < zeros; ++i)
    row.push_back({stand_in('0', row.back().glyph.offset), row.back().column + 1, 0});
  while (row.size() > 1 && is_digit(row[0].glyph) && row[0].glyph.code == 0) {
    row.erase(row.begin());
    line.zero_may_lead = true;
  }
}

void scale_rows(Grid& grid, const Context& context) {
  std::vector<GridLine*> rows;
  int most = 0;
  for (GridLine& line : grid) {
    if (line.is_row()) rows.push_back(&line);
    if (line.is_row()) most = std::max(most, places_after_point(line.cells));
  }
  if (std::ranges::count(grid, U'×', &GridLine::sign) == 0) {
    for (GridLine* const row : rows) scale_row(*row, most);
    return;
  }
  const int product = places_after_point(rows[0]->cells) + places_after_point(rows[1]->cells);
  if (places_after_point(rows.back()->cells) > product)
    context.fail(rows.back()->first(), "the product has more decimal places than its two factors");
  for (GridLine* const row : rows)
    scale_row(*row, row == rows.back() ? product : places_after_point(row->cells));
}

}  // namespace

void settle_decimals(Grid& grid, Context& context) {
  if (!has_sign(glyphs_of(grid), U".,")) return;
  for (GridLine& line : grid) {
    if (line.is_row()) drop_thousands(line.cells);
  }
  if (heading_of(grid) == nullptr && is_complete(grid) && has_points(grid, context))
    scale_rows(grid, context);
  for (const GridLine& line : grid) {
    for (const Placed& cell : line.cells) {
      if (line.is_row() && is_sign_in(cell, U","))
        context.fail(cell.glyph, "this comma neither parts thousands nor is a decimal point");
    }
  }
}

}  // namespace sendmore::reading

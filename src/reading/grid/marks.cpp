#include "reading/grid/marks.hpp"

#include <algorithm>
#include <set>

#include "reading/grid/decimals.hpp"

namespace sendmore::reading {
namespace {

bool is_underscore(const Placed& cell) { return cell.glyph.typed == '_'; }

void drop_from_rows(Grid& grid, char32_t mark) {
  for (GridLine& line : grid) {
    if (!line.is_row()) continue;
    std::erase_if(line.cells, [mark](const Placed& cell) { return cell.glyph.is_sign(mark); });
    if (line.cells.empty()) line.kind = GridLine::Kind::rule;
  }
}

// Forums swallow leading spaces, so people push their rows to the right with dots or underscores.
bool is_padding(GridView grid, char32_t mark) {
  std::set<std::size_t> lengths;
  std::set<int> starts;
  std::set<int> ends;
  for (const GridLine& line : grid) {
    if (!line.is_row()) continue;
    const Passage row = glyphs_of(line.cells);
    const std::size_t length =
        leading(row, [mark](const Glyph& glyph) { return glyph.is_sign(mark); });
    if (length == row.size() || has_sign(Glyphs(row).subspan(length), {&mark, 1})) return false;
    lengths.insert(length);
    starts.insert(line.start);
    ends.insert(line.cells.back().column);
  }
  // Padding varies in length, starts in one column, and brings the rows to nearly the same end.
  return lengths.size() > 1 && starts.size() == 1 && ends.size() <= 1 + lengths.size() / 3;
}

// Before the first place of each row that has it, a dollar sign is money.
bool is_money(GridView grid) {
  int sums = 0;
  for (const GridLine& line : grid) {
    const Passage row = glyphs_of(line.cells);
    if (!line.is_row() || !has_sign(row, U"$")) continue;
    if (row.size() == 1 || has_sign(Glyphs(row).subspan(1), U"$")) return false;
    ++sums;
  }
  const Passage all = glyphs_of(grid);
  return sums > 1 &&
         (has_sign(all, U".?") || has(all, GlyphKind::blank) || !has(all, GlyphKind::digit));
}

void drop_padding(Grid& grid, Context& context) {
  const Passage all = glyphs_of(grid);
  const bool has_digits = has(all, GlyphKind::digit);
  const bool other_blanks = has(all, GlyphKind::blank) || has_sign(all, U"*");
  if (is_money(grid)) drop_from_rows(grid, '$');
  if (heading_of(grid) != nullptr) return;
  for (const char32_t mark : {U'_', U'.'}) {
    if (!has_sign(all, {&mark, 1})) continue;
    const bool flush = is_padding(grid, mark);
    const bool shown = mark == '_' ? other_blanks || (flush && !has_digits)
                                   : flush && (other_blanks || !has_digits);
    if (shown ? context.doubts.shown(Doubt::padding) : flush && context.doubts.open(Doubt::padding))
      drop_from_rows(grid, mark);
  }
}

void make_blanks(Grid& grid, Context& context) {
  const Passage all = glyphs_of(grid);
  const bool in_letters = has(all, GlyphKind::letter) && !has(all, GlyphKind::digit);
  for (GridLine& line : grid) {
    if (line.is(GridLine::Kind::rule)) continue;
    // After the bar of a Brazilian division, underscores are the rule under the divisor.
    bool after_bar = false;
    for (Placed& cell : line.cells) {
      after_bar |= is_sign_in(cell, U"|") && &line == grid.data();
      if (!may_be_place(cell) || cell.glyph.is_cell()) continue;
      const bool ruled = after_bar || (line.is(GridLine::Kind::figure) && cell.gap == 0 &&
                                       &cell != line.cells.data() && !(&cell)[-1].glyph.is_cell());
      if (is_underscore(cell) && ruled) continue;
      const bool usual = is_sign_in(cell, U"*.");
      if (!usual &&
          ((in_letters && !is_underscore(cell)) || !context.doubts.shown(Doubt::other_blank_marks)))
        context.fail(cell.glyph, "expected a letter, a digit or a blank such as ?, found " +
                                     context.source.quoted({&cell.glyph, 1}));
      cell.glyph.kind = GlyphKind::blank;
    }
  }
}

// A box that was lost in copying leaves a hole, which would shorten its row.
void refuse_holes(GridView grid, const Context& context) {
  if (heading_of(grid) != nullptr || !has(glyphs_of(grid), GlyphKind::digit)) return;
  const auto longest = std::ranges::max_element(
      grid, {}, [](const GridLine& line) { return line.is_row() ? line.cells.size() : 0; });
  const auto place_under = [&](const Placed& cell) {
    const auto above = std::ranges::lower_bound(longest->cells, cell.column, {}, &Placed::column);
    return above != longest->cells.end() && above->column == cell.column
               ? above - longest->cells.begin()
               : -1;
  };
  for (const GridLine& line : grid) {
    if (!line.is_row() || line.cells.back().column != longest->cells.back().column) continue;
    for (std::size_t at = 1; at < line.cells.size(); ++at) {
      const auto left = place_under(line.cells[at - 1]);
      if (left >= 0 && line.cells[at].gap > 0 && place_under(line.cells[at]) > left + 1)
        context.fail(line.cells[at].glyph,
                     "a place is empty before this one; write ? for a missing digit");
    }
  }
}

}  // namespace

void restore_underscore_rows(Grid& grid) {
  const auto underscores = [](const GridLine& line) {
    const Cells cells =
        Cells(line.cells)
            .subspan(line.cells.size() > 1 && is_sign_in(line.cells[0], U"+-") ? 1 : 0);
    return line.is(GridLine::Kind::rule) && std::ranges::all_of(cells, is_underscore) ? cells.size()
                                                                                      : 0;
  };
  // A rule of other strokes is surely one, so it counts as longer than any row of underscores.
  constexpr int sure_rule_bonus = 100;
  std::size_t longest_rule = 0;
  for (const GridLine& line : grid) {
    if (line.is(GridLine::Kind::rule))
      longest_rule = std::max(longest_rule,
                              line.cells.size() + (underscores(line) == 0 ? sure_rule_bonus : 0));
  }
  const Passage all = glyphs_of(grid);
  const bool in_rows =
      std::ranges::any_of(all, [](const Glyph& glyph) { return glyph.typed == '_'; });
  std::size_t longest_row = 0;
  for (const GridLine& line : grid)
    longest_row = std::max(longest_row, line.is_row() ? line.cells.size() : 0);
  for (GridLine& line : grid) {
    const std::size_t places = underscores(line);
    const bool signed_row = places > 0 && places < line.cells.size();
    if (places == 0 || !has(all, GlyphKind::digit) || places >= longest_rule ||
        places > longest_row + 1)
      continue;
    if (!in_rows && !signed_row && spacing_of(line.cells) != Spacing::spaced) continue;
    line.kind = GridLine::Kind::row;
    if (!signed_row) continue;
    line.before = line.cells[0].glyph.code;
    line.cells.erase(line.cells.begin());
  }
}

void settle_marks(Grid& grid, Context& context) {
  drop_padding(grid, context);
  settle_decimals(grid, context);
  make_blanks(grid, context);
  refuse_holes(grid, context);
}

}  // namespace sendmore::reading

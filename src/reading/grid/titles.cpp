#include "reading/grid/titles.hpp"

#include <algorithm>

#include "reading/page/numbering.hpp"

namespace sendmore::reading {
namespace {

using LineKind = GridLine::Kind;

constexpr int most_titles = 4;

bool is_title_word(const GridLine& line) {
  return is_among(
      lowered(glyphs_of(line.cells)),
      "easy|medium|hard|difficult|tricky|expert|puzzle|puzzles|problem|question|example|"
      "exercise|challenge|bonus|solve|hint|addition|subtraction|multiplication|"
      "cryptarithm|cryptarithms|alphametic|alphametics|riddle|homework|title|classic");
}

// A line is set apart if it is written in another way than all of the drawing's rows.
bool is_set_apart(const GridLine& line, GridView others, const Rules& rules) {
  const Passage own = glyphs_of(line.cells);
  const Passage rest = glyphs_of(others);
  const auto all_rows = [others](const auto& test) {
    return std::ranges::all_of(others,
                               [&](const GridLine& row) { return !row.is_row() || test(row); });
  };
  const LetterCase own_case = letter_case(own);
  const bool word = leading(own, is_letter) > 1 && !std::ranges::all_of(own, text::is_x);
  const bool odd_case = word && !rules.case_sensitive && own_case > LetterCase::upper &&
                        all_rows([own_case](const GridLine& row) {
                          Passage glyphs = glyphs_of(row.cells);
                          std::erase_if(glyphs, text::is_x);
                          return letter_case(glyphs) != own_case;
                        });
  const bool only_word = leading(own, is_letter) > 3 && !has(rest, GlyphKind::letter);
  const Spacing spacing = spacing_of(line.cells);
  const bool long_words = spacing == Spacing::uneven && leading(own, is_letter) > 5;
  const bool odd_spacing = heading_of(others) == nullptr &&
                           (long_words || (spacing == Spacing::close && own.size() > 2)) &&
                           all_rows([&](const GridLine& row) {
                             const Spacing usual = spacing_of(row.cells);
                             return usual != spacing && (long_words || usual == Spacing::spaced);
                           });
  return odd_case || only_word || odd_spacing;
}

bool is_number_of_item(const GridLine& line, GridView others) {
  const Glyphs whole = trimmed(line.whole);
  const Passage rest = glyphs_of(others);
  if (numbering_length(whole) != whole.size()) return false;
  if (whole.back().is_sign('.')) return !has_sign(rest, U".") || !has(rest, GlyphKind::digit);
  return !has(rest, GlyphKind::digit) || !has(rest, GlyphKind::letter);
}

// Schoolbooks head the columns with the names of their places.
bool names_places(const GridLine& line, GridView others) {
  return is_among(lowered(glyphs_of(line.cells)), "to|tu|hto|htu|thhto|thhtu|tththhto") &&
         has(glyphs_of(others), GlyphKind::digit) &&
         std::ranges::none_of(glyphs_of(others),
                              [](const Glyph& glyph) { return spells({&glyph, 1}, "t"); });
}

enum class Alignment : std::uint8_t { unknown, in_line, out_of_line };

Alignment alignment_of(const GridLine& line, GridView others) {
  const auto total = std::find_if(others.rbegin(), others.rend(),
                                  [](const GridLine& row) { return row.is_row(); });
  const int end = total->cells.back().column;
  bool flush_left = true;
  int rows = 0;
  for (const GridLine& row : others) {
    if (!row.is_row()) continue;
    flush_left &= row.start == line.start;
    if (++rows <= 2 && row.cells.back().column != end) return Alignment::unknown;
  }
  if (line.cells.back().column == end) return Alignment::in_line;
  return flush_left ? Alignment::unknown : Alignment::out_of_line;
}

bool is_number_above_letters(const GridLine& line, GridView others, Alignment alignment,
                             Context& context) {
  const Passage own = glyphs_of(line.cells);
  // A carry in a sum of up to three rows is at most 2.
  const bool carries = std::ranges::all_of(own, [](const Glyph& glyph) { return glyph.code <= 2; });
  if (alignment == Alignment::out_of_line && carries && line.start > others[0].start - 2 &&
      line.start > 0)
    context.fail(line.first(),
                 "this looks like a row of carries, which cannot be read; leave it out");
  if (alignment != Alignment::unknown) return alignment == Alignment::out_of_line;
  const Passage rest = glyphs_of(others);
  const bool bare =
      count_of(others, LineKind::rule) == 0 && std::ranges::none_of(others, &GridLine::sign);
  const bool spaced_alone = spacing_of(line.cells) == Spacing::spaced &&
                            spacing_of(others.back().cells) == Spacing::close;
  if ((has(rest, GlyphKind::digit) || !has(rest, GlyphKind::letter)) && !(bare && spaced_alone))
    return false;
  if (bare)
    context.fail(line.first(),
                 "this number may be a title or a row; leave it out, or write the signs");
  return context.doubts.likely(Doubt::title_row);
}

// The line might be a row, so only its place and its length can tell.
bool is_misplaced(const GridLine& line, GridView others, Context& context) {
  const Alignment alignment = alignment_of(line, others);
  const Passage own = glyphs_of(line.cells);
  if (std::ranges::all_of(own, is_digit))
    return is_number_above_letters(line, others, alignment, context);
  const bool too_long =
      own.size() > others.back().cells.size() && others.back().is_row() &&
      std::ranges::none_of(others, [](const GridLine& row) { return row.sign() == '-'; });
  if (alignment == Alignment::out_of_line) {
    // Copying often trims the spaces before the first line, which is then a row after all.
    const bool numbered = numbering_length(trimmed(line.whole)) > 0;
    return too_long || numbered || is_title_word(line) || context.doubts.likely(Doubt::title_row);
  }
  if (is_title_word(line)) return context.doubts.likely(Doubt::title_row);
  return too_long && std::ranges::any_of(others, &GridLine::sign) &&
         context.doubts.open(Doubt::title_row);
}

// A title is a row, and perhaps the rule under it.
std::size_t title_length(GridView grid, Context& context) {
  if (grid[0].is(LineKind::rule)) return 1;
  if (!grid[0].is_row() || grid[0].sign() != 0) return 0;
  const std::size_t length = grid[1].is(LineKind::rule) ? 2 : 1;
  const GridView others = grid.subspan(length);
  if (!is_complete(others) || !others[0].is_row() || others[0].before != 0) return 0;
  const bool times_on_third =
      others[1].sign() == U'×' ||
      (others[1].is_row() && others[1].cells[0].glyph.typed == 'x' && others[1].cells.size() > 1 &&
       others[1].cells[1].gap > 0 && letter_case(glyphs_of(others[0].cells)) != LetterCase::lower);
  const bool times_on_second = is_x(others[0].cells[0].glyph) && others[0].cells.size() > 1 &&
                               others[0].cells[1].gap > 0 &&
                               std::ranges::none_of(others, &GridLine::sign);
  // A phone gives the first word a capital.
  const Passage own = glyphs_of(grid[0].cells);
  if (length == 1 && !times_on_third && !is_title_word(grid[0]) &&
      letter_case(own) == LetterCase::mixed &&
      letter_case(Glyphs(own).subspan(1)) == LetterCase::lower &&
      letter_case(glyphs_of(others)) == LetterCase::lower) {
    return context.doubts.open(Doubt::title_row) ? 1 : 0;
  }
  const bool title = length == 2 || times_on_third || is_number_of_item(grid[0], others) ||
                     names_places(grid[0], others) ||
                     is_set_apart(grid[0], others, context.rules) ||
                     (!times_on_second && is_misplaced(grid[0], others, context));
  return title ? length : 0;
}

// Above a heading there is room for one row, the quotient, unless the heading has that in it.
std::size_t lines_above_quotient(GridView grid, const GridLine& heading) {
  auto above = static_cast<std::size_t>(&heading - grid.data());
  if (has_sign(glyphs_of(heading.cells), U"=(\\") && !is_sign_in(heading.cells[0], U"√∛"))
    return above;
  while (above > 0 && !grid[above - 1].is_row()) --above;
  return above == 0 ? 0 : above - 1;
}

// A table may have a rule under every row.
void drop_ruling(Grid& grid) {
  const auto unruled = std::ranges::adjacent_find(
      grid, [](const GridLine& a, const GridLine& b) { return a.is_row() && b.is_row(); });
  if (unruled == grid.end() && count_of(grid, LineKind::rule) > 1)
    std::erase_if(grid, [](const GridLine& line) { return line.is(LineKind::rule); });
}

// A word such as "sum" between two rules would pass for a subtotal.
void refuse_remark(GridView grid, const Context& context) {
  const auto rule = std::ranges::find(grid, LineKind::rule, &GridLine::kind);
  if (grid.end() - rule < 4 || !rule[1].is_row() || !rule[2].is(LineKind::rule)) return;
  if (heading_of(grid) == nullptr && is_set_apart(rule[1], {grid.begin(), rule}, context.rules))
    context.fail(rule[1].first(), "expected a row of the puzzle, but this looks like a remark");
}

Grid take_from_top(Grid& grid, std::size_t lines) {
  const auto end = grid.begin() + static_cast<std::ptrdiff_t>(lines);
  Grid taken(grid.begin(), end);
  grid.erase(grid.begin(), end);
  return taken;
}

}  // namespace

Grid take_titles(Grid& grid, Context& context) {
  if (const GridLine* const heading = heading_of(grid); heading != nullptr)
    return take_from_top(grid, lines_above_quotient(grid, *heading));
  drop_ruling(grid);
  std::size_t lines = 0;
  for (int titles = 0; titles < most_titles; ++titles) {
    const std::size_t length = title_length(GridView(grid).subspan(lines), context);
    if (length == 0) break;
    lines += length;
  }
  return take_from_top(grid, lines);
}

Grid take_footers(Grid& grid, const Context& context) {
  Grid footers;
  while (footers.size() < most_titles && grid.back().is_row() && grid.back().sign() == 0) {
    const GridView others = GridView(grid).first(grid.size() - 1);
    const bool finished =
        is_complete(others) && others.back().is_row() && others.end()[-2].is(LineKind::rule);
    if (!is_complete(others) || !(is_set_apart(grid.back(), others, context.rules) ||
                                  (finished && is_title_word(grid.back()))))
      break;
    footers.insert(footers.begin(), grid.back());
    grid.pop_back();
  }
  refuse_remark(grid, context);
  return footers;
}

}  // namespace sendmore::reading

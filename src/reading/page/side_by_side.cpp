#include "reading/page/side_by_side.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include "reading/grid/cells.hpp"

namespace sendmore::reading {
namespace {

// It gives the column after the first rule, if the line holds two or more and nothing else.
std::optional<int> end_of_first_rule(Cells cells) {
  if (!is_rule(cells)) return std::nullopt;
  for (std::size_t at = 2; at + 1 < cells.size(); ++at) {
    if (cells[at].gap > 1 && cells[at - 1].gap == 0) return cells[at - 1].column + 1;
  }
  return std::nullopt;
}

// A gutter is two columns that are empty in all the lines. The search starts at `from`.
int first_gutter(std::span<const CellLine> lines, int from) {
  std::vector<int> filled;
  for (const CellLine& line : lines) {
    for (const Placed& cell : line) filled.push_back(cell.column);
  }
  std::ranges::sort(filled);
  for (const int column : filled) {
    if (column >= from + 2) break;
    from = std::max(from, column + 1);
  }
  return from;
}

// This splits the lines at their first gutter, and returns what stood to the right of it.
Lines split_off(std::span<Passage> lines, const Source& source) {
  std::vector<CellLine> placed;
  std::optional<int> rule_end;
  for (const Passage& line : lines) {
    placed.push_back(place(source, line));
    if (!rule_end) rule_end = end_of_first_rule(placed.back());
  }
  // The French division has two rules on a line too, but a single bar.
  const bool one_bar = std::ranges::any_of(lines, [](const Passage& line) {
    return std::ranges::count_if(line, [](const Glyph& glyph) { return glyph.is_sign('|'); }) == 1;
  });
  if (!rule_end || one_bar) return {};
  const int gutter = first_gutter(placed, *rule_end);
  Lines right;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const auto middle = std::ranges::lower_bound(placed[i], gutter, {}, &Placed::column);
    lines[i] = as_typed(Cells(placed[i].begin(), middle));
    right.push_back(as_typed(Cells(middle, placed[i].end())));
  }
  return right;
}

// Prose above or under the drawings runs across the gutter.
bool may_be_drawn(const Passage& line) {
  for (std::size_t at = 0; at + 2 < line.size(); ++at) {
    if (letter_case(Glyphs(line).subspan(at, 3)) == LetterCase::mixed &&
        std::ranges::all_of(Glyphs(line).subspan(at, 3), is_letter)) {
      return false;
    }
  }
  return !trimmed(line).empty();
}

}  // namespace

void stack_side_by_side(Lines& lines, const Source& source) {
  constexpr int most_abreast = 8;
  Lines stacked;
  for (auto start = lines.begin(); start != lines.end();) {
    const auto end = std::max(start + 1, std::find_if_not(start, lines.end(), may_be_drawn));
    Lines drawings(std::make_move_iterator(start), std::make_move_iterator(end));
    for (int count = 1; !drawings.empty(); ++count) {
      Lines right =
          drawings.size() > 2 && count < most_abreast ? split_off(drawings, source) : Lines();
      std::ranges::move(drawings, std::back_inserter(stacked));
      if (!right.empty()) stacked.emplace_back();
      drawings = std::move(right);
    }
    start = end;
  }
  lines = std::move(stacked);
}

}  // namespace sendmore::reading

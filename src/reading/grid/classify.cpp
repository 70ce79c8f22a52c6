#include "reading/grid/classify.hpp"

#include <algorithm>

#include "reading/layouts/layouts.hpp"
#include "reading/page/numbering.hpp"

namespace sendmore::reading {
namespace {

using LineKind = GridLine::Kind;

// Rows may be spaced unevenly, but not into words of English or of mixed case.
bool looks_like_prose(Cells cells) {
  int groups = 0;
  int small_words = 0;
  bool english = false;
  for (auto start = cells.begin(); start != cells.end();) {
    const auto end = std::find_if(start + 1, cells.end(), [](const Placed& cell) {
      return cell.gap > 0 || !may_be_place(cell) || !may_be_place((&cell)[-1]);
    });
    const Passage group = glyphs_of(Cells(start, end));
    const std::string word = lowered(group);
    start = end;
    if (!may_be_place(end[-1]) || is_among(word, "rem|rest|reste|resto|remainder")) continue;
    ++groups;
    const bool filler = std::ranges::all_of(group, text::is_x);
    if (std::ranges::count_if(group, is_letter) > 1 && letter_case(group) > LetterCase::upper &&
        !filler)
      ++small_words;
    english |= is_among(word, "is|are|and|the|of|find|solve|what|base|puzzle|problem|question");
  }
  const bool spaced = std::ranges::any_of(cells.subspan(1), [](const Placed& cell) {
    return cell.gap > 0 && may_be_place(cell) && may_be_place((&cell)[-1]);
  });
  return groups > 1 && spaced && (english || small_words > 0);
}

bool is_word(Cells cells) {
  if (cells.empty() || cells.back().glyph.kind == GlyphKind::quote) return false;
  return std::ranges::all_of(cells, [&](const Placed& cell) {
    const bool inside = &cell != &cells.front() && &cell != &cells.back();
    const bool separator = inside && cell.gap == 0 && (&cell)[1].gap == 0;
    return may_be_place(cell) || cell.glyph.kind == GlyphKind::quote ||
           (separator && is_sign_in(cell, U","));
  });
}

bool read_as_row(Cells cells, GridLine& line) {
  GridLine row{.kind = LineKind::row};
  if (cells.size() > 3 && is_sign_in(cells[0], U"(") && is_sign_in(cells[1], U"+-×") &&
      is_sign_in(cells[2], U")")) {
    row.before = cells[1].glyph.code;
    cells = cells.subspan(3);
  } else if (is_sign_in(cells[0], U"+-×=")) {
    row.before = cells[0].glyph.code;
    cells = cells.subspan(cells.size() > 1 && is_sign_in(cells[1], U")") ? 2 : 1);
  }
  if (!cells.empty() && is_sign_in(cells[0], U"£€¥₹")) cells = cells.subspan(1);
  // Exams fill shifted places with + or ×, and arrows show the digits that are brought down.
  for (; !cells.empty() && is_sign_in(cells.back(), U"+-×=↓");
       cells = cells.first(cells.size() - 1)) {
    if (is_sign_in(cells.back(), U"-=") && row.after != 0) return false;
    if (!is_sign_in(cells.back(), U"↓")) row.after = cells.back().glyph.code;
  }
  if (!is_word(cells) || looks_like_prose(cells)) return false;
  line.kind = LineKind::row;
  line.before = row.before;
  line.after = row.after;
  line.cells = CellLine(cells.begin(), cells.end());
  return true;
}

bool is_figure(Cells cells) {
  const auto drawn = [](const Placed& cell) {
    return may_be_place(cell) || is_stroke(cell) || cell.glyph.kind == GlyphKind::quote ||
           is_sign_in(cell, U"()|/\\:√∛↓");
  };
  return std::ranges::all_of(cells, drawn) && !looks_like_prose(cells);
}

void read_kind(GridLine& line) {
  const CellLine whole = line.cells;
  const Cells cells = whole;
  const Cells but_last = cells.first(cells.size() - 1);
  if (is_rule(cells)) {
    line.kind = LineKind::rule;
    if (is_sign_in(cells.back(), U"+") && !is_sign_in(cells[0], U"+")) line.after = '+';
  } else if (cells.size() > 2 && is_rule(but_last) &&
             (is_x(cells.back().glyph) || is_sign_in(cells.back(), U"×*"))) {
    line.kind = LineKind::rule;
    line.after = U'×';
  } else if (cells.size() == 1 && is_sign_in(cells[0], U"+-×=")) {
    line.kind = LineKind::sign;
    line.before = cells[0].glyph.code;
  } else if (std::ranges::all_of(cells,
                                 [](const Placed& cell) { return is_sign_in(cell, U"×↓"); })) {
    line.kind = LineKind::rule;
  } else if (!read_as_row(cells, line)) {
    line.kind = is_figure(cells) ? LineKind::figure : LineKind::text;
  }
}

// A label starts with an arrow, or is written in small letters at some distance or in brackets.
std::size_t label_start(Cells cells) {
  bool small_letters = false;
  for (std::size_t at = 1; at + 1 < cells.size(); ++at) {
    small_letters |=
        letter_case({&cells[at - 1].glyph, 1}) == LetterCase::lower && !is_x(cells[at - 1].glyph);
    if (cells[at].gap == 0) continue;
    if (is_sign_in(cells[at], U"←⟵⇐") ||
        (is_sign_in(cells[at], U"<") && is_sign_in(cells[at + 1], U"-─")))
      return at;
    const bool bracket = is_sign_in(cells[at], U"([") && is_sign_in(cells.back(), U")]");
    if (small_letters || (!bracket && cells[at].gap < 2)) continue;
    const Cells start = cells.subspan(at + (bracket ? 1 : 0));
    const Passage word = glyphs_of(start.first(std::min<std::size_t>(3, start.size())));
    const bool small_word = leading(word, is_letter) == 3 &&
                            letter_case(word) > LetterCase::upper && start[1].gap == 0 &&
                            start[2].gap == 0 && !is_x(word[0]) &&
                            !is_among(lowered(word), "rem|res");
    if (small_word || (bracket && cells[at].gap > 1)) return at;
  }
  return cells.size();
}

GridLine classify_line(const Passage& whole, const Source& source) {
  GridLine line{.kind = LineKind::empty, .cells = place(source, whole), .whole = whole};
  if (line.cells.empty()) return line;
  line.start = line.cells[0].column;
  if (const std::size_t at = label_start(line.cells); at < line.cells.size()) {
    GridLine labelled = line;
    const auto is_arrow = [](const Placed& cell) { return is_sign_in(cell, U"←⟵⇐<-─"); };
    labelled.label =
        as_typed({std::find_if_not(line.cells.begin() + static_cast<std::ptrdiff_t>(at),
                                   line.cells.end(), is_arrow),
                  line.cells.end()});
    labelled.cells.resize(at);
    read_kind(labelled);
    if (!labelled.is(LineKind::text)) return labelled;
  }
  read_kind(line);
  return line;
}

// In "Q1.  AB" over "+ CD", the number is no part of the row. Nor is a name, as in "Total:  ABC".
void drop_prefix(GridLine& line, bool may_be_numbered, const Source& source) {
  Passage rest = line.whole;
  const std::size_t indent = leading(rest, is_space);
  const Glyphs start = Glyphs(rest).subspan(indent);
  std::size_t length = may_be_numbered ? numbering_length(start) : 0;
  const std::size_t name = leading(start, is_letter);
  if (glyph_at(start, name).is_sign(':') &&
      is_among(lowered(start.first(name)),
               "addend|sum|total|product|multiplicand|multiplier|minuend|subtrahend|difference")) {
    length = name + 1;
  }
  if (length == 0) return;
  for (Glyph& glyph : std::span(rest).subspan(indent, length)) glyph = stand_in(' ', glyph.offset);
  GridLine bare = classify_line(rest, source);
  if (!bare.is_row() || (start[length - 1].is_sign('.') && line.is_row() &&
                         !has(rest, GlyphKind::letter) && has_sign(rest, U".")))
    return;
  bare.whole = line.whole;
  line = std::move(bare);
}

// A small word such as "and" between drawings in capitals is no row of either.
void settle_joining_words(std::vector<GridLine>& lines) {
  const auto in_small_letters = [](const GridLine& line) {
    Passage glyphs = glyphs_of(line.cells);
    std::erase_if(glyphs, is_x);
    return line.is_row() && letter_case(glyphs) > LetterCase::upper;
  };
  const auto joins = [&](const GridLine& line) {
    return in_small_letters(line) && line.sign() == 0 &&
           is_among(lowered(glyphs_of(line.cells)), "and|also|then|if|where|given|with");
  };
  if (std::ranges::any_of(
          lines, [&](const GridLine& line) { return in_small_letters(line) && !joins(line); }))
    return;
  for (GridLine& line : lines) {
    if (joins(line)) line.kind = LineKind::text;
  }
}

const GridLine* neighbour(const std::vector<GridLine>& lines, std::size_t at, int step) {
  for (at += step; at < lines.size(); at += step) {
    if (!lines[at].is(LineKind::empty)) return &lines[at];
  }
  return nullptr;
}

bool is_drawn(const GridLine* line) {
  return line != nullptr && !line->is(LineKind::text) && !line->is(LineKind::empty);
}

// A figure alone is an ordinary statement, as A / B = C is, or one of several choices.
void settle_figures(std::vector<GridLine>& lines) {
  bool under_heading = false;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    GridLine& line = lines[at];
    under_heading &= !line.is(LineKind::text);
    if (!line.is(LineKind::figure)) continue;
    const Passage glyphs = glyphs_of(line.cells);
    const GridLine* const above = neighbour(lines, at, -1);
    const GridLine* const below = neighbour(lines, at, 1);
    const bool strokes =
        std::ranges::adjacent_find(line.cells, [](const Placed& a, const Placed& b) {
          return is_stroke(a) && is_stroke(b);
        }) != line.cells.end();
    const bool new_drawing =
        at > 2 && lines[at - 1].is(LineKind::rule) && lines[at - 3].is(LineKind::empty);
    if (under_heading && (has_sign(glyphs, U"|") || strokes) && !new_drawing &&
        !lines[at - 1].is(LineKind::empty))
      continue;
    const bool rows_below =
        is_drawn(below) &&
        (!below->is(LineKind::figure) || has_sign(glyphs, U"|└") || !has_sign(below->whole, U"=)"));
    const bool quotient_above =
        above != nullptr && above->is(LineKind::rule) && !has_sign(glyphs, U"=");
    const bool listed = numbering_length(trimmed(line.whole)) > 0 &&
                        (above == nullptr || !(above->is(LineKind::rule) || above->is_row()));
    under_heading = is_heading(line.cells) && (rows_below || quotient_above) && !listed;
    line.kind = under_heading ? LineKind::heading : LineKind::text;
  }
}

}  // namespace

std::vector<GridLine> classify(const Lines& lines, const Source& source) {
  std::vector<GridLine> classified;
  classified.reserve(lines.size());
  for (const Passage& line : lines) {
    const bool repeats_gap =
        classified.size() > 2 && trimmed(line).empty() &&
        std::all_of(classified.end() - 3, classified.end(),
                    [](const GridLine& each) { return each.is(LineKind::empty); });
    if (!repeats_gap) classified.push_back(classify_line(line, source));
  }
  for (std::size_t at = 0; at < classified.size(); ++at) {
    const GridLine* const below = neighbour(classified, at, 1);
    const bool starts_drawing = (at == 0 || !is_drawn(&classified[at - 1])) && below != nullptr &&
                                (below->is_row() || below->is(LineKind::sign));
    if (!classified[at].is(LineKind::empty)) drop_prefix(classified[at], starts_drawing, source);
  }
  settle_joining_words(classified);
  settle_figures(classified);
  return classified;
}

}  // namespace sendmore::reading

#include "reading/layouts/division.hpp"

#include <algorithm>

#include "core/integers.hpp"
#include "reading/layouts/fitting.hpp"
#include "sendmore/error.hpp"

namespace sendmore::reading {
namespace {

struct DivisionWords {
  WrittenWord dividend;
  WrittenWord divisor;
  WrittenWord quotient;
  std::optional<WrittenWord> remainder;
};

// In a spaced quotient such as "A R T" the R is a letter, unless nothing else is one.
DivisionWords words_of_division(const Division& division) {
  const Cells cells = division.quotient;
  DivisionWords words{written(division.dividend), written(division.divisor), written(cells), {}};
  const bool in_letters =
      has(words.dividend.glyphs, GlyphKind::letter) || has(words.divisor.glyphs, GlyphKind::letter);
  const bool too_long = words.quotient.length > words.dividend.length - words.divisor.length + 1;
  for (std::size_t at = 1; at + 1 < cells.size(); ++at) {
    if (!spells({&cells[at].glyph, 1}, "r")) continue;
    // Ten cells hold the longest name, "remainder", and one digit.
    const Passage rest = glyphs_of(cells.subspan(at, std::min<std::size_t>(10, cells.size() - at)));
    const bool other_case =
        letter_case(Glyphs(rest).first(1)) != letter_case(words.dividend.glyphs);
    std::size_t name = 1;
    for (const std::string_view word : {"rem", "rest", "reste", "resto", "remainder"}) {
      if (begins(rest, word) && rest.size() > word.size() &&
          letter_case(Glyphs(rest).first(3)) != letter_case(words.dividend.glyphs))
        name = word.size();
    }
    const bool apart = cells[at].gap > 0 && (too_long || spacing_of(cells) == Spacing::uneven);
    if (in_letters && !other_case && !apart) continue;
    words.quotient = written(cells.first(at));
    words.remainder = written(cells.subspan(at + name));
    break;
  }
  return words;
}

void state(Passage& statements, std::u32string_view form, std::initializer_list<Glyphs> words) {
  append(statements, filled_in(form, words, words.begin()->front().offset));
}

// It has no working, or only what is left after each step, as French schools write it.
Shape short_division(const DivisionWords& words, std::span<const WrittenWord> left) {
  Shape shape{.form = model::Form::line};
  const Glyphs dividend = words.dividend.glyphs;
  const Glyphs divisor = words.divisor.glyphs;
  const Glyphs quotient = words.quotient.glyphs;
  if (left.empty()) {
    state(shape.statements, U"$/$=$\n", {dividend, divisor, quotient});
    return shape;
  }
  const Glyphs remainder = left.back().glyphs;
  state(shape.statements, U"$=$*$+$\n$<$\n",
        {dividend, divisor, quotient, remainder, remainder, divisor});
  for (std::size_t step = 1; step < left.size(); ++step) {
    // The row is what was left, with one more digit brought down.
    const Glyphs brought = dividend.first(dividend.size() - quotient.size() + step + 1);
    Passage taken = copy_of(quotient.first(step));
    append(taken, U"0", quotient[0].offset);
    state(shape.statements, U"$-$*$=$\n", {brought, divisor, taken, left[step - 1].glyphs});
  }
  return shape;
}

Shapes long_division(const DivisionWords& words, const Division& division, const Context& context) {
  std::vector<WrittenWord> all{words.dividend, words.divisor, words.quotient};
  all.insert(all.end(), division.working.rows.begin(), division.working.rows.end());
  Passage same_remainder;
  if (words.remainder && division.working.rows.size() % 2 != 0) {
    all.push_back(*words.remainder);
  } else if (words.remainder) {
    state(same_remainder, U"$=$\n", {all.back().glyphs, words.remainder->glyphs});
  }
  Shapes shapes = fit_division(context.source, context.rules, all);
  for (Shape& shape : shapes.all) {
    shape.continental = division.continental;
    shape.statements = same_remainder;
  }
  return shapes;
}

}  // namespace

std::vector<Cells> words_between(Cells line, std::initializer_list<std::u32string_view> signs) {
  const auto is_place = [](const Placed& cell) {
    return may_be_place(cell) || cell.glyph.kind == GlyphKind::quote;
  };
  std::vector<Cells> words;
  auto start = line.begin();
  for (const std::u32string_view between : signs) {
    const auto end = std::find_if_not(start, line.end(), is_place);
    if (end == line.end() || !is_sign_in(*end, between)) return {};
    words.emplace_back(start, end);
    start = end + 1;
  }
  if (!std::all_of(start, line.end(), is_place)) return {};
  words.emplace_back(start, line.end());
  const auto has_place = [](Cells word) { return std::ranges::any_of(word, may_be_place); };
  return std::ranges::all_of(words, has_place) ? words : std::vector<Cells>();
}

Cells row_above(GridView grid, const Context& context) {
  const GridLine* const heading = heading_of(grid);
  const auto* const row =
      std::find_if(grid.data(), heading, [](const GridLine& line) { return line.is_row(); });
  if (row == heading) {
    context.fail(
        heading->first(),
        "expected the quotient or root on a line above this one; ? stands for an unknown digit");
  }
  return row->cells;
}

Working working_under_heading(GridView grid, const Context& context) {
  Working working;
  for (const GridLine& line :
       grid.subspan(static_cast<std::size_t>(heading_of(grid) + 1 - grid.data()))) {
    working.shows_subtractions |= !line.is_row() || line.sign() == '-';
    if (line.is(GridLine::Kind::rule) || line.is(GridLine::Kind::sign)) continue;
    // The bar may run on down beside the rows.
    const auto first = std::ranges::find_if_not(
        line.cells, [](const Placed& cell) { return is_sign_in(cell, U"|-"); });
    const Cells word(first, line.cells.end());
    if (line.sign() == '+' || line.sign() == U'×' || line.is(GridLine::Kind::heading) ||
        words_between(word, {}).empty() || written(word).length == 0)
      context.fail(line.first(), "expected a row that is subtracted, or its result");
    working.rows.push_back(written(word));
  }
  return working;
}

Shapes division_shapes(const Division& division, const Context& context) {
  const DivisionWords words = words_of_division(division);
  for (const WrittenWord* const word : {&words.dividend, &words.divisor, &words.quotient}) {
    if (word->length == 0 || (words.remainder && words.remainder->length == 0))
      context.fail(division.quotient[0].glyph, "expected a dividend, a divisor and a quotient");
  }
  const std::vector<WrittenWord>& rows = division.working.rows;
  if (rows.empty())
    return {{short_division(
        words, {words.remainder ? &*words.remainder : nullptr, words.remainder ? 1U : 0U})}};

  constexpr int longest_short = 40;
  const bool may_be_short =
      division.continental && !division.working.shows_subtractions && !words.remainder &&
      (rows.size() == 1 || size_of(rows) == words.quotient.length) &&
      words.quotient.length <= words.dividend.length && words.dividend.length <= longest_short;
  if (!may_be_short) return long_division(words, division, context);
  Shapes shapes;
  try {
    shapes = long_division(words, division, context);
  } catch (const InputError&) {
    shapes.all.clear();  // The rows are remainders, then.
  }
  for (Shape& shape : shapes.all)
    shape.name = "with rows that are subtracted" + (shape.name.empty() ? "" : " and " + shape.name);
  shapes.all.push_back(short_division(words, rows));
  shapes.all.back().name = "with each row as what is left after a step";
  shapes.advice = "Write - before a row that is subtracted.";
  return shapes;
}

}  // namespace sendmore::reading

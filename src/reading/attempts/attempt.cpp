#include "reading/attempts/attempt.hpp"

#include <functional>

#include "core/model/columns.hpp"
#include "core/model/equation_grid.hpp"
#include "reading/attempts/attempt_matcher.hpp"
#include "reading/grid/drawings.hpp"
#include "reading/layouts/layouts.hpp"
#include "reading/layouts/long_forms.hpp"
#include "reading/page/page.hpp"
#include "reading/statements/token_stream.hpp"
#include "sendmore/error.hpp"

namespace sendmore::reading {
namespace {

using model::Form;
using model::Puzzle;

// A reader gives nothing if the text is not of its kind.
using Reader = std::function<std::optional<std::vector<Entry>>()>;

// "A=3" and "A=3 B=1" are lists, but "A = 1 + 2" and "A = 1 x 2" are equations.
bool is_list(const Source& source, const Rules& rules) {
  TokenStream tokens(source, source.glyphs());
  tokens.skip_line_ends();
  const Token& first = tokens.take();
  if (first.kind == TokenKind::end) return true;
  const GlyphKind kind = first.glyphs[0].kind;
  const bool letter =
      kind == GlyphKind::letter || (kind == GlyphKind::digit && rules.digits_as_letters);
  if (first.glyphs.size() != 1 || !letter) return false;
  if (!tokens.take_sign('=') && !tokens.take_sign(':')) return false;
  tokens.take();
  const Token& next = tokens.peek();
  if (next.kind == TokenKind::word) {
    const bool in_equation = text::is_x(next.glyphs[0]) || next.glyphs[0].kind != kind;
    return !in_equation || tokens.peek(1).sign == '=' || tokens.peek(1).sign == ':';
  }
  return next.kind >= TokenKind::line_end || next.sign == ',' || next.sign == ';';
}

std::vector<Entry> read_line(const Puzzle& puzzle, const Source& source, const Pattern& pattern) {
  AttemptMatcher matcher(puzzle, source);
  matcher.match_statements(source.glyphs(), pattern);
  return matcher.entries();
}

Pattern quotient_pattern(const Puzzle& puzzle) {
  const auto row = [&](int index) { return word_piece(puzzle, puzzle.layout.rows[index].word); };
  Pattern pattern = brief_pattern(puzzle);
  pattern[0] = {row(0), {{}, "/"}, row(1), {{}, "="}, row(2)};
  return pattern;
}

// `rest` holds the statements that follow the rows.
std::optional<std::vector<Entry>> read_rows(const Puzzle& puzzle, const Source& source,
                                            const Shapes& shapes, Glyphs rest) {
  if (shapes.all.empty()) return std::nullopt;
  const model::Layout layout = model::layout_in_columns(puzzle);
  const auto shape = std::ranges::find_if(shapes.all, [&](const Shape& candidate) {
    return candidate.form == layout.form &&
           std::ranges::equal(candidate.rows, layout.rows, {}, &ShapeRow::role, &model::Row::role);
  });
  if (shape == shapes.all.end()) {
    source.fail(shapes.all[0].rows.empty() ? 0 : shapes.all[0].rows[0].word.glyphs[0].offset,
                "expected the same rows and signs as in the puzzle");
  }
  AttemptMatcher matcher(puzzle, source);
  for (std::size_t row = 0; row < layout.rows.size(); ++row)
    matcher.match_word(shape->rows[row].word.glyphs, word_piece(puzzle, layout.rows[row].word));
  const auto totals = std::ranges::count(layout.rows, model::Role::total, &model::Row::role);
  const Pattern pattern = brief_pattern(puzzle);
  matcher.match_statements(rest, std::span(pattern).subspan(layout.form == Form::sum ? totals : 1));
  return matcher.entries();
}

std::optional<std::vector<Entry>> read_drawn(const Puzzle& puzzle, std::string_view typed,
                                             const Rules& rules) {
  const Source source(typed, rules);
  Doubts doubts(0, rules.plain);
  Context context{source, rules, doubts};
  const PageParts parts = find_drawings(plain_lines(context), context);
  Passage rest;
  for (const Passage& line : parts.text) {
    append(rest, line);
    if (!line.empty()) append(rest, U"\n", line.back().offset);
  }
  const Shapes shapes = parts.drawings.empty() ? take_long_form(rest, context)
                                               : shapes_of(parts.drawings[0], context);
  if (parts.drawings.size() > 1)
    context.fail(parts.drawings[1][0].first(),
                 "expected one drawing; write the rest as statements");
  return read_rows(puzzle, source, shapes, rest);
}

std::optional<std::vector<Entry>> read_grid(const Puzzle& puzzle, const Source& source) {
  Doubts doubts(0, puzzle.rules.plain);
  Context context{source, puzzle.rules, doubts};
  Passage equations;
  for (const Passage& line : plain_lines(context)) {
    append(equations, line);
    if (!line.empty()) append(equations, U"\n", line.back().offset);
  }
  AttemptMatcher matcher(puzzle, source);
  matcher.match_statements(equations, full_pattern(puzzle));
  return matcher.entries();
}

// If no reader takes the text, the one that got furthest is likeliest to know what was meant.
std::vector<Entry> first_that_fits(const std::vector<Reader>& readers) {
  const auto place = [](const InputError& error) {
    return std::pair(error.line(), error.column());
  };
  std::optional<InputError> furthest;
  for (const Reader& read : readers) {
    try {
      if (auto entries = read()) return std::move(*entries);
    } catch (const InputError& error) {
      if (!furthest || place(error) > place(*furthest)) furthest = error;
    }
  }
  throw InputError(*furthest);
}

}  // namespace

std::vector<Entry> read_attempt(const Puzzle& puzzle, std::string_view typed) {
  const Source source(typed, puzzle.rules);
  if (is_list(source, puzzle.rules)) return read_entries(puzzle, typed);

  // A drawing may have rules made of underscores, so they are taken for blanks only second.
  Rules underscores = puzzle.rules;
  underscores.blank += "_";
  std::vector<Reader> readers;
  if (model::layout_in_columns(puzzle).form != Form::line) {
    readers.emplace_back([&] { return read_drawn(puzzle, typed, puzzle.rules); });
    readers.emplace_back([&] { return read_drawn(puzzle, typed, underscores); });
  }
  if (model::grid_of(puzzle)) readers.emplace_back([&] { return read_grid(puzzle, source); });
  readers.emplace_back([&] { return read_line(puzzle, source, brief_pattern(puzzle)); });
  readers.emplace_back([&] { return read_line(puzzle, source, full_pattern(puzzle)); });
  if (puzzle.layout.form == Form::division)
    readers.emplace_back([&] { return read_line(puzzle, source, quotient_pattern(puzzle)); });
  return first_that_fits(readers);
}

}  // namespace sendmore::reading

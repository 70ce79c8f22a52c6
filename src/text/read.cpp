#include "text/read.hpp"

#include "sendmore/error.hpp"
#include "text/drawing.hpp"
#include "text/expansion.hpp"
#include "text/long_forms.hpp"
#include "text/plain_sum.hpp"
#include "text/statements.hpp"

namespace sendmore::text {
namespace {

// A reading for each shape that the text starts with, or one if it starts with none.
model::Readings build(const Source& source, const Rules& rules, const LongForm& start,
                      TokenStream& rest) {
  const std::vector<Shape>& shapes = start.shapes.all;
  const std::size_t position = rest.position();
  model::Readings readings{{}, start.shapes.advice};
  for (std::size_t i = 0; i == 0 || i < shapes.size(); ++i) {
    Builder builder(source, rules);
    if (!start.note.empty()) builder.note(start.note);
    if (!shapes.empty()) expand(shapes[i], builder);
    rest.rewind(position);
    read_statements(rest, builder);
    if (builder.puzzle().relations.empty()) {
      source.fail(0, "expected a puzzle such as SEND + MORE = MONEY, found nothing");
    }
    readings.all.push_back({std::move(builder).finish(), shapes.empty() ? "" : shapes[i].name});
  }
  return readings;
}

}  // namespace

void check_rules(const Rules& rules) {
  if (rules.base < 2 || rules.base > max_base) {
    throw InputError("the base must be from 2 to 36, not " + std::to_string(rules.base));
  }
  for (const int digit : rules.digits) {
    if (digit < 0 || digit >= rules.base) {
      throw InputError(std::to_string(digit) + " is not a digit of base " +
                       std::to_string(rules.base));
    }
  }
}

model::Readings read(std::string_view typed, const Rules& rules) {
  check_rules(rules);
  if (auto puzzle = read_plain_sum(typed, rules)) {
    model::Readings only;
    only.all.emplace_back().puzzle = std::move(*puzzle);
    return only;
  }
  const Source source(typed, rules);
  if (source.has_line_ends()) {
    if (const Drawing drawing = read_drawing(source, rules); !drawing.shapes.all.empty()) {
      TokenStream rest(source, drawing.rest);
      return build(source, rules, {drawing.shapes, {}}, rest);
    }
  }
  TokenStream tokens(source, source.glyphs());
  tokens.skip_line_ends();
  const LongForm start = take_long_form(tokens, source, rules);
  return build(source, rules, start, tokens);
}

model::Expression add_expression(model::Puzzle& puzzle, std::string_view typed) {
  const Source source(typed, puzzle.rules);
  Builder builder(source, puzzle);
  TokenStream tokens(source, source.glyphs());
  const model::Expression expression = read_expression(tokens, builder);
  puzzle = std::move(builder).finish();
  return expression;
}

bool is_empty_line(std::string_view line) {
  if (!line.empty() && (line[0] | 0x20) >= 'a' && (line[0] | 0x20) <= 'z') return false;
  try {
    const Source source(line, {});
    return std::ranges::all_of(source.glyphs(), [](const Glyph& glyph) {
      return glyph.kind == GlyphKind::space || glyph.kind == GlyphKind::quote ||
             glyph.is_sign(',') || glyph.is_sign(';');
    });
  } catch (const InputError&) {
    return false;  // Reading it as a puzzle will report the fault.
  }
}

}  // namespace sendmore::text

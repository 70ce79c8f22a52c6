#include "text/read.hpp"

#include "sendmore/error.hpp"
#include "text/statements.hpp"

namespace sendmore::text {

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

model::Puzzle read_puzzle(std::string_view typed, const Rules& rules) {
  check_rules(rules);
  const Source source(typed, rules);
  Builder builder(source, rules);
  TokenStream tokens(source, source.glyphs());
  read_statements(tokens, builder);
  if (builder.puzzle().relations.empty()) {
    source.fail(0, "expected a puzzle such as SEND + MORE = MONEY, found nothing");
  }
  return std::move(builder).finish();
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

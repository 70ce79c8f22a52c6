#include "reading/read.hpp"

#include <algorithm>
#include <optional>

#include "core/limits.hpp"
#include "core/model/spelling.hpp"
#include "reading/assembly.hpp"
#include "reading/english/english.hpp"
#include "reading/grid/drawings.hpp"
#include "reading/lettering.hpp"
#include "reading/message.hpp"
#include "reading/page/comments.hpp"
#include "reading/page/page.hpp"
#include "reading/plain_sum.hpp"
#include "reading/statements/notations.hpp"
#include "reading/statements/parser.hpp"
#include "sendmore/error.hpp"

namespace sendmore::reading {
namespace {

model::Notation read_once(const Source& source, const Rules& rules, Doubts& doubts) {
  Context context{source, rules, doubts};
  PageParts parts = find_drawings(plain_lines(context), context);
  Content content{std::move(parts.drawings)};
  read_text(std::move(parts.text), content, context);
  settle_letters(content, context);
  return assemble(content, context);
}

bool says_the_same(const model::Notation& a, const model::Notation& b) {
  const model::Puzzle& first = a.readings[0].puzzle;
  const model::Puzzle& second = b.readings[0].puzzle;
  return first.letter_count() == second.letter_count() &&
         model::spell(first) == model::spell(second);
}

// Each pass turns one more doubt than an earlier pass did, so the fewest are turned first.
model::Readings read_in_passes(const Source& source, const Rules& rules) {
  // The passes share one allowance, so that a long text gets fewer.
  constexpr std::size_t glyphs_for_all = 200'000;
  constexpr std::size_t readings_for_all = 160;
  constexpr std::size_t fewest_passes = 3;
  constexpr std::size_t most_passes = 48;
  const std::size_t passes = std::clamp<std::size_t>(glyphs_for_all / (source.glyphs().size() + 1),
                                                     fewest_passes, most_passes);
  model::Readings notations;
  std::size_t readings = 0;
  std::optional<InputError> furthest;
  std::vector<DoubtSet> turned{0};
  for (std::size_t pass = 0; pass < std::min(passes, turned.size()) && readings < readings_for_all;
       ++pass) {
    Doubts doubts(turned[pass], rules.plain);
    try {
      model::Notation notation = read_once(source, rules, doubts);
      readings += notation.readings.size();
      if (std::ranges::none_of(notations,
                               [&](const auto& other) { return says_the_same(notation, other); }))
        notations.push_back(std::move(notation));
    } catch (const InputError& error) {
      if (!furthest ||
          std::pair(error.line(), error.column()) > std::pair(furthest->line(), furthest->column()))
        furthest = error;
    }
    for (DoubtSet left = rules.plain ? 0 : doubts.met(); left != 0; left &= left - 1) {
      const DoubtSet next = turned[pass] | (left & ~(left - 1));
      if (std::ranges::count(turned, next) == 0) turned.push_back(next);
    }
  }
  if (notations.empty()) throw InputError(*furthest);
  return notations;
}

// A plain equation has ASCII words in one case, with an operator between each two and one equals
// sign. Such a line has no rival, and the stages before the last would leave it as it is.
bool is_plain_equation(Glyphs glyphs) {
  const auto is_ascii_letter = [](const Glyph& glyph) {
    return is_letter(glyph) && glyph.typed < 0x80;
  };
  if (letter_case(glyphs) == LetterCase::mixed) return false;
  for (int equals = 0;; glyphs = glyphs.subspan(1)) {
    glyphs = trimmed(glyphs);
    const std::size_t letters = leading(glyphs, is_ascii_letter);
    glyphs = trimmed(glyphs.subspan(letters));
    if (letters == 0 || glyphs.empty()) return letters > 0 && equals == 1;
    if (!is_sign_in(glyphs[0], U"+-*/=")) return false;
    equals += glyphs[0].is_sign('=') ? 1 : 0;
  }
}

model::Readings read_as_statements(const Source& source, const Rules& rules) {
  Doubts doubts(0, true);
  Context context{source, rules, doubts};
  Content content{};
  content.statements.push_back(copy_of(source.glyphs()));
  model::Readings only;
  only.push_back(assemble(content, context));
  return only;
}

model::Readings only_reading(model::Puzzle puzzle) {
  model::Readings only(1);
  only[0].readings.emplace_back().puzzle = std::move(puzzle);
  return only;
}

}  // namespace

void check_rules(const Rules& rules) {
  if (rules.base < 2 || rules.base > max_base) {
    throw InputError("the base must be from 2 to 36, not " + std::to_string(rules.base));
  }
  if (rules.reading < 0) throw InputError(Message::option("reading") + " counts from 1");
  for (const int digit : rules.digits) {
    if (digit < 0 || digit >= rules.base) {
      throw InputError(std::to_string(digit) + " is not a digit of base " +
                       std::to_string(rules.base));
    }
  }
}

model::Readings read(std::string_view typed, const Rules& rules) {
  check_rules(rules);
  if (auto puzzle = read_plain_sum(typed, rules)) return only_reading(std::move(*puzzle));
  std::string text(typed.substr(0, limits::puzzle_bytes + 1));
  const std::string message = take_message(text);
  const Source source(text, rules);
  model::Readings notations = is_plain_equation(source.glyphs()) ? read_as_statements(source, rules)
                                                                 : read_in_passes(source, rules);
  for (model::Notation& notation : notations) {
    for (model::Reading& reading : notation.readings) reading.puzzle.message = message;
  }
  return notations;
}

model::Readings read_literally(std::string_view typed, const Rules& rules) {
  check_rules(rules);
  if (auto puzzle = read_plain_sum(typed, rules)) return only_reading(std::move(*puzzle));
  return read_as_statements(Source(typed, rules), rules);
}

model::Expression add_expression(model::Puzzle& puzzle, std::string_view typed) {
  const Source source(typed, puzzle.rules);
  Builder builder(source, puzzle);
  Doubts doubts(0, puzzle.rules.plain);
  Context context{source, puzzle.rules, doubts};
  Passage glyphs = copy_of(source.glyphs());
  rewrite_operators(glyphs, context);
  TokenStream tokens(source, glyphs);
  const model::Expression expression = read_expression(tokens, builder);
  puzzle = std::move(builder).finish();
  return expression;
}

bool is_empty_line(std::string_view line) {
  // A line that starts with an ASCII letter, of either case, needs no closer look.
  if (!line.empty() && (line[0] | 0x20) >= 'a' && (line[0] | 0x20) <= 'z') return false;
  try {
    const Source source(line, {});
    return is_comment(source.glyphs()) ||
           std::ranges::all_of(source.glyphs(), [](const Glyph& glyph) {
             return glyph.kind == GlyphKind::space || glyph.kind == GlyphKind::quote ||
                    glyph.is_sign(',') || glyph.is_sign(';');
           });
  } catch (const InputError&) {
    return false;  // Reading it as a puzzle will report the fault.
  }
}

}  // namespace sendmore::reading

#include "reading/attempts/attempt_matcher.hpp"

#include <array>

#include "core/text/unicode.hpp"

namespace sendmore::reading {
namespace {

struct Synonym {
  std::string_view sign;
  std::string_view typed;
};

// These are tried before the sign itself, which may be the start of one of them.
constexpr std::array<Synonym, 17> synonyms{{
    {"=", "=="},
    {"*", "×"},
    {"*", "x"},
    {"/", ":"},
    {"^", "**"},
    {"%", "mod"},
    {"!=", "≠"},
    {"!=", "<>"},
    {"<=", "≤"},
    {">=", "≥"},
    {"(", "["},
    {"(", "{"},
    {")", "]"},
    {")", "}"},
    {"√", "sqrt"},
    {"divisible", "multiple"},
    {"by", "of"},
}};

bool fills_a_place(const Glyph& glyph) { return glyph.is_cell() || glyph.is_sign('_'); }

// It gives `max_base` if the glyph is no digit.
int digit_of_glyph(const Glyph& glyph) {
  if (glyph.kind == GlyphKind::digit || glyph.kind == GlyphKind::superscript)
    return static_cast<int>(glyph.code);
  const bool ascii_letter = glyph.kind == GlyphKind::letter && glyph.bytes == 1;
  return ascii_letter ? 10 + static_cast<int>(glyph.typed | 0x20U) - 'a' : max_base;
}

std::string places_of(const Piece& word) {
  const std::size_t length = word.cells.size();
  return std::to_string(length) + (length == 1 ? " digit for " : " digits for ") + word.text;
}

}  // namespace

void AttemptMatcher::match_word(Glyphs glyphs, const Piece& word) {
  std::vector<Glyph> cells;
  std::ranges::copy_if(glyphs, std::back_inserter(cells), fills_a_place);
  if (cells.size() != word.cells.size()) {
    source_.fail(glyphs[0].offset,
                 "expected " + places_of(word) + ", found " + source_.quoted(glyphs));
  }
  rest_ = cells;
  for (const model::Cell cell : word.cells) take_cell(cell, word);
  rest_ = {};
}

void AttemptMatcher::match_statements(Glyphs glyphs, std::span<const Statement> statements) {
  rest_ = glyphs;
  skip_separators();
  for (const Statement& spelt : statements) {
    if (rest_.empty()) return;
    const bool call = rest_.size() > 3 && spells(rest_.first(3), "is_");
    const Statement statement = call ? as_call(spelt) : spelt;
    for (std::size_t i = 0; i < statement.size(); ++i) {
      // A statement may run on over a line break.
      while (skip_spaces(), !rest_.empty() && rest_[0].kind == GlyphKind::line_end)
        rest_ = rest_.subspan(1);
      if (statement[i].cells.empty()) {
        take_sign(statement[i].text);
      } else {
        take_word(statement[i], i + 1 < statement.size() && statement[i + 1].text == "*");
      }
    }
    if (!skip_separators() && !rest_.empty()) expected("the end of the statement");
  }
  if (!rest_.empty()) expected("the end of the attempt");
}

// In a base above 10, an A in the place of A may be the digit or the letter. It is the letter if
// others were left standing that cannot be digits.
std::vector<Entry> AttemptMatcher::entries() const {
  std::vector<Entry> entries;
  std::vector<DigitSet> given(puzzle_.symbols.size());
  for (const auto& [entry, own_letter] : filled_) {
    if ((own_letter && letters_left_standing_) || given[entry.symbol].has(entry.digit)) continue;
    given[entry.symbol] |= DigitSet::of(entry.digit);
    entries.push_back(entry);
  }
  return entries;
}

void AttemptMatcher::skip_spaces() {
  while (!rest_.empty() && (rest_[0].kind == GlyphKind::space || rest_[0].kind == GlyphKind::quote))
    rest_ = rest_.subspan(1);
}

bool AttemptMatcher::skip_separators() {
  for (bool any = false;; any = true) {
    skip_spaces();
    if (!rest_.empty() && rest_[0].kind == GlyphKind::line_end) {
      rest_ = rest_.subspan(1);
    } else if (!take_spelling(";") && !take_spelling(",") && !take_spelling("&") &&
               !take_spelling(".") && !take_spelling("and ")) {
      return any;
    }
  }
}

bool AttemptMatcher::take_spelling(std::string_view spelling) {
  Glyphs rest = rest_;
  for (; !spelling.empty(); rest = rest.subspan(1)) {
    const auto [code, bytes] = text::first_code_point(spelling);
    if (rest.empty()) return false;
    if (!rest[0].is_sign(code) && !spells(rest.first(1), spelling.substr(0, bytes))) return false;
    spelling.remove_prefix(bytes);
  }
  rest_ = rest;
  return true;
}

void AttemptMatcher::take_sign(const std::string& sign) {
  if (sign == "^" && !rest_.empty() && rest_[0].kind == GlyphKind::superscript) return;
  for (const Synonym& synonym : synonyms) {
    if (synonym.sign == sign && take_spelling(synonym.typed)) return;
  }
  if (!take_spelling(sign)) expected("'" + sign + "'");
}

void AttemptMatcher::take_word(const Piece& word, bool before_times) {
  const Glyphs start = rest_;
  const auto misfit = [&] {
    while (!rest_.empty() && fills_a_place(rest_[0])) rest_ = rest_.subspan(1);
    Glyphs typed = start.first(start.size() - rest_.size());
    while (!typed.empty() && typed.back().kind == GlyphKind::space)
      typed = typed.first(typed.size() - 1);
    if (typed.empty()) expected(places_of(word));
    match_word(typed, word);
  };
  for (const model::Cell cell : word.cells) {
    skip_spaces();
    if (rest_.empty() || (!fills_a_place(rest_[0]) && rest_[0].kind != GlyphKind::superscript))
      misfit();
    take_cell(cell, word);
  }
  if (!rest_.empty() && fills_a_place(rest_[0]) && !(before_times && text::is_x(rest_[0])))
    misfit();
}

void AttemptMatcher::take_cell(model::Cell cell, const Piece& word) {
  const Glyph& glyph = rest_[0];
  const int digit = digit_of_glyph(glyph);
  const bool unknown = glyph.kind == GlyphKind::blank || glyph.is_sign('_');
  if (!cell.is_symbol()) {
    if (!unknown && digit != cell.digit())
      expected(std::string("the ") + digit_character(cell.digit()) + " written in " + word.text);
  } else if (!unknown) {
    const bool own_letter = is_letter_of(glyph, cell.symbol());
    if (digit < puzzle_.rules.base) {
      filled_.push_back({{cell.symbol(), digit}, own_letter});
    } else if (own_letter) {
      letters_left_standing_ = true;
    } else {
      expected("a digit of base " + std::to_string(puzzle_.rules.base) + " for the " +
               puzzle_.symbols[cell.symbol()].name + " of " + word.text);
    }
  }
  rest_ = rest_.subspan(1);
}

bool AttemptMatcher::is_letter_of(const Glyph& glyph, int symbol) const {
  if (glyph.kind != GlyphKind::letter) return false;
  // Codes of emoji hold within one source only, so the two are read as one text.
  const Source pair(source_.spelling(glyph) + " " + puzzle_.symbols[symbol].name, puzzle_.rules);
  return pair.glyphs().front().code == pair.glyphs().back().code;
}

void AttemptMatcher::expected(const std::string& what) const {
  if (rest_.empty()) {
    source_.fail(size_of(source_.text()), "expected " + what + ", found the end of the attempt");
  }
  source_.fail(rest_[0].offset, "expected " + what + ", found " + source_.quoted(rest_.first(1)));
}

}  // namespace sendmore::reading

#include "reading/statements/token_stream.hpp"

#include <algorithm>

#include "core/integers.hpp"

namespace sendmore::reading {

bool TokenStream::take_keyword(std::string_view keyword) {
  if (!is_keyword(keyword)) return false;
  ++at_;
  return true;
}

int TokenStream::line_ends() const {
  int count = 0;
  while (peek(count).kind == TokenKind::line_end) ++count;
  return count;
}

bool TokenStream::x_has_operand_after() const {
  const Token& next = peek(1);
  if (next.is_among("in") && (peek(2).sign == '{' || peek(3).sign == '.')) return false;
  if (next.kind != TokenKind::word) {
    return next.kind == TokenKind::constant || next.is_one_of(U"([{√∛");
  }
  // "S I X is odd", but "AB x IS = CDE".
  const bool keyword = peek(1).is_among("is|and|or|then");
  return !keyword || peek(2).kind != TokenKind::word || is_keyword("x", 2);
}

// In "T E N + F I F T Y = S I X T Y" the X is a letter: words are spaced, it has the case of its
// neighbour, and the puzzle has its operators without it. In "A B x C = D E" it is not.
bool TokenStream::x_is_spaced_letter() {
  if (!has_spaced_words_) {
    bool spaced = false;

    for (std::size_t i = 0; i + 1 < tokens_.size(); ++i) {
      spaced |= is_single(i) && is_single(i + 1) && !is_x(i) && !is_x(i + 1);
      has_operators_ |= tokens_[i].is_one_of(U"+-*/%^√") || spells(tokens_[i].glyphs, "is");
    }
    has_spaced_words_ = spaced;
  }
  const auto lower_case = [this](std::size_t at) {
    return letter_case(tokens_[at].glyphs) == LetterCase::lower;
  };
  if (!*has_spaced_words_ || !is_single(at_ + 1) || lower_case(at_) != lower_case(at_ - 1))
    return false;
  (has_operators_ ? took_x_as_letter_ : took_spaced_x_as_times_) = true;
  return has_operators_;
}

Glyphs TokenStream::take_word() {
  const Glyphs first = take().glyphs;
  Glyphs last = first;
  while (first.size() == 1 && is_single(at_)) {
    const bool could_multiply =
        is_x(at_) && peek().glyphs[0].kind == GlyphKind::letter && x_has_operand_after();
    if (could_multiply && !x_is_spaced_letter()) break;
    last = take().glyphs;
  }
  return {first.data(), last.data() + last.size()};
}

bool TokenStream::take_times() {
  if (peek().sign != '*' && !(is_x(at_) && x_has_operand_after())) return false;
  ++at_;
  return true;
}

void TokenStream::expected(const std::string& what) const {
  const Token& token = peek();
  const bool at_end = peek(line_ends()).kind == TokenKind::end;
  std::string found = at_end ? "the end of the puzzle" : "the end of the line";
  if (!at_end && token.kind != TokenKind::line_end) found = source_.quoted(token.glyphs);
  fail("expected " + what + ", found " + found);
}

void TokenStream::fail(const std::string& message) const {
  if (peek().kind != TokenKind::end) source_.fail(peek().glyphs[0].offset, message);
  // At the very end, point just past the last thing that was typed.
  const auto last = std::find_if(tokens_.rbegin(), tokens_.rend(), [](const Token& token) {
    return token.kind != TokenKind::end && token.kind != TokenKind::line_end;
  });
  source_.fail(last == tokens_.rend() ? 0 : last->glyphs.back().offset + last->glyphs.back().bytes,
               message);
}

}  // namespace sendmore::reading

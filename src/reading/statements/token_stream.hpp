#pragma once

#include <optional>

#include "reading/statements/tokens.hpp"

namespace sendmore::reading {

// The stream keeps a reader's place among the tokens. It settles the questions that depend on
// neighbours: which spaced letters form one word, when x is a times sign, and when a word is a
// keyword.
class TokenStream {
 public:
  TokenStream(const Source& source, Glyphs glyphs) : source_(source), tokens_(tokenize(glyphs)) {}

  [[nodiscard]] const Token& peek(int ahead = 0) const {
    return tokens_[std::min(at_ + ahead, tokens_.size() - 1)];
  }
  const Token& take() {
    const Token& token = peek();
    if (token.kind != TokenKind::end) ++at_;
    return token;
  }
  bool take_sign(char32_t sign) {
    if (peek().sign != sign) return false;
    ++at_;
    return true;
  }
  [[nodiscard]] bool is_keyword(std::string_view keyword, int ahead = 0) const {
    return peek(ahead).kind == TokenKind::word && spells(peek(ahead).glyphs, keyword);
  }
  bool take_keyword(std::string_view keyword);
  void skip_line_ends() {
    while (peek().kind == TokenKind::line_end) ++at_;
  }
  [[nodiscard]] std::size_t position() const { return at_; }
  void rewind(std::size_t position) { at_ = position; }
  [[nodiscard]] char32_t sign_at(std::size_t position) const { return tokens_[position].sign; }
  [[nodiscard]] bool follows(std::u32string_view signs) const {
    return at_ > 0 && tokens_[at_ - 1].is_one_of(signs);
  }
  [[nodiscard]] int line_ends() const;

  // A word may have its letters spaced: N U M.
  Glyphs take_word();
  // After an operand, this takes * or a lone x that has an operand after it.
  bool take_times();

  // These say what was made of any x that stands between two spaced letters and looks like them.
  [[nodiscard]] bool took_x_as_letter() const { return took_x_as_letter_; }

  [[nodiscard]] bool took_spaced_x_as_times() const { return took_spaced_x_as_times_; }

  // It throws "expected <what>, found <the next token>".
  [[noreturn]] void expected(const std::string& what) const;
  [[noreturn]] void fail(const std::string& message) const;

 private:
  [[nodiscard]] bool is_single(std::size_t at) const {
    return tokens_[at].kind == TokenKind::word && tokens_[at].glyphs.size() == 1;
  }
  [[nodiscard]] bool is_x(std::size_t at) const {
    return is_single(at) && text::is_x(tokens_[at].glyphs[0]);
  }
  [[nodiscard]] bool x_has_operand_after() const;
  bool x_is_spaced_letter();

  const Source& source_;
  std::vector<Token> tokens_;
  std::size_t at_ = 0;
  std::optional<bool> has_spaced_words_;
  bool has_operators_ = false;
  bool took_x_as_letter_ = false;
  bool took_spaced_x_as_times_ = false;
};

}  // namespace sendmore::reading

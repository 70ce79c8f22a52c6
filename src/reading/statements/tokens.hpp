#pragma once

#include <vector>

#include "reading/passage.hpp"

namespace sendmore::reading {

enum class TokenKind : std::uint8_t {
  word,         // It has letters, digits and blanks with no space between, and at most one point.
  constant,     // It is a decimal number: quoted, or with a point.
  superscript,  // It is an exponent such as ².
  sign,
  line_end,
  end,
};

// Signs that are typed as two characters have a code of their own.
inline constexpr char32_t floor_division_sign = U'⫽';
inline constexpr char32_t or_sign = U'∨';

// A longer word is none of the language's own, and need not be lowered.
inline constexpr std::size_t longest_keyword = 20;

struct Token {
  TokenKind kind = TokenKind::end;
  char32_t sign = 0;  // It is 0 unless `kind` is `sign`.
  Glyphs glyphs;      // Only `end` has none.

  [[nodiscard]] bool is_word() const { return kind == TokenKind::word; }
  [[nodiscard]] bool is_single() const { return is_word() && glyphs.size() == 1; }
  [[nodiscard]] bool is_one_of(std::u32string_view signs) const {
    return kind == TokenKind::sign && signs.find(sign) != std::u32string_view::npos;
  }
  [[nodiscard]] bool is_among(std::string_view words) const {
    return is_word() && glyphs.size() < longest_keyword &&
           reading::is_among(lowered(glyphs), words);
  }
  // Two tokens touch if nothing stands between them.
  [[nodiscard]] bool touches(const Token& next) const {
    return glyphs.data() + glyphs.size() == next.glyphs.data();
  }
};

inline constexpr std::u32string_view operator_signs = U"+-*/%^⫽";
inline constexpr std::u32string_view comparison_signs = U"=≠<≤>≥";

// This is the length of a repeating decimal such as 0.ABAB... that starts there, or else 0.
std::size_t repeating_length(Glyphs glyphs, std::size_t start);

bool names_function(const Token& token);
bool names_condition(const Token& token);
bool ends_operand(const Token& token);
// This says whether "not" or "if" starts a statement.
bool is_prefix_keyword(const Token& token, const Token& next, const Token& beyond);

// A keyword, such as "is", "gcd" or the x of "AB x C", holds no letters of the puzzle.
bool is_keyword_at(std::span<const Token> tokens, std::size_t at);

// The last token is always `end`.
std::vector<Token> tokenize(Glyphs glyphs);

}  // namespace sendmore::reading

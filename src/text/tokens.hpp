#pragma once

#include <vector>

#include "text/source.hpp"

namespace sendmore::text {

enum class TokenKind : std::uint8_t {
  word,         // Letters, digits and blanks with no space between; quotes inside are ignored.
  constant,     // A decimal number: quoted, or with a point.
  superscript,  // An exponent such as ².
  sign,
  line_end,
  end,
};

// Signs that are typed as two characters have a code of their own.
inline constexpr char32_t floor_division_sign = U'⫽';

struct Token {
  TokenKind kind = TokenKind::end;
  char32_t sign = 0;  // 0 unless `kind` is `sign`.
  Glyphs glyphs;      // Empty only for `end`.
};

// The tokens of the one-line language. The last is always `end`.
std::vector<Token> tokenize(const Source& source, Glyphs glyphs);

}  // namespace sendmore::text

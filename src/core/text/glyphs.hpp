#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/integers.hpp"
#include "core/text/lines.hpp"

namespace sendmore::text {

enum class GlyphKind : std::uint8_t {
  // A word is made of these three.
  letter,  // `code` is the same for all spellings of one letter.
  digit,   // `code` is the value.
  blank,
  space,
  line_end,
  quote,
  superscript,  // `code` is the value.
  sign,         // `code` is the plain sign, for − – — all '-'. Any stray character is a sign too.
};

// A glyph is one character as the user sees it.
struct Glyph {
  GlyphKind kind = GlyphKind::sign;
  char32_t code = 0;
  int offset = 0;      // It counts bytes of the text that the glyph was cut from.
  int bytes = 0;       // It is 0 if a reader put the glyph in place of what stood at `offset`.
  char32_t typed = 0;  // It is the first code point, before case was folded or a sign made plain.

  [[nodiscard]] bool is_cell() const { return kind <= GlyphKind::blank; }
  [[nodiscard]] bool is_sign(char32_t sign) const {
    return kind == GlyphKind::sign && code == sign;
  }
};

using Glyphs = std::span<const Glyph>;

// In ASCII, the bit 0x20 turns a capital into its small letter.
constexpr Glyph ascii_glyph(char32_t code) {
  if ((code | 0x20U) >= 'a' && (code | 0x20U) <= 'z') return {GlyphKind::letter, code};
  if (code >= '0' && code <= '9') return {GlyphKind::digit, code - '0'};
  if (is_line_end(static_cast<char>(code))) return {GlyphKind::line_end, '\n'};
  switch (code) {
    case '?':
    case '#': return {GlyphKind::blank, code};
    case ' ':
    case '\t':
    case '\f':
    case '\v': return {GlyphKind::space, code};

    case '\'':
    case '"':
    case '`': return {GlyphKind::quote, code};
    default: return {GlyphKind::sign, code};
  }
}

inline constexpr auto ascii_glyphs = [] {
  std::array<Glyph, 128> table{};
  for (char32_t code = 0; code < table.size(); ++code) table[code] = ascii_glyph(code);
  return table;
}();

enum class LetterCase : std::uint8_t { none, upper, lower, mixed };

LetterCase letter_case(Glyphs glyphs);

// An x or X, Latin or Cyrillic, may be a letter or a times sign.
inline bool is_x(const Glyph& glyph) {
  return glyph.kind != GlyphKind::blank &&
         (glyph.typed == 'x' || glyph.typed == 'X' || glyph.typed == U'х' || glyph.typed == U'Х');
}

// `keyword` must be lower-case ASCII. The glyphs may spell it in either case.
bool spells(Glyphs glyphs, std::string_view keyword);

// The cutter says what each character of valid UTF-8 is. A letter has one code in all the texts
// that one cutter sees. Invisible characters are passed over.
class GlyphCutter {
 public:
  explicit GlyphCutter(bool case_sensitive) : case_sensitive_(case_sensitive) {}

  std::vector<Glyph> cut(std::string_view text);
  // The first glyph follows `Glyph{}`. The one at the end has no bytes.
  Glyph next(std::string_view text, const Glyph& last);
  // This cuts `Rules::blank`, and throws InputError if its glyphs cannot mark a blank.
  std::vector<Glyph> blank_marks(std::string_view blank);

 private:
  Glyph next_wide(std::string_view text, Glyph last);
  Glyph wide_glyph(std::string_view rest);

  bool case_sensitive_;
  std::map<std::string, char32_t> emoji_;  // The codes of sequences lie past all code points.
};

// It is inline because nearly every byte of a batch or a dictionary passes through it.
inline Glyph GlyphCutter::next(std::string_view text, const Glyph& last) {
  const int at = last.offset + last.bytes;
  const auto is_ascii = [text](int offset) { return static_cast<signed char>(text[offset]) >= 0; };
  // A digit may be the start of a keycap emoji, so the byte after it has a say.
  const int left = size_of(text) - at;
  if (left == 0 || !is_ascii(at) || (left > 1 && !is_ascii(at + 1))) return next_wide(text, last);
  const Glyph& glyph = ascii_glyphs[text[at]];
  const bool fold = glyph.kind == GlyphKind::letter && !case_sensitive_;
  const auto bytes = glyph.kind == GlyphKind::line_end ? line_end_length(text.substr(at)) : 1;
  return {glyph.kind, fold ? glyph.code | 0x20U : glyph.code, at, static_cast<int>(bytes),
          static_cast<char32_t>(text[at])};
}

}  // namespace sendmore::text

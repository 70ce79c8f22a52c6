#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sendmore/rules.hpp"

namespace sendmore::text {

enum class GlyphKind : std::uint8_t {
  // What a word is made of.
  letter,  // `code` is the same for all spellings of one letter.
  digit,   // `code` is the value.
  blank,
  // The rest.
  space,
  line_end,
  quote,
  superscript,  // `code` is the value.
  sign,         // `code` is the plain sign, for − – — all '-'. Any stray character is a sign too.
};

// One character as the user sees it.
struct Glyph {
  GlyphKind kind = GlyphKind::sign;
  char32_t code = 0;
  int offset = 0;  // In `Source::text()`.
  int bytes = 0;

  [[nodiscard]] bool is_cell() const { return kind <= GlyphKind::blank; }
  [[nodiscard]] bool is_sign(char32_t sign) const {
    return kind == GlyphKind::sign && code == sign;
  }
};

using Glyphs = std::span<const Glyph>;

enum class LetterCase : std::uint8_t { none, upper, lower, mixed };

// The user's text, normalised and cut into glyphs. Invisible characters and comments are left out.
class Source {
 public:
  // Throws InputError for text that is too long or not UTF-8.
  Source(std::string_view typed, const Rules& rules);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] Glyphs glyphs() const { return glyphs_; }
  [[nodiscard]] std::string_view spelling(const Glyph& glyph) const {
    return std::string_view(text_).substr(glyph.offset, glyph.bytes);
  }
  // From the first glyph to the last, shortened to fit in a message.
  [[nodiscard]] std::string quoted(Glyphs glyphs) const;

  [[nodiscard]] bool has_line_ends() const {
    return text_.find('\n') != std::string::npos || text_.find('\r') != std::string::npos;
  }
  [[nodiscard]] LetterCase letter_case(Glyphs glyphs) const;
  // Whether the glyph is an x or X, which may be a letter or a times sign.
  [[nodiscard]] bool is_x(const Glyph& glyph) const;
  // Whether the glyphs spell the lower-case ASCII `keyword`, in either case.
  [[nodiscard]] bool spells(Glyphs glyphs, std::string_view keyword) const;

  // Throws InputError with the line, column and excerpt of a place in the text.
  [[noreturn]] void fail(int offset, const std::string& message) const;

 private:
  std::vector<Glyph> cut(std::string_view text, bool case_sensitive);
  Glyph wide_glyph(std::string_view rest, bool case_sensitive);
  void mark_blanks(const Rules& rules);
  void drop_comments();
  [[nodiscard]] bool is_comment(Glyphs line) const;

  std::string text_;
  std::vector<Glyph> glyphs_;
  std::vector<std::string> emoji_;  // An emoji sequence's code is its index, past all code points.
};

}  // namespace sendmore::text

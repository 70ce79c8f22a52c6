#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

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
  int offset = 0;  // In the text that it was cut from.
  int bytes = 0;

  [[nodiscard]] bool is_cell() const { return kind <= GlyphKind::blank; }
  [[nodiscard]] bool is_sign(char32_t sign) const {
    return kind == GlyphKind::sign && code == sign;
  }
};

using Glyphs = std::span<const Glyph>;

// Says what each character of valid UTF-8 is. A letter has one code in all the texts that one
// cutter sees. Invisible characters are passed over.
class GlyphCutter {
 public:
  explicit GlyphCutter(bool case_sensitive) : case_sensitive_(case_sensitive) {}

  std::vector<Glyph> cut(std::string_view text);
  // The glyph that follows `last`, or the first after `Glyph{}`. At the end it has no bytes.
  Glyph next(std::string_view text, const Glyph& last);
  // The glyphs of `Rules::blank`. Throws InputError if they cannot mark a blank.
  std::vector<Glyph> blank_marks(std::string_view blank);

 private:
  Glyph step(std::string_view text, const Glyph& last);
  Glyph next_wide(std::string_view text, Glyph last);
  Glyph wide_glyph(std::string_view rest);

  bool case_sensitive_;
  std::map<std::string, char32_t> emoji_;  // The codes of sequences lie past all code points.
};

}  // namespace sendmore::text

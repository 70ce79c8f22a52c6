#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sendmore/rules.hpp"
#include "text/glyphs.hpp"

namespace sendmore::text {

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
  void mark_blanks(Glyphs marks);
  void drop_comments();
  [[nodiscard]] bool is_comment(Glyphs line) const;

  std::string text_;
  std::vector<Glyph> glyphs_;
};

// The text without its byte-order mark. Throws InputError if it is not UTF-8.
std::string_view checked_utf8(std::string_view typed);

// The text made safe to print, and cut to fit in a message.
std::string shortened(std::string_view text);

// Throws InputError with the line, column and excerpt of a place in the text.
[[noreturn]] void fail_at(std::string_view text, int offset, const std::string& message);

}  // namespace sendmore::text

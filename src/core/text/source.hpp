#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text/glyphs.hpp"
#include "sendmore/rules.hpp"

namespace sendmore::text {

// The user's text, normalised and cut into glyphs. Invisible characters are left out.
class Source {
 public:
  // Throws InputError for text that is too long or not UTF-8.
  Source(std::string_view typed, const Rules& rules);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] Glyphs glyphs() const { return glyphs_; }
  // The characters as they were typed, or as a reader put them in.
  [[nodiscard]] std::string spelling(const Glyph& glyph) const;
  [[nodiscard]] std::string spelling(Glyphs glyphs) const;
  // The same in quotes, shortened to fit in a message.
  [[nodiscard]] std::string quoted(Glyphs glyphs) const;
  // Counted from 1.
  [[nodiscard]] int line_of(int offset) const;

  // Throws InputError with the line, column and excerpt of a place in the text.
  [[noreturn]] void fail(int offset, const std::string& message) const;

 private:
  void mark_blanks(Glyphs marks);

  std::string text_;
  std::vector<Glyph> glyphs_;
  std::vector<int> line_ends_;  // Their offsets.
};

// The text without its byte-order mark. Throws InputError if it is not UTF-8.
std::string_view checked_utf8(std::string_view typed);

// The text made safe to print, and cut to fit in a message.
std::string shortened(std::string_view text);

// Throws InputError with the line, column and excerpt of a place in the text.
[[noreturn]] void fail_at(std::string_view text, int offset, const std::string& message);

}  // namespace sendmore::text

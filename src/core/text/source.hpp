#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text/glyphs.hpp"
#include "sendmore/rules.hpp"

namespace sendmore::text {

// A source is the user's text, normalised and cut into glyphs. Invisible characters are left out.
class Source {
 public:
  // It throws InputError for text that is too long or not UTF-8.
  Source(std::string_view typed, const Rules& rules);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] Glyphs glyphs() const { return glyphs_; }
  // These give the characters as they were typed, or as a reader put them in.
  [[nodiscard]] std::string spelling(const Glyph& glyph) const;
  [[nodiscard]] std::string spelling(Glyphs glyphs) const;
  // This puts the spelling in quotes, and shortens it to fit in a message.
  [[nodiscard]] std::string quoted(Glyphs glyphs) const;
  // Lines count from 1.
  [[nodiscard]] int line_of(int offset) const;

  // It throws InputError with the line, column and excerpt of a place in the text.
  [[noreturn]] void fail(int offset, const std::string& message) const;

 private:
  void mark_blanks(Glyphs marks);

  std::string text_;
  std::vector<Glyph> glyphs_;
  std::vector<int> line_ends_;  // They are offsets into the text.
};

// This drops a byte-order mark, and throws InputError if the text is not UTF-8.
std::string_view checked_utf8(std::string_view typed);

// The result is safe to print, and fits in a message.
std::string shortened(std::string_view text);

// It throws InputError with the line, column and excerpt of a place in the text.
[[noreturn]] void fail_at(std::string_view text, int offset, const std::string& message);

}  // namespace sendmore::text

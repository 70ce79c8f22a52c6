#pragma once

#include <functional>
#include <string_view>

#include "core/text/glyphs.hpp"

namespace sendmore::words {

// Something that stands in a text as a word does: cat, but also don't, 3rd and e.g.
struct Piece {
  std::string_view spelling;
  std::string_view flaw;  // Why it is no word, to read after a count. Empty for letters alone.
  bool has_digits = false;
  bool in_comment = false;
};

// The text without its byte-order mark. Throws InputError if it is too long or not UTF-8.
std::string_view checked_word_text(std::string_view typed);

// Calls `take` with each piece of a checked text, in order.
void for_each_piece(std::string_view text, const std::function<void(const Piece&)>& take);

// Whether the glyph is a letter of a word in running text. That leaves out ʼ, © and the like.
inline bool is_word_letter(const text::Glyph& glyph) {
  return glyph.kind == text::GlyphKind::letter &&
         (glyph.bytes == 1 ||
          std::u32string_view(U"ʼ©®™°№").find(glyph.code) == std::u32string_view::npos);
}

}  // namespace sendmore::words

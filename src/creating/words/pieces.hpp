#pragma once

#include <functional>
#include <string_view>

#include "core/text/glyphs.hpp"

namespace sendmore::words {

// A piece stands in a text as a word does: cat, but also don't, 3rd and e.g.
struct Piece {
  std::string_view spelling;
  std::string_view flaw;  // It reads after a count, and is empty for a piece of letters alone.
  bool has_digits = false;
  bool in_comment = false;
};

// This drops a byte-order mark, and throws InputError if the text is too long or not UTF-8.
std::string_view checked_word_text(std::string_view typed);

// The text must have been checked. The pieces come in order.
void for_each_piece(std::string_view text, const std::function<void(const Piece&)>& take);

// In running text, ʼ, © and the like are no letters of a word.
inline bool is_word_letter(const text::Glyph& glyph) {
  return glyph.kind == text::GlyphKind::letter &&
         (glyph.bytes == 1 ||
          std::u32string_view(U"ʼ©®™°№").find(glyph.code) == std::u32string_view::npos);
}

}  // namespace sendmore::words

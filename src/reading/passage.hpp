#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text/source.hpp"

// Every stage of the reader passes on runs of glyphs. A stage may drop glyphs, move them or put in
// others. Each keeps its offset in the user's text, so an error names the true place.
namespace sendmore::reading {

using text::Glyph;
using text::GlyphKind;
using text::Glyphs;
using text::is_x;
using text::letter_case;
using text::LetterCase;
using text::Source;
using text::spells;

using Passage = std::vector<Glyph>;
using Lines = std::vector<Passage>;  // None of them holds a line end.

// A stand-in was not typed, and stands for what was typed at `offset`.
Glyph stand_in(char32_t code, int offset);

void append(Passage& passage, Glyphs more);
void append(Passage& passage, std::u32string_view stand_ins, int offset);
// The next of the parts replaces each $. The form's own glyphs stand in at `offset`.
Passage filled_in(std::u32string_view form, std::initializer_list<Glyphs> parts, int offset);
inline Passage copy_of(Glyphs glyphs) { return {glyphs.begin(), glyphs.end()}; }

inline bool is_space(const Glyph& glyph) { return glyph.kind == GlyphKind::space; }
inline bool is_letter(const Glyph& glyph) { return glyph.kind == GlyphKind::letter; }
inline bool is_digit(const Glyph& glyph) { return glyph.kind == GlyphKind::digit; }
inline bool is_blank(const Glyph& glyph) { return glyph.kind == GlyphKind::blank; }
inline bool is_sign_in(const Glyph& glyph, std::u32string_view signs) {
  return glyph.kind == GlyphKind::sign && signs.find(glyph.code) != std::u32string_view::npos;
}

bool has(Glyphs glyphs, GlyphKind kind);
bool has_sign(Glyphs glyphs, std::u32string_view signs);
// `start` must be lower-case ASCII. The glyphs may spell it in either case.
bool begins(Glyphs glyphs, std::string_view start);
template <class Test>
std::size_t leading(Glyphs glyphs, const Test& test) {
  std::size_t count = 0;
  while (count < glyphs.size() && test(glyphs[count])) ++count;
  return count;
}
Glyphs trimmed(Glyphs glyphs);

// The place may lie before the start or past the end, where there is only space.
const Glyph& glyph_at(Glyphs glyphs, std::size_t at);

// Words and commands are looked up in this form. What is not ASCII becomes a '~'.
std::string lowered(Glyphs glyphs);
// The words of the list are parted by `|`.
bool is_among(std::string_view word, std::string_view list);

Lines split_lines(Glyphs glyphs);

}  // namespace sendmore::reading

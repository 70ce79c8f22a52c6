#include "reading/passage.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"

namespace sendmore::reading {

Glyph stand_in(char32_t code, int offset) {
  Glyph glyph{GlyphKind::sign, code};
  if (code < text::ascii_glyphs.size()) {
    glyph = text::ascii_glyphs[code];
  } else if (code == U'□') {
    glyph.kind = GlyphKind::blank;
  } else if (text::is_letter(code)) {
    glyph.kind = GlyphKind::letter;
  }
  glyph.offset = offset;
  glyph.typed = code;
  return glyph;
}

void append(Passage& passage, Glyphs more) {
  passage.insert(passage.end(), more.begin(), more.end());
}

void append(Passage& passage, std::u32string_view stand_ins, int offset) {
  for (const char32_t code : stand_ins) passage.push_back(stand_in(code, offset));
}

Passage filled_in(std::u32string_view form, std::initializer_list<Glyphs> parts, int offset) {
  Passage filled;
  const auto* part = parts.begin();
  for (const char32_t code : form) {
    if (code == '$') {
      append(filled, *part++);
    } else {
      filled.push_back(stand_in(code, offset));
    }
  }
  return filled;
}

bool has(Glyphs glyphs, GlyphKind kind) {
  return std::ranges::find(glyphs, kind, &Glyph::kind) != glyphs.end();
}

bool has_sign(Glyphs glyphs, std::u32string_view signs) {
  return std::ranges::any_of(glyphs,
                             [signs](const Glyph& each) { return is_sign_in(each, signs); });
}

bool begins(Glyphs glyphs, std::string_view start) {
  return glyphs.size() >= start.size() && spells(glyphs.first(start.size()), start);
}

Glyphs trimmed(Glyphs glyphs) {
  glyphs = glyphs.subspan(leading(glyphs, is_space));
  while (!glyphs.empty() && is_space(glyphs.back())) glyphs = glyphs.first(glyphs.size() - 1);
  return glyphs;
}

const Glyph& glyph_at(Glyphs glyphs, std::size_t at) {
  static constexpr Glyph space{GlyphKind::space, ' '};
  return at < glyphs.size() ? glyphs[at] : space;
}

std::string lowered(Glyphs glyphs) {
  std::string word;
  for (const Glyph& glyph : glyphs) {
    const char32_t code = glyph.kind == GlyphKind::quote ? '\'' : glyph.typed;
    const bool capital = code >= 'A' && code <= 'Z';
    const char32_t small = capital ? code + 0x20 : code;
    word += small < 0x80 ? static_cast<char>(small) : '~';
  }
  return word;
}

bool is_among(std::string_view word, std::string_view list) {
  if (word.empty()) return false;
  for (std::size_t at = list.find(word); at != std::string_view::npos;
       at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == '|') && (end == list.size() || list[end] == '|')) return true;
  }
  return false;
}

Lines split_lines(Glyphs glyphs) {
  Lines lines(1);
  for (const Glyph& glyph : glyphs) {
    if (glyph.kind == GlyphKind::line_end) {
      lines.emplace_back();
    } else {
      lines.back().push_back(glyph);
    }
  }
  return lines;
}

}  // namespace sendmore::reading

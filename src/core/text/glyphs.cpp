#include "core/text/glyphs.hpp"

#include <algorithm>
#include <array>

#include "core/integers.hpp"
#include "core/text/unicode.hpp"
#include "sendmore/error.hpp"

namespace sendmore::text {
namespace {

constexpr char32_t past_code_points = 0x110000;
constexpr std::string_view emoji_selector = "\uFE0F";

// A typographic character becomes the plain one that it stands for; any other comes back as it is.
char32_t plain_form(char32_t code) {
  struct Lookalikes {
    std::u32string_view forms;
    char32_t plain;
  };
  static constexpr std::array<Lookalikes, 18> table{{
      {U"➕﹢", '+'},
      {U"−–—‐‑‒―﹣➖", '-'},
      {U"✕✖⨯⨉·⋅∙•・", U'×'},
      {U"∗✱﹡", '*'},
      {U"÷∕⁄➗", '/'},
      {U"﹦🟰", '='},
      {U"⩽≦", U'≤'},
      {U"⩾≧", U'≥'},
      {U"‘’“”„‚′´«»", '\''},
      {U"☐▢◻", U'□'},
      {U"❓❔", '?'},
      {U"│┃║⟌└┗╚", '|'},
      {U"‾¯⎯￣…", U'─'},
      {U"、", ','},
      {U"。", '.'},
      {U"∶", ':'},
      {U"∧", '&'},
      {U"\u0085\u2028\u2029", '\n'},
  }};
  // Most alphabets lie between these two, where the table has nothing.
  if (code >= 0x100 && code < 0x2000) return code;
  for (const Lookalikes& entry : table) {
    if (entry.forms.find(code) != std::u32string_view::npos) return entry.plain;
  }
  if (code >= U'─' && code <= U'╿') return U'─';  // This is the box-drawing block.
  const bool full_width_sign = code >= U'！' && code <= U'～' && !is_letter(code);
  return full_width_sign ? code - (U'！' - '!') : code;
}

}  // namespace

LetterCase letter_case(Glyphs glyphs) {
  bool upper = false;
  bool lower = false;
  for (const Glyph& glyph : glyphs) {
    if (glyph.kind != GlyphKind::letter) continue;
    upper |= is_upper_case(glyph.typed);
    lower |= is_lower_case(glyph.typed);
  }
  if (upper) return lower ? LetterCase::mixed : LetterCase::upper;
  return lower ? LetterCase::lower : LetterCase::none;
}

bool spells(Glyphs glyphs, std::string_view keyword) {
  return std::ranges::equal(glyphs, keyword, [](const Glyph& glyph, char letter) {
    const auto wanted = static_cast<char32_t>(letter);
    return glyph.typed == wanted || (wanted >= 'a' && glyph.typed == wanted - 0x20);
  });
}

std::vector<Glyph> GlyphCutter::cut(std::string_view text) {
  std::vector<Glyph> glyphs;
  glyphs.reserve(text.size());
  for (Glyph glyph = next(text, {}); glyph.bytes > 0; glyph = next(text, glyph)) {
    glyphs.push_back(glyph);
  }
  return glyphs;
}

Glyph GlyphCutter::next_wide(std::string_view text, Glyph last) {
  for (int at = last.offset + last.bytes; at < size_of(text);) {
    if (const CodePoint code = first_code_point(text.substr(at)); is_invisible(code.value)) {
      at += code.bytes;
      continue;
    }
    Glyph glyph = wide_glyph(text.substr(at));
    glyph.offset = at;
    glyph.typed = first_code_point(text.substr(at)).value;
    // Japanese keyboards give ー for a minus. It is a letter only where it lengthens a kana.
    const bool after_kana = last.code >= U'ぁ' && last.code <= U'ヾ';
    if (glyph.code == U'ー' && !after_kana)
      return {GlyphKind::sign, '-', at, glyph.bytes, glyph.typed};
    return glyph;
  }
  return {.offset = size_of(text)};
}

Glyph GlyphCutter::wide_glyph(std::string_view rest) {
  const auto [typed, bytes] = first_code_point(rest);
  const char32_t code = plain_form(typed);
  const auto made = [](GlyphKind kind, std::size_t value, int length) {
    return Glyph{kind, static_cast<char32_t>(value), 0, length};
  };

  if (const int length = emoji_bytes(rest); length > 0 && code == typed) {
    // ❤ and ❤️ differ only in a request to draw it in colour.
    std::string key(rest.substr(0, length));
    for (auto at = key.find(emoji_selector); at != std::string::npos;
         at = key.find(emoji_selector, at)) {
      key.erase(at, emoji_selector.size());
    }
    if (size_of(key) == bytes) return made(GlyphKind::letter, code, length);
    const auto unused = static_cast<char32_t>(past_code_points + emoji_.size());
    return made(GlyphKind::letter, emoji_.try_emplace(key, unused).first->second, length);
  }
  if (code == U'□') return made(GlyphKind::blank, code, bytes);
  if (code != U'─' && is_letter(code)) {
    return made(GlyphKind::letter, case_sensitive_ ? code : fold_case(code), bytes);
  }
  if (code < ascii_glyphs.size())
    return made(ascii_glyphs[code].kind, ascii_glyphs[code].code, bytes);
  if (const int value = decimal_value(code); value >= 0)
    return made(GlyphKind::digit, value, bytes);
  if (const auto value = std::u32string_view(U"⁰¹²³⁴⁵⁶⁷⁸⁹").find(code); value < 10) {
    return made(GlyphKind::superscript, value, bytes);
  }
  return made(is_space(code) ? GlyphKind::space : GlyphKind::sign, code, bytes);
}

std::vector<Glyph> GlyphCutter::blank_marks(std::string_view blank) {
  if (first_invalid_byte(blank) != std::string_view::npos) {
    throw InputError("the character for a blank must be UTF-8 text");
  }
  if (first_excess_mark(blank) != std::string_view::npos) {
    throw InputError("the character for a blank has more than the limit of 30 accents in a row");
  }
  std::vector<Glyph> marks = cut(compose(blank));
  for (const Glyph& mark : marks) {
    if (mark.kind == GlyphKind::space || mark.kind == GlyphKind::line_end) {
      throw InputError("white space cannot mark a blank");
    }
  }
  return marks;
}

}  // namespace sendmore::text

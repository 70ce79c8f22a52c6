#include "text/source.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "base/integers.hpp"
#include "base/limits.hpp"
#include "sendmore/error.hpp"
#include "text/unicode.hpp"

namespace sendmore::text {
namespace {

constexpr char32_t past_code_points = 0x110000;
constexpr std::string_view emoji_selector = "\uFE0F";

constexpr Glyph ascii_glyph(char32_t code) {
  if ((code | 0x20U) >= 'a' && (code | 0x20U) <= 'z') return {GlyphKind::letter, code};
  if (code >= '0' && code <= '9') return {GlyphKind::digit, code - '0'};
  switch (code) {
    case '?':
    case '#': return {GlyphKind::blank, code};
    case ' ':
    case '\t':
    case '\f':
    case '\v': return {GlyphKind::space, code};
    case '\r':
    case '\n': return {GlyphKind::line_end, code};
    case '\'':
    case '"':
    case '`': return {GlyphKind::quote, code};
    default: return {GlyphKind::sign, code};
  }
}

constexpr auto ascii_glyphs = [] {
  std::array<Glyph, 128> table{};
  for (char32_t code = 0; code < table.size(); ++code) table[code] = ascii_glyph(code);
  return table;
}();

// The plain character that a typographic one stands for; any other comes back as it is.
char32_t plain_form(char32_t code) {
  struct Lookalikes {
    std::u32string_view forms;
    char32_t plain;
  };
  static constexpr std::array<Lookalikes, 17> table{{
      {U"➕﹢", '+'},
      {U"−–—‐‑‒―﹣➖", '-'},
      {U"✕✖⨯⨉·⋅∙•・", U'×'},
      {U"∗✱﹡", '*'},
      {U"÷∕⁄➗", '/'},
      {U"﹦🟰", '='},
      {U"⩽≦", U'≤'},
      {U"⩾≧", U'≥'},
      {U"‘’“”„‚′´«»", '\''},
      {U"☐▢◻❓❔", U'□'},
      {U"│┃║⟌", '|'},
      {U"‾¯⎯￣…", U'─'},
      {U"、", ','},
      {U"。", '.'},
      {U"∶", ':'},
      {U"∧", '&'},
      {U"\u0085\u2028\u2029", '\n'},
  }};
  for (const Lookalikes& entry : table) {
    if (entry.forms.find(code) != std::u32string_view::npos) return entry.plain;
  }
  if (code >= U'─' && code <= U'╿') return U'─';  // The rest of the box-drawing block.
  const bool full_width_sign = code >= U'！' && code <= U'～' && !is_letter(code);
  return full_width_sign ? code - (U'！' - '!') : code;
}

bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

// The longest start of the text within `bytes` that ends between two code points.
std::string_view head(std::string_view text, std::size_t bytes) {
  if (text.size() <= bytes) return text;
  while (bytes > 0 && is_continuation(text[bytes])) --bytes;
  return text.substr(0, bytes);
}

}  // namespace

Source::Source(std::string_view typed, const Rules& rules) {
  if (typed.size() > limits::puzzle_bytes) {
    throw InputError("the puzzle is longer than the limit of 1 MiB");
  }
  text_ = typed;
  if (std::ranges::any_of(typed, [](char byte) { return static_cast<signed char>(byte) <= 0; })) {
    const std::size_t bad = std::min(first_invalid_byte(typed), typed.find('\0'));
    if (bad != std::string_view::npos) {
      fail(static_cast<int>(bad), "expected UTF-8 text; save the file with the encoding UTF-8");
    }
    constexpr std::string_view byte_order_mark = "\uFEFF";
    if (typed.starts_with(byte_order_mark)) typed.remove_prefix(byte_order_mark.size());
    text_ = compose(typed);
  }
  glyphs_ = cut(text_, rules.case_sensitive);
  if (text_.find('#') != std::string::npos || text_.find("//") != std::string::npos)
    drop_comments();
  if (!rules.blank.empty()) mark_blanks(rules);
}

std::vector<Glyph> Source::cut(std::string_view text, bool case_sensitive) {
  std::vector<Glyph> glyphs(text.size());
  const char32_t fold = case_sensitive ? 0 : 0x20;
  const int size = size_of(text);
  int count = 0;
  for (int at = 0; at < size;) {
    const auto byte = static_cast<unsigned char>(text[at]);
    // A digit may be the start of a keycap emoji, so the byte after it has a say.
    const bool ascii =
        byte < 0x80 && (at + 1 == size || static_cast<signed char>(text[at + 1]) >= 0);
    Glyph glyph;
    if (ascii) {
      glyph = ascii_glyphs[byte];
      glyph.code |= glyph.kind == GlyphKind::letter ? fold : 0;
      glyph.bytes = 1;
    } else if (const CodePoint code = first_code_point(text.substr(at)); is_invisible(code.value)) {
      at += code.bytes;
      continue;
    } else {
      glyph = wide_glyph(text.substr(at), case_sensitive);
      // Japanese keyboards give ー for a minus. It is a letter only where it lengthens a kana.
      const bool after_kana =
          count > 0 && glyphs[count - 1].code >= U'ぁ' && glyphs[count - 1].code <= U'ヾ';
      if (glyph.code == U'ー' && !after_kana) glyph = {GlyphKind::sign, '-', 0, glyph.bytes};
    }
    glyph.offset = at;
    at += glyph.bytes;
    glyphs[count++] = glyph;
  }
  glyphs.resize(count);
  return glyphs;
}

Glyph Source::wide_glyph(std::string_view rest, bool case_sensitive) {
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
    const auto index = std::ranges::find(emoji_, key) - emoji_.begin();
    if (index == size_of(emoji_) && index <= limits::symbols) emoji_.push_back(key);
    return made(GlyphKind::letter, past_code_points + index, length);
  }
  if (code == U'□') return made(GlyphKind::blank, code, bytes);
  if (code != U'─' && is_letter(code)) {
    return made(GlyphKind::letter, case_sensitive ? code : fold_case(code), bytes);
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

void Source::mark_blanks(const Rules& rules) {
  if (first_invalid_byte(rules.blank) != std::string_view::npos) {
    throw InputError("the character for a blank must be UTF-8 text");
  }
  for (const Glyph& mark : cut(compose(rules.blank), rules.case_sensitive)) {
    if (mark.kind == GlyphKind::space || mark.kind == GlyphKind::line_end) {
      throw InputError("white space cannot mark a blank");
    }
    for (Glyph& glyph : glyphs_) {
      if (glyph.kind == mark.kind && glyph.code == mark.code) glyph.kind = GlyphKind::blank;
    }
  }
}

// `#` is also a blank. It starts a comment when a space and a word follow it, and the line has a
// word of two or more letters before any "is": no statement and no row of a drawing looks like
// that.
bool Source::is_comment(Glyphs line) const {
  const auto skip = [&line](auto matches) {
    const Glyphs before = line;
    while (!line.empty() && matches(line.front())) line = line.subspan(1);
    return before.first(before.size() - line.size());
  };
  const auto is_letter = [](const Glyph& glyph) { return glyph.kind == GlyphKind::letter; };
  skip([](const Glyph& glyph) {
    return glyph.kind == GlyphKind::space || glyph.kind == GlyphKind::quote;
  });
  if (line.size() > 1 && line[0].is_sign('/') && line[1].is_sign('/')) return true;
  if (skip([this](const Glyph& glyph) { return spelling(glyph) == "#"; }).empty() ||
      skip([](const Glyph& glyph) { return glyph.kind == GlyphKind::space; }).empty()) {
    return false;
  }
  const bool times = line.size() > 1 && is_x(line[0]) && !line[1].is_cell();
  if (line.empty() || !line[0].is_cell() || times) return false;
  while (!line.empty()) {
    if (const Glyphs word = skip(is_letter); word.size() >= 2)
      return !spells(word, "is") && !spells(word, "and") && !spells(word, "mod");
    skip(std::not_fn(is_letter));
  }
  return false;
}

void Source::drop_comments() {
  std::vector<Glyph> kept;
  for (auto start = glyphs_.begin(); start != glyphs_.end();) {
    const auto end = std::ranges::find(start, glyphs_.end(), GlyphKind::line_end, &Glyph::kind);
    const auto next = end == glyphs_.end() ? end : end + 1;
    kept.insert(kept.end(), is_comment(Glyphs(start, end)) ? end : start, next);
    start = next;
  }
  glyphs_ = std::move(kept);
}

std::string Source::quoted(Glyphs glyphs) const {
  constexpr std::size_t most_bytes = 40;
  const int start = glyphs.front().offset;
  const auto whole =
      std::string_view(text_).substr(start, glyphs.back().offset + glyphs.back().bytes - start);
  const auto shown = head(whole, most_bytes);
  return "'" + printable(shown) + (shown.size() < whole.size() ? "…'" : "'");
}

LetterCase Source::letter_case(Glyphs glyphs) const {
  bool upper = false;
  bool lower = false;
  for (const Glyph& glyph : glyphs) {
    const char32_t typed = first_code_point(spelling(glyph)).value;
    upper |= is_upper_case(typed);
    lower |= is_lower_case(typed);
  }
  if (upper) return lower ? LetterCase::mixed : LetterCase::upper;
  return lower ? LetterCase::lower : LetterCase::none;
}

bool Source::is_x(const Glyph& glyph) const { return spells({&glyph, 1}, "x"); }

bool Source::spells(Glyphs glyphs, std::string_view keyword) const {
  return std::ranges::equal(glyphs, keyword, [this](const Glyph& glyph, char wanted) {
    const char typed = text_[glyph.offset];
    return glyph.bytes == 1 && (typed == wanted || (wanted >= 'a' && typed == wanted - 0x20));
  });
}

void Source::fail(int offset, const std::string& message) const {
  std::string_view before = std::string_view(text_).substr(0, offset);
  std::string_view after = std::string_view(text_).substr(offset);
  int line = 1;
  for (int at = 0; at < offset; ++at) {
    if (text_[at] == '\n' || (text_[at] == '\r' && text_[at + 1] != '\n')) ++line;
  }
  before.remove_prefix(before.find_last_of("\r\n") + 1);
  after = after.substr(0, after.find_first_of("\r\n"));
  const int column =
      1 + size_of(before) - static_cast<int>(std::ranges::count_if(before, is_continuation));

  constexpr std::size_t bytes_before = 60;
  constexpr std::size_t bytes_after = 30;
  std::string left;
  if (before.size() > bytes_before) {
    before.remove_prefix(head(before, before.size() - bytes_before).size());
    left = "…";
  }
  left += printable(before);
  const std::string right =
      printable(head(after, bytes_after)) + (after.size() > bytes_after ? "…" : "");
  throw InputError(message, line, column,
                   left + right + "\n" + std::string(display_width(left), ' ') + "^");
}

}  // namespace sendmore::text

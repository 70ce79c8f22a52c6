#include "text/source.hpp"

#include <algorithm>
#include <functional>

#include "base/integers.hpp"
#include "base/limits.hpp"
#include "sendmore/error.hpp"
#include "text/unicode.hpp"

namespace sendmore::text {
namespace {

bool is_plain_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return static_cast<signed char>(byte) > 0; });
}

bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

// The longest start of the text within `bytes` that ends between two code points.
std::string_view head(std::string_view text, std::size_t bytes) {
  if (text.size() <= bytes) return text;
  while (bytes > 0 && is_continuation(text[bytes])) --bytes;
  return text.substr(0, bytes);
}

std::string normalised(std::string_view text) {
  if (const std::size_t mark = first_excess_mark(text); mark != std::string_view::npos)
    fail_at(text, static_cast<int>(mark), "there are more than the limit of 30 accents in a row");
  return compose(text);
}

}  // namespace

Source::Source(std::string_view typed, const Rules& rules) {
  if (typed.size() > limits::puzzle_bytes) {
    throw InputError("the puzzle is longer than the limit of 1 MiB");
  }
  text_ = is_plain_ascii(typed) ? std::string(typed) : normalised(checked_utf8(typed));
  GlyphCutter cutter(rules.case_sensitive);
  glyphs_ = cutter.cut(text_);
  if (text_.find('#') != std::string::npos || text_.find("//") != std::string::npos)
    drop_comments();
  if (!rules.blank.empty()) mark_blanks(cutter.blank_marks(rules.blank));
}

void Source::mark_blanks(Glyphs marks) {
  for (const Glyph& mark : marks) {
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
  const int start = glyphs.front().offset;
  const auto whole =
      std::string_view(text_).substr(start, glyphs.back().offset + glyphs.back().bytes - start);
  return "'" + shortened(whole) + "'";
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

void Source::fail(int offset, const std::string& message) const { fail_at(text_, offset, message); }

std::string_view checked_utf8(std::string_view typed) {
  if (is_plain_ascii(typed)) return typed;
  const std::size_t bad = std::min(first_invalid_byte(typed), typed.find('\0'));
  if (bad != std::string_view::npos) {
    fail_at(typed, static_cast<int>(bad),
            "expected UTF-8 text; save the file with the encoding UTF-8");
  }
  constexpr std::string_view byte_order_mark = "\uFEFF";
  if (typed.starts_with(byte_order_mark)) typed.remove_prefix(byte_order_mark.size());
  return typed;
}

std::string shortened(std::string_view text) {
  constexpr std::size_t most_bytes = 40;
  const auto shown = head(text, most_bytes);
  return printable(shown) + (shown.size() < text.size() ? "…" : "");
}

void fail_at(std::string_view text, int offset, const std::string& message) {
  std::string_view before = text.substr(0, offset);
  std::string_view after = text.substr(offset);
  int line = 1;
  for (int at = 0; at < offset; ++at) {
    if (text[at] == '\n' || (text[at] == '\r' && text.substr(at + 1, 1) != "\n")) ++line;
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

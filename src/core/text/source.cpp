#include "core/text/source.hpp"

#include <algorithm>

#include "core/integers.hpp"
#include "core/limits.hpp"
#include "core/text/unicode.hpp"
#include "sendmore/error.hpp"

namespace sendmore::text {
namespace {

bool is_plain_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return static_cast<signed char>(byte) > 0; });
}

// In UTF-8, each byte of a code point after its first starts with the bits 10.
bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

// The head fits within `bytes`, and ends between two code points.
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
  for (const Glyph& glyph : glyphs_) {
    if (glyph.kind == GlyphKind::line_end) line_ends_.push_back(glyph.offset);
  }
  if (!rules.blank.empty()) mark_blanks(cutter.blank_marks(rules.blank));
}

void Source::mark_blanks(Glyphs marks) {
  for (const Glyph& mark : marks) {
    for (Glyph& glyph : glyphs_) {
      if (glyph.kind == mark.kind && glyph.code == mark.code) glyph.kind = GlyphKind::blank;
    }
  }
}

std::string Source::spelling(const Glyph& glyph) const {
  return glyph.bytes == 0 ? to_utf8(glyph.typed) : text_.substr(glyph.offset, glyph.bytes);
}

std::string Source::spelling(Glyphs glyphs) const {
  std::string whole;
  for (const Glyph& glyph : glyphs) whole += spelling(glyph);
  return whole;
}

std::string Source::quoted(Glyphs glyphs) const {
  constexpr std::size_t more_than_fit = 41;
  return "'" + shortened(spelling(glyphs.first(std::min(glyphs.size(), more_than_fit)))) + "'";
}

int Source::line_of(int offset) const {
  return 1 + static_cast<int>(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin());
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
  const std::string_view after = first_line(text.substr(offset));
  int line = 1;
  for (std::string_view rest = before; !take_line(rest).end.empty(); before = rest) ++line;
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

#include "reading/page/code.hpp"

#include <algorithm>

namespace sendmore::reading {
namespace {

void blank_out(Passage& line, std::size_t start, std::size_t length) {
  for (Glyph& glyph : std::span(line).subspan(start, length)) glyph = stand_in(' ', glyph.offset);
}

void drop_block_marks(Lines& lines) {
  const auto is_star = [](const Glyph& glyph) { return glyph.is_sign('*'); };
  bool inside = false;
  for (Passage& line : lines) {
    const std::size_t indent = leading(line, is_space);
    const Glyphs rest = trimmed(line);
    const bool closes = rest.size() > 1 && spells(rest.last(2), "*/");
    if (begins(rest, "/*")) {
      inside = true;
      blank_out(line, indent, 1 + leading(rest.subspan(1), is_star));
    } else if (inside && begins(rest, "*") && is_space(glyph_at(rest, 1)) && indent == 1) {
      blank_out(line, indent, 1);
    }
    if (inside && closes) blank_out(line, indent + rest.size() - 2, 2);
    inside &= !closes;
  }
}

void keep_string(Passage& line, Context& context) {
  const auto is_quote = [](const Glyph& glyph) { return glyph.kind == GlyphKind::quote; };
  const auto opening = std::ranges::find_if(line, is_quote);
  const auto closing = std::find_if(line.rbegin(), line.rend(), is_quote).base();
  if (closing - opening < 3) return;
  const Glyphs before = trimmed({line.begin(), opening});
  const Glyphs inside(opening + 1, closing - 1);
  const Glyphs after(closing, line.end());
  const bool assigned_or_passed =
      !before.empty() && is_sign_in(before.back(), U"=(") && has(before, GlyphKind::letter);
  if (!assigned_or_passed || !has_sign(inside, U"=") || !has_sign(inside, U"+-×*/") ||
      std::ranges::any_of(inside, is_quote) || std::ranges::any_of(after, &Glyph::is_cell)) {
    return;
  }
  context.skip(before);
  line = copy_of(inside);
}

}  // namespace

void drop_code(Lines& lines, Context& context) {
  drop_block_marks(lines);
  for (Passage& line : lines) keep_string(line, context);
}

}  // namespace sendmore::reading

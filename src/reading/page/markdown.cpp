#include "reading/page/markdown.hpp"

#include <algorithm>

namespace sendmore::reading {
namespace {

// A fence may name a language. One with a puzzle on its own line is only a kind of quote.
bool is_fence(Glyphs line) {
  line = trimmed(line);
  return begins(line, "```") && std::ranges::all_of(line.subspan(3), is_letter);
}

// Two stars may also be two missing digits or a power, so the span has to look like words.
void drop_bold(Passage& line) {
  const auto stars_at = [&line](std::size_t at) {
    return line[at].is_sign('*') && glyph_at(line, at + 1).is_sign('*');
  };
  Passage kept;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (stars_at(at) && is_space(glyph_at(line, at - 1)) && glyph_at(line, at + 2).is_cell()) {
      std::size_t end = at + 2;
      while (end < line.size() && !stars_at(end)) ++end;
      const Glyphs span = Glyphs(line).subspan(at + 2, end - at - 2);
      const bool closes = end < line.size() && !is_space(span.back()) &&
                          !glyph_at(line, end + 2).is_cell() &&
                          !glyph_at(line, end + 2).is_sign('*');
      const bool words =
          has(span, GlyphKind::letter) && (has_sign(span, U"=:.") || has(span, GlyphKind::space) ||
                                           letter_case(line) == LetterCase::mixed);
      if (closes && words) {
        append(kept, span);
        at = end + 1;
        continue;
      }
    }
    kept.push_back(line[at]);
  }
  line = std::move(kept);
}

// Where there is no □ to type, people draw the box for a missing digit with brackets.
void draw_boxes(Passage& line) {
  Passage drawn;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::size_t end = at + (is_space(glyph_at(line, at + 1)) ? 2 : 1);
    const bool box = (line[at].is_sign('[') && glyph_at(line, end).is_sign(']')) ||
                     (line[at].is_sign('(') && end > at + 1 && glyph_at(line, end).is_sign(')'));
    drawn.push_back(box ? stand_in('?', line[at].offset) : line[at]);
    if (box) at = end;
  }
  line = std::move(drawn);
}

}  // namespace

void drop_markdown(Lines& lines) {
  constexpr std::size_t longest_bold_line = 2000;
  for (Passage& line : lines) {
    if (is_fence(line)) line.clear();
    if (has_sign(line, U"[(") && !has(line, GlyphKind::letter)) draw_boxes(line);
    if (begins(line, ">") && is_space(glyph_at(line, 1))) line.erase(line.begin());
    if (line.size() <= longest_bold_line && has_sign(line, U"*")) drop_bold(line);
  }
}

}  // namespace sendmore::reading

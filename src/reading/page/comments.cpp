#include "reading/page/comments.hpp"

#include <algorithm>
#include <set>

namespace sendmore::reading {
namespace {

bool is_hash(const Glyph& glyph) { return glyph.typed == '#'; }
bool is_percent(const Glyph& glyph) { return glyph.is_sign('%'); }
bool is_slash(const Glyph& glyph) { return glyph.is_sign('/'); }

std::size_t mark_length(Glyphs glyphs) {
  const std::size_t slashes = leading(glyphs, is_slash);
  const std::size_t hashes = leading(glyphs, is_hash);
  if (hashes > 0) return is_space(glyph_at(glyphs, hashes)) ? hashes : 0;
  return slashes > 1 ? slashes : leading(glyphs, is_percent);
}

Glyphs unindented(Glyphs line) {
  return line.subspan(leading(
      line, [](const Glyph& glyph) { return is_space(glyph) || glyph.kind == GlyphKind::quote; }));
}

// After a blank there may come an operator, a condition or the rest of a spaced word.
bool may_follow_a_blank(Glyphs rest) {
  const Glyphs word = rest.first(leading(rest, is_letter));
  return rest.empty() || is_sign_in(rest[0], U"+-×*/=<>^!≠≤≥|)") ||
         (word.size() == 1 && is_x(word[0])) || is_among(lowered(word), "is|and|mod");
}

bool has_long_word(Glyphs glyphs) {
  while (!glyphs.empty()) {
    const Glyphs word = glyphs.first(leading(glyphs, is_letter));
    if (word.size() >= 2) return !is_among(lowered(word), "is|and|mod");
    glyphs = glyphs.subspan(std::max<std::size_t>(1, word.size()));
  }
  return false;
}

bool has_spaced_cells(Glyphs line) {
  for (std::size_t at = 0; at + 2 < line.size(); ++at) {
    const bool alone = !glyph_at(line, at - 1).is_cell() && !glyph_at(line, at + 3).is_cell();
    if (alone && line[at].is_cell() && is_space(line[at + 1]) && line[at + 2].is_cell() &&
        !is_x(line[at]) && !is_x(line[at + 2])) {
      return true;
    }
  }
  return false;
}

std::size_t end_of(Glyphs line) { return leading(line, is_space) + trimmed(line).size(); }

struct MarkUse {
  int marked = 0;  // This many lines start with a mark.
  int unmarked = 0;
  bool hash_is_blank = false;
  bool spaced_cells = false;
  bool marked_puzzle = false;
  bool other_unknowns = false;
  std::set<std::size_t> row_ends;  // The unmarked lines end in these places.
};

MarkUse use_of_marks(const Lines& lines) {
  MarkUse use;
  for (const Passage& whole : lines) {
    const Glyphs line = unindented(whole);
    if (line.empty()) continue;
    const std::size_t mark = mark_length(line);
    const Glyphs rest = trimmed(line.subspan(mark));
    ++(mark > 0 ? use.marked : use.unmarked);
    const bool equation = has_sign(rest, U"=") && is_comment(line);
    use.marked_puzzle |= mark > 0 && (equation || begins(rest, "--") || begins(rest, "__"));
    if (is_comment(line)) continue;
    use.hash_is_blank |= std::ranges::any_of(rest, is_hash);
    use.spaced_cells |= has_spaced_cells(rest);
    use.other_unknowns |= std::ranges::any_of(rest, [](const Glyph& glyph) {
      return (is_letter(glyph) && !is_x(glyph)) || is_blank(glyph) || is_sign_in(glyph, U"*_@");
    });
    if (mark == 0 && !has(line, GlyphKind::letter)) use.row_ends.insert(end_of(whole));
  }
  return use;
}

bool is_small_letter(const Glyph& glyph) {
  return letter_case({&glyph, 1}) == LetterCase::lower && !is_x(glyph);
}

// What follows a mark is a remark if it is written like prose, and unlike the start of the line.
bool reads_as_remark(Glyphs before, Glyphs remark) {
  const std::size_t first = leading(remark, is_letter);
  const Glyphs next = trimmed(remark.subspan(first));
  const bool two_words = first > 1 && leading(next, is_letter) > 1 && has_long_word(next);
  const bool other_case = letter_case(remark.first(first)) > LetterCase::upper &&
                          std::ranges::none_of(before, is_small_letter);
  return two_words || (other_case && has_long_word(remark));
}

// Some remarks start like arithmetic, as "// 7 solutions" and "# T = 7" do. They can only be told
// after a whole equation.
bool is_note_on_equation(Glyphs before, const Glyph& mark, Glyphs remark) {
  if (!has_sign(before, U"=")) return false;
  if (is_hash(mark)) {
    return before.back().is_cell() && glyph_at(before, before.size() - 2).is_cell() &&
           std::ranges::none_of(before, is_hash);
  }
  const std::size_t digits = leading(remark, is_digit);
  const Glyphs rest = trimmed(remark.subspan(digits));
  return digits > 0 && is_space(glyph_at(remark, digits)) &&
         is_among(lowered(rest.first(leading(rest, is_letter))),
                  "solution|solutions|answer|answers|letters|digits|point|points|mark|marks");
}

void drop_trailing_comment(Passage& line, Context& context) {
  constexpr int most_marks = 8;
  int marks = 0;
  for (std::size_t at = 1; at < line.size() && marks < most_marks; ++at) {
    const Glyphs rest = Glyphs(line).subspan(at);
    const std::size_t mark = is_space(line[at - 1]) ? mark_length(rest) : 0;
    const Glyphs before = trimmed(Glyphs(line).first(mark > 0 ? at : 0));
    if (before.empty() || is_sign_in(before.back(), U"+-×/=")) continue;
    ++marks;
    const Glyphs remark = trimmed(rest.subspan(mark));
    const bool is_note = !context.rules.plain && is_note_on_equation(before, rest[0], remark);
    if (may_follow_a_blank(remark) || (!is_note && !has_long_word(remark))) continue;
    // "A = BC // DE" is arithmetic, but a remark has letters that the puzzle has not.
    const bool new_letters = std::ranges::any_of(remark, [before](const Glyph& glyph) {
      return is_letter(glyph) &&
             std::ranges::find(before, glyph.code, &Glyph::code) == before.end();
    });
    const bool doubtful = new_letters && has_sign(before, U"=") &&
                          letter_case(remark) > LetterCase::upper &&
                          std::ranges::all_of(remark, is_letter);
    if (is_note || is_hash(rest[0]) || (!context.rules.plain && reads_as_remark(before, remark)) ||
        (doubtful && context.doubts.open(Doubt::trailing_comment))) {
      context.skip(rest);
      line.resize(at);
    }
  }
}

}  // namespace

bool is_comment(Glyphs line) {
  line = unindented(line);
  const std::size_t mark = mark_length(line);
  if (mark == 0 || !is_hash(line[0])) return mark > 0;
  const Glyphs rest = trimmed(line.subspan(mark));
  return !may_follow_a_blank(rest) && has_long_word(rest);
}

void drop_comments(Lines& lines, Context& context) {
  const MarkUse use = use_of_marks(lines);
  const bool all_commented = use.unmarked == 0 && use.marked_puzzle && !use.hash_is_blank;
  if (all_commented) context.note("Every line is marked as a comment, so the marks were ignored.");
  for (Passage& line : lines) {
    const Glyphs start = unindented(line);
    const std::size_t mark = mark_length(start);
    const Glyphs rest = trimmed(start.subspan(mark));
    // Among spaced rows, "# 4" is one of them if it ends where they do.
    const bool may_be_row =
        use.spaced_cells &&
        (!use.other_unknowns || use.row_ends.contains(end_of(line)) || has_spaced_cells(rest));
    const bool hash_stands_alone =
        mark > 0 && use.unmarked > 0 && !use.hash_is_blank && !may_be_row && !context.rules.plain;
    if (all_commented) {
      line = copy_of(start.subspan(mark));
    } else if (is_comment(line)) {
      line.clear();
    } else if (hash_stands_alone && !may_follow_a_blank(rest)) {
      context.skip(line);
      line.clear();
    } else {
      drop_trailing_comment(line, context);
    }
  }
}

}  // namespace sendmore::reading

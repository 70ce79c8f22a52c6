#include "reading/english/sentences.hpp"

#include <algorithm>

#include "core/integers.hpp"
#include "core/limits.hpp"
#include "reading/english/formulas.hpp"
#include "reading/english/vocabulary.hpp"
#include "reading/page/numbering.hpp"

namespace sendmore::reading {
namespace {

// Only so much of a sentence is looked at to decide where it ends, which keeps the time linear.
constexpr std::size_t looked_back = 400;

Glyphs last_word(Glyphs glyphs) {
  std::size_t length = 0;
  while (length < glyphs.size() && glyphs[glyphs.size() - 1 - length].is_cell()) ++length;
  return glyphs.last(length);
}

Glyphs tail_of(Glyphs glyphs) { return glyphs.last(std::min(glyphs.size(), looked_back)); }

bool is_bullet(const Glyph& glyph) {
  return std::u32string_view(U"•·◦‣").find(glyph.typed) != std::u32string_view::npos;
}

bool is_whole_expression(Glyphs line) {
  const std::vector<Token> tokens = tokenize(line);
  const FormulaRun run = formula_at(tokens, tokens[0].is_one_of(U"*/=") ? 1 : 0);
  return !run.compares && run.end + 2 >= tokens.size();
}

bool ends_in_times(Glyphs line) {
  return has(line, GlyphKind::letter) && glyph_at(line, line.size() - 2).kind != GlyphKind::digit;
}

// `open` is how many brackets are open at the end of `above`.
bool runs_on(Glyphs above, Glyphs line, int open, Context& context) {
  Doubts& doubts = context.doubts;
  const Glyph& last = above.back();
  const Glyphs word = last_word(above);
  const Glyphs next = line.first(leading(line, is_letter));
  if (numbering_length(line) > 0 || numbering_length(above) == above.size() || is_bullet(line[0]))
    return false;
  if (open > 0 || is_sign_in(last, U"+-×/=^<>≠≤≥%")) return true;
  if (last.is_sign('*')) return ends_in_times(above);
  // The words of logic make a statement look like prose, which would run on.
  const bool goes_on = is_sign_in(line[0], U"+-×*=") || is_among(lowered(next), "then|or");
  if (!goes_on && is_logic(context.source, above)) return false;
  if (is_among(lowered(next), "then|or") &&
      is_logic(context.source, filled_in(U"$ $", {above, line}, last.offset)))
    return true;
  const bool prose = has_prose(above) || is_among(lowered(above), "if|find|what|solve|let|given");
  if (is_sign_in(line[0], U"+-×*=") && !prose && last.kind != GlyphKind::sign) {
    const bool title =
        letter_case(above) == LetterCase::mixed && letter_case(line) != LetterCase::mixed;
    // One word above "- TO + GO = OUT" may be a title above a bullet.
    const bool bulleted = is_sign_in(line[0], U"-*") && is_space(glyph_at(line, 1)) &&
                          has_sign(line, U"=") && has_sign(line.subspan(1), U"+-×*/");
    if (!title && bulleted && word.size() == above.size() && doubts.likely(Doubt::title_row))
      return false;
    const bool unfinished = !has_sign(above, U"=<>≠≤≥") && !title && !is_formula(above);
    return unfinished || line[0].is_sign('=') || (!title && is_whole_expression(line));
  }
  if (is_sign_in(line[0], U"+=") && last.is_sign(')')) return true;
  const bool small_start = next.size() > 1 && letter_case(next) == LetterCase::lower;
  if (last.is_sign(',')) return prose || has_prose(line);
  if (word.size() > 1 && letter_case(word) > LetterCase::upper && is_function_word(lowered(word)))
    return prose || !is_formula(above);
  return prose && last.is_cell() && small_start && !is_formula(line);
}

Lines joined_lines(const Lines& lines, Context& context) {
  Lines joined(1);
  int open = 0;
  for (const Passage& whole : lines) {
    const Glyphs line = trimmed(whole);
    Passage& above = joined.back();
    const bool awaits_operand = !above.empty() && is_sign_in(above.back(), U"+×/=");
    if (line.empty() && awaits_operand) continue;
    if (!above.empty() && !line.empty() && runs_on(tail_of(above), line, open, context)) {
      append(above, U" ", above.back().offset);
    } else if (!above.empty()) {
      joined.emplace_back();
      open = 0;
    }
    for (const Glyph& glyph : line) {
      if (glyph.is_sign('(')) ++open;
      if (glyph.is_sign(')') && open > 0) --open;
    }
    append(joined.back(), line);
    // A bracket that is left open before an equals sign is a fault of that line.
    if (has_sign(line, U"=")) open = 0;
  }
  return joined;
}

bool has_word_among(Glyphs glyphs, std::string_view words) {
  return std::ranges::any_of(tokenize(glyphs),
                             [words](const Token& token) { return token.is_among(words); });
}

// After prose a ? ends the sentence, unless it is one of the missing digits of a number.
bool is_closing_mark(Glyphs before, const Glyph& mark, Glyphs after) {
  const Glyphs sentence = trimmed(before);
  if (sentence.empty() || is_sign_in(sentence.back(), U"+-×*/=^(,") ||
      (!after.empty() &&
       (is_sign_in(after[0], U"+-×*/=^,;") || letter_case(after.first(1)) == LetterCase::lower))) {
    return false;
  }
  // Among spaced digits it is one of them.
  if (is_space(before.back()) && !after.empty() && (is_digit(after[0]) || is_blank(after[0])))
    return false;
  const bool asks = has_word_among(sentence, "what|what's|which|how");
  const bool other_blanks = std::ranges::any_of(sentence, is_blank);
  const bool prose_after = letter_case(after.first(leading(after, is_letter))) == LetterCase::mixed;
  if (!has_prose_beside_logic(sentence) && (!asks || is_formula(sentence))) {
    const bool remark = !has(sentence, GlyphKind::sign) &&
                        letter_case(sentence) == LetterCase::mixed &&
                        (after.empty() || prose_after);
    return remark || (prose_after && !other_blanks && has(sentence, GlyphKind::letter));
  }
  const Glyphs word = last_word(sentence);
  if (is_among(lowered(word), "remainder|rem|r") && other_blanks) return false;
  if (mark.is_sign('!') || letter_case(word) != LetterCase::none) return true;
  return word.empty() || (asks && !other_blanks && !has_word_among(sentence, "missing"));
}

bool ends_sentence(Glyphs line, std::size_t start, std::size_t at) {
  const Glyph& glyph = line[at];
  const bool question = glyph.code == '?' && is_blank(glyph);
  if (!glyph.is_sign('.') && !glyph.is_sign('!') && !question) return false;
  const Glyph& next = glyph_at(line, at + 1);
  const Glyphs before = tail_of(line.subspan(start, at - start));
  const Glyphs after = line.subspan(at + 1);
  const bool glued_sentence =
      glyph.is_sign('.') && letter_case({&next, 1}) == LetterCase::upper &&
      letter_case(after.first(std::min<std::size_t>(2, leading(after, is_letter)))) ==
          LetterCase::mixed;
  if (!is_space(next) && next.kind != GlyphKind::quote && !next.is_sign(')') && !glued_sentence)
    return false;
  if (!glyph.is_sign('.'))
    return is_closing_mark(before, glyph, after.subspan(leading(after, is_space)));
  if (!before.empty() && before.back().is_sign('.')) {
    // Two dots are a range, and three may end a repeating decimal in the middle of a statement.
    if (before.size() < 2 || !before[before.size() - 2].is_sign('.'))
      return !has_word_among(line.subspan(start, at - start), "in");
    const Glyphs rest = trimmed(after);
    if (!rest.empty() &&
        (rest[0].kind == GlyphKind::sign || letter_case(rest.first(1)) == LetterCase::lower))
      return false;
  }
  const bool abbreviated = before.size() > 2 && is_among(lowered(before.last(3)), "i.e|e.g|rem");
  return !abbreviated;
}

// A bullet can be no part of a statement, but a dash can be a minus sign.
Glyphs without_bullet(Glyphs line, bool all_dashed, bool in_long_form, Context& context) {
  const Glyphs rest = trimmed(line.subspan(1));
  if (rest.empty() || !is_space(line[1]) || is_sign_in(rest[0], U"+-×*/=")) return line;

  const bool star = line[0].is_sign('*') && has(rest, GlyphKind::letter) && !begins(rest, "x ");
  if (is_bullet(line[0]) || star) return rest;
  if (!line[0].is_sign('-')) return line;
  if (!is_formula(rest) && has_prose(rest)) return rest;
  if (in_long_form) return line;
  const bool bullet =
      all_dashed ? context.doubts.shown(Doubt::bullet) : context.doubts.open(Doubt::bullet);
  return bullet ? rest : line;
}

// The only ? or ! of a statement, at its very end, may be punctuation.
void drop_final_mark(Passage& sentence, Context& context) {
  const auto is_mark = [](const Glyph& glyph) {
    return glyph.is_sign('!') || (is_blank(glyph) && glyph.code == '?');
  };
  const auto first = std::ranges::find_if(sentence, is_mark);
  const Glyphs before = trimmed({sentence.begin(), first});
  if (first == sentence.end() || !std::all_of(first, sentence.end(), is_mark) || before.empty() ||
      !before.back().is_cell() || !has(before, GlyphKind::letter)) {
    return;
  }
  const bool sure = is_space(first[-1]) && last_word(before).size() > 1;
  if (sure ? context.doubts.shown(Doubt::final_mark) : context.doubts.open(Doubt::final_mark))
    sentence.resize(before.size());
}

void add_sentence(std::vector<Sentence>& sentences, Sentence sentence, Context& context) {
  sentence.glyphs = copy_of(trimmed(sentence.glyphs));
  if (std::ranges::none_of(sentence.glyphs, [](const Glyph& glyph) {
        return glyph.kind != GlyphKind::quote && !is_sign_in(glyph, U",;.)");
      }))
    return;
  if (has_sign(sentence.glyphs, U"=")) drop_final_mark(sentence.glyphs, context);
  if (size_of(sentences) == limits::statements + limits::prose_words)
    context.fail(sentence.glyphs[0],
                 "the text has more than the limit of 2,000 statements and 5,000 words of prose");
  sentences.push_back(std::move(sentence));
}

void cut_line(Glyphs line, std::vector<Sentence>& sentences, bool numbered, Context& context) {
  std::size_t start = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    // The dots of a repeating decimal are part of it, but a new sentence may follow them.
    if (const std::size_t length = repeating_length(line, at); length > 0) {
      at += length - 1;
      const Glyphs after = trimmed(line.subspan(at + 1));
      if (letter_case(after.first(leading(after, is_letter))) != LetterCase::mixed) continue;
      add_sentence(sentences,
                   {copy_of(line.subspan(start, at + 1 - start)), numbered && start == 0, true},
                   context);
      start = at + 1;
      continue;
    }
    if (!ends_sentence(line, start, at)) continue;
    add_sentence(sentences,
                 {copy_of(line.subspan(start, at - start)), numbered && start == 0, true}, context);
    start = at + 1;
  }
  add_sentence(sentences, {copy_of(line.subspan(start)), numbered && start == 0}, context);
}

}  // namespace

std::vector<Sentence> split_sentences(const Lines& lines, Context& context) {
  const Lines joined = joined_lines(lines, context);
  int dashed = 0;
  int undashed = 0;
  for (const Passage& line : joined) {
    if (has_sign(line, U"=") || begins(line, "- ")) ++(line[0].is_sign('-') ? dashed : undashed);
  }
  std::vector<Sentence> sentences;
  bool in_long_form = false;
  for (Glyphs line : joined) {
    if (begins(line, "example:") && has_sign(line, U"=") && !has_sign(line, U"+-×*/^√") &&
        std::ranges::none_of(line.subspan(2), is_x))
      context.fail(line[0], "this may be an example or a clue; leave out the line, or its label");
    bool numbered = false;
    // An item may have two numbers, as in "Q3. (ii)".
    for (int numbers = 0; numbers < 2 && numbering_length(line) > 0; ++numbers) {
      const std::size_t length = numbering_length(line);
      if (length == line.size()) context.skip(line);
      line = trimmed(line.subspan(length));
      numbered = true;
    }
    if (line.empty()) continue;
    cut_line(without_bullet(line, dashed > 1 && undashed == 0, in_long_form, context), sentences,
             numbered, context);
    in_long_form |= has_sign(line, U"/√∛") || has_word_among(tail_of(line), "gives");
  }
  return sentences;
}

}  // namespace sendmore::reading

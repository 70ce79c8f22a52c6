#include <algorithm>

#include "reading/statements/notations.hpp"
#include "reading/statements/rewriter.hpp"

namespace sendmore::reading {
namespace {

bool is_rare_mark(const Glyph& glyph) { return is_sign_in(glyph, U"_$@"); }
bool is_digit_or_blank(const Glyph& glyph) { return is_digit(glyph) || is_blank(glyph); }

bool has_letters_but_x(Glyphs glyphs) {
  return std::ranges::any_of(glyphs,
                             [](const Glyph& glyph) { return is_letter(glyph) && !is_x(glyph); });
}

// A sign of money stands before its number, and more than one number has it.
void drop_currency(Passage& sentence) {
  int amounts = 0;
  for (std::size_t at = 0; at < sentence.size(); ++at) {
    if (!is_sign_in(sentence[at], U"$£€¥₹")) continue;
    if (glyph_at(sentence, at - 1).is_cell() || !glyph_at(sentence, at + 1).is_cell()) return;
    // Only $ can also be a blank, so one of any other sign is enough.
    amounts += sentence[at].is_sign('$') ? 1 : 2;
  }
  const bool other_unknowns = has(sentence, GlyphKind::blank) || has_letters_but_x(sentence);
  if (amounts > 1 && other_unknowns)
    std::erase_if(sentence, [](const Glyph& glyph) { return is_sign_in(glyph, U"$£€¥₹"); });
}

// The line after "A =" is where the answer goes.
void rewrite_answer_lines(Passage& sentence) {
  if (!has_sign(sentence, U"_")) return;
  Rewriter tokens(sentence);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].sign != '=' || !has(tokens[at - 1].glyphs, GlyphKind::letter)) continue;
    std::size_t end = at + 1;
    while (tokens[end].sign == '_') ++end;
    const bool another = tokens[end].is_word() && tokens[end + 1].sign == '=';
    const bool over = tokens[end].kind == TokenKind::end || tokens[end].is_one_of(U",;") ||
                      tokens[end].is_among("and");
    if (end > at + 2 && (another || over))
      tokens.replace(tokens.span(at + 1, end), another ? U"?;" : U"?");
  }
  tokens.finish();
}

// The marks count as blanks once one of them is beside a digit, or stands where a number must.
void rewrite_rare_marks(Passage& sentence, Context& context) {
  if (!has_sign(sentence, U"_$@") || !has_sign(sentence, U"=")) return;
  bool shown = !has_letters_but_x(sentence) && has(sentence, GlyphKind::digit);
  for (std::size_t at = 0; at < sentence.size(); ++at) {
    const std::size_t before = at - (is_space(glyph_at(sentence, at - 1)) ? 2 : 1);
    const std::size_t after = at + (is_space(glyph_at(sentence, at + 1)) ? 2 : 1);
    shown |= is_rare_mark(sentence[at]) &&
             (is_digit(glyph_at(sentence, before)) || is_digit(glyph_at(sentence, after)));
  }
  if (!shown || !context.doubts.shown(Doubt::other_blank_marks)) return;
  for (std::size_t at = 0; at < sentence.size(); ++at) {
    const bool in_name = at >= 2 && begins(Glyphs(sentence).subspan(at - 2), "is_");
    if (is_rare_mark(sentence[at]) && !in_name) sentence[at].kind = GlyphKind::blank;
  }
}

// Among digits, and with another operator there, a star may be a missing digit.
void rewrite_stars(Passage& sentence, Context& context) {
  bool touches_digit = !has_letters_but_x(sentence) && has(sentence, GlyphKind::digit);
  bool other_operator = false;
  for (std::size_t at = 0; at < sentence.size(); ++at) {
    const Glyph& glyph = sentence[at];
    if (is_blank(glyph) && (glyph.code == '?' || glyph.code == U'□')) return;
    other_operator |=
        is_sign_in(glyph, U"+-×/") || (is_x(glyph) && !is_letter(glyph_at(sentence, at - 1)) &&
                                       !is_letter(glyph_at(sentence, at + 1)));
    if (!glyph.is_sign('*')) continue;
    for (const Glyph& beside : {glyph_at(sentence, at - 1), glyph_at(sentence, at + 1)}) {
      if (is_letter(beside) && !is_x(beside)) return;
      touches_digit |= is_digit(beside);
    }
  }
  if (!has_sign(sentence, U"*") || !touches_digit) return;
  // Prose may name the star itself: "the least value of * so that 63*57 is divisible by 9".
  const Rewriter tokens(sentence);
  bool named = false;
  for (std::size_t at = 0; at < tokens.size(); ++at)
    named |= tokens[at].is_among("missing|star|asterisk") ||
             (tokens[at].is_among("of|replace|for") && tokens[at + 1].sign == '*');
  const bool blanks = named && !other_operator
                          ? context.doubts.likely(Doubt::star_as_blank)
                          : other_operator && context.doubts.open(Doubt::star_as_blank);
  if (!blanks) return;
  for (Glyph& glyph : sentence) {
    if (glyph.is_sign('*')) glyph.kind = GlyphKind::blank;
  }
}

// This looks from `at` in one direction, as far as the next separator.
bool compares_towards(const Rewriter& tokens, std::size_t at, int step) {
  for (; tokens[at].kind != TokenKind::end && !tokens[at].is_one_of(U",;&"); at += step) {
    if (tokens[at].is_one_of(comparison_signs) || tokens[at].is_among("is")) return true;
  }
  return false;
}

// The words from `first` to `last` have commas and no spaces between them.
void rewrite_number_commas(Rewriter& tokens, std::size_t first, std::size_t last,
                           Context& context) {
  bool thousands = tokens[first].glyphs.size() <= 3;
  for (std::size_t at = first + 2; at <= last; at += 2)
    thousands &=
        leading(tokens[at].glyphs, [](const Glyph& glyph) { return glyph.is_cell(); }) == 3;
  const Glyphs whole = tokens.span(first, last + 1);
  const auto is_sign = [](const Token& token) {
    return token.is_one_of(operator_signs) || token.is_one_of(comparison_signs) ||
           token.is_among("x");
  };
  const bool operand = is_sign(tokens[first - 1]) || is_sign(tokens[last + 1]);
  const bool statements =
      last == first + 2 && compares_towards(tokens, first, -1) && compares_towards(tokens, last, 1);
  if (letter_case(whole) > LetterCase::upper || (!operand && has(whole, GlyphKind::letter))) return;
  const Doubt doubt = thousands ? Doubt::thousands : Doubt::decimal_comma;
  if (!thousands && (!operand || last > first + 2 || statements)) return;
  if (!(statements ? context.doubts.open(doubt) : context.doubts.shown(doubt))) return;
  for (std::size_t at = first + 1; at < last; at += 2)
    tokens.replace(tokens[at].glyphs, thousands ? U"" : U".");
}

void rewrite_commas(Passage& sentence, Context& context) {
  if (!has_sign(sentence, U",")) return;
  Rewriter tokens(sentence);
  const auto is_number = [](const Token& token) {
    return token.is_word() || token.kind == TokenKind::constant;
  };
  int open_calls = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const bool opens = tokens[at].sign == '{'
                           ? tokens[at - 1].is_among("in")
                           : tokens[at - 1].is_word() && tokens[at - 1].glyphs.size() > 2;
    if (tokens[at].is_one_of(U"({") && (open_calls > 0 || opens)) ++open_calls;
    if (tokens[at].is_one_of(U")}") && open_calls > 0) --open_calls;
    std::size_t last = at;
    while (is_number(tokens[last]) && tokens[last + 1].sign == ',' && is_number(tokens[last + 2]) &&
           tokens[last].touches(tokens[last + 1]) && tokens[last + 1].touches(tokens[last + 2])) {
      last += 2;
    }
    if (last > at && open_calls == 0) rewrite_number_commas(tokens, at, last, context);
    at = last;
  }
  tokens.finish();
}

struct GluedX {
  bool has_operator = false;
  bool has_capitals = false;
  bool has_other_letters = false;
};

bool glued_x_multiplies(const Rewriter& tokens, std::size_t at, Glyphs x, const GluedX& sentence,
                        Context& context) {
  const Glyphs word = tokens[at].glyphs;
  const Glyphs left(word.data(), x.data());
  const Glyphs right(x.data() + x.size(), word.data() + word.size());
  const auto is_operand = [](const Token& token, std::u32string_view brackets) {
    return token.is_one_of(brackets) ||
           (token.is_word() && letter_case(token.glyphs) <= LetterCase::upper);
  };
  if ((left.empty() && !is_operand(tokens[at - 1], U")")) ||
      (right.empty() && !is_operand(tokens[at + 1], U"(")))
    return false;
  const bool small_among_capitals = letter_case(x) == LetterCase::lower && sentence.has_capitals &&
                                    letter_case(left) <= LetterCase::upper &&
                                    letter_case(right) <= LetterCase::upper;
  if (small_among_capitals && !context.rules.case_sensitive)
    return context.doubts.likely(Doubt::glued_x);
  const bool at_digit = (!left.empty() && is_digit_or_blank(left.back())) ||
                        (!right.empty() && is_digit_or_blank(right[0]));
  return at_digit && x.size() == 1 && !(sentence.has_operator && sentence.has_other_letters) &&
         context.doubts.open(Doubt::glued_x);
}

void rewrite_glued_x(Passage& sentence, Context& context) {
  if (std::ranges::none_of(sentence, text::is_x)) return;
  const GluedX facts{has_sign(sentence, U"+-×*/"),
                     std::ranges::any_of(sentence,
                                         [](const Glyph& glyph) {
                                           return letter_case({&glyph, 1}) == LetterCase::upper;
                                         }),
                     has_letters_but_x(sentence)};
  Rewriter tokens(sentence);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    constexpr std::size_t longest = 200;
    const Glyphs word = tokens[at].glyphs;
    for (std::size_t i = 0; i < word.size() && word.size() > 1 && word.size() < longest; ++i) {
      // Some sites print the times sign as xx.
      const bool doubled = word[i].typed == 'x' && glyph_at(word, i + 1).typed == 'x';
      const Glyphs x = word.subspan(i, doubled ? 2 : 1);
      if (is_x(word[i]) && glued_x_multiplies(tokens, at, x, facts, context))
        tokens.replace(x, U" × ");
    }
  }
  tokens.finish();
}

}  // namespace

void rewrite_words(Passage& sentence, Context& context) {
  drop_currency(sentence);
  rewrite_answer_lines(sentence);
  rewrite_stars(sentence, context);
  rewrite_rare_marks(sentence, context);
  rewrite_commas(sentence, context);
  rewrite_glued_x(sentence, context);
}

}  // namespace sendmore::reading

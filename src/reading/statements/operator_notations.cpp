#include <algorithm>
#include <array>
#include <utility>

#include "core/digit_set.hpp"
#include "reading/statements/notations.hpp"
#include "reading/statements/rewriter.hpp"

namespace sendmore::reading {
namespace {

bool is_number(const Token& token) {
  return token.is_word() && std::ranges::all_of(token.glyphs, is_digit);
}

// Such a word cannot be one of English prose.
bool is_plainly_operand(const Token& token) {
  if (!token.is_word() || token.is_among("x|is|by|of|and|to")) return false;
  return letter_case(token.glyphs) <= LetterCase::upper ||
         (token.is_single() && !token.is_among("a"));
}

// A colon divides if it is spaced alike on both sides, as that after a label is not.
void rewrite_colon(Rewriter& tokens, std::size_t at, Context& /*context*/) {
  const Token& left = tokens[at - 1];
  if (tokens[at].sign != ':' || left.touches(tokens[at]) != tokens[at].touches(tokens[at + 1]))
    return;
  const bool label =
      left.is_among("hint|clue|note|given|puzzle|solve|question|q|base|find|problem") ||
      (left.is_word() && letter_case(left.glyphs) == LetterCase::mixed);
  std::size_t after = at + 2;
  while (tokens[after].is_single() && tokens[after - 1].is_single()) ++after;
  if (left.is_word() && !label && tokens[at + 1].is_word() && tokens[after].sign == '=')
    tokens.replace(tokens[at].glyphs, U"/");
}

// T=7 O=4
void rewrite_unparted(Rewriter& tokens, std::size_t at, Context& context) {
  const auto is_given = [&tokens](std::size_t letter) {
    return tokens[letter].is_single() && is_letter(tokens[letter].glyphs[0]) &&
           tokens[letter + 1].sign == '=' && is_number(tokens[letter + 2]);
  };
  if (!is_given(at) || !tokens[at - 1].is_word() || tokens[at - 2].sign != '=') return;
  const bool shown = is_given(at - 3) || !tokens[at - 1].is_single();
  if (shown ? context.doubts.shown(Doubt::unparted_statements)
            : context.doubts.open(Doubt::unparted_statements))
    tokens.replace(tokens[at].glyphs, U"; $", {tokens[at].glyphs});
}

// AB / C = D R E may also be written with R3, "rem" or "with a remainder of".
void rewrite_remainder(Rewriter& tokens, std::size_t at, Context& context) {
  const bool division = tokens[at].is_word() && tokens[at + 1].sign == '/' &&
                        tokens[at + 2].is_word() && tokens[at + 3].sign == '=' &&
                        tokens[at + 4].is_word();
  if (!division || tokens[at - 1].is_one_of(U"+-*/^=") ||
      (tokens[at - 1].is_single() && tokens[at].is_single()))
    return;
  std::size_t last = at + 5;
  if (tokens[last].sign == ',') ++last;
  while (tokens[last].is_among("with|and|a")) ++last;
  Glyphs remainder = tokens[last].glyphs;
  const bool named = tokens[last].is_among("r|rem|remainder|rest|reste|resto");
  if (named) {
    last += tokens[last + 1].is_among("of") || tokens[last + 1].sign == '.' ? 2 : 1;
    remainder = tokens[last].glyphs;
  } else if (last == at + 5 && remainder.size() > 1 && begins(remainder, "r") &&
             (!is_letter(remainder[1]) || letter_case(remainder) == LetterCase::mixed)) {
    remainder = remainder.subspan(1);
  } else {
    return;
  }
  const Token& next = tokens[last + 1];
  if (!tokens[last].is_word() || next.is_one_of(U"+-*/^=") ||
      (next.is_single() && tokens[last].is_single()))
    return;
  const bool may_be_word = last == at + 6 && tokens[at + 4].is_single() &&
                           tokens[at + 5].is_single() && tokens[last].is_single();
  if (!(may_be_word ? context.doubts.open(Doubt::remainder)
                    : context.doubts.shown(Doubt::remainder)))
    return;
  const Glyphs divisor = tokens[at + 2].glyphs;
  tokens.replace(
      tokens.span(at, last + 1), U"$ = $ * $ + $; $ < $",
      {tokens[at].glyphs, divisor, tokens[at + 4].glyphs, remainder, remainder, divisor});
}

// "A, B and C < 6", "1 < A, B < 5"
void rewrite_listed_letters(Rewriter& tokens, std::size_t at, Context& context) {
  constexpr std::u32string_view inequalities = U"<≤>≥≠";
  const auto is_lone_letter = [&tokens](std::size_t i) {
    return tokens[i].is_single() && is_letter(tokens[i].glyphs[0]);
  };
  const bool bounded = is_number(tokens[at]) && tokens[at + 1].is_one_of(U"<≤");
  const bool starts = at == 0 || tokens[at - 1].is_one_of(U";:(") ||
                      tokens[at - 1].is_among("where|if|that|with|given|digits|and") ||
                      tokens[at - 1].sign == ',';
  std::vector<Glyphs> letters;
  std::size_t end = at + (bounded ? 2 : 0);
  for (bool more = starts; more && is_lone_letter(end) && letters.size() < max_base;) {
    letters.push_back(tokens[end++].glyphs);
    const std::size_t item = end;
    end += tokens[end].sign == ',' ? 1 : 0;
    end += tokens[end].is_among("and") ? 1 : 0;
    more = end > item;
  }
  if (letters.size() < 2 || !tokens[end - 1].is_single() ||
      !tokens[end].is_one_of(bounded ? U"<≤" : inequalities) || !tokens[end + 1].is_word() ||
      tokens[end + 2].is_one_of(operator_signs) || tokens[end + 2].is_one_of(comparison_signs) ||
      !context.doubts.shown(Doubt::listed_letters)) {
    return;
  }
  Passage each;
  for (const Glyphs letter : letters)
    append(each, filled_in(each.empty() ? U"$$ $" : U", $$ $",
                           {bounded ? tokens.span(at, at + 2) : Glyphs(), letter,
                            tokens.span(end, end + 2)},
                           letter[0].offset));
  tokens.replace(tokens.span(at, end + 2), U"$", {each});
}

// A 1/2, A½
void rewrite_mixed_number(Rewriter& tokens, std::size_t at, Context& context) {
  constexpr std::u32string_view fractions = U"½⅓⅔¼¾";
  constexpr std::array<std::u32string_view, 5> spelt{U"1/2)", U"1/3)", U"2/3)", U"1/4)", U"3/4)"};
  const bool whole =
      is_plainly_operand(tokens[at]) && !(tokens[at - 1].is_single() && tokens[at].is_single());
  if (tokens[at].is_one_of(fractions)) {
    tokens.replace(tokens[at].glyphs,
                   U"(" + std::u32string(spelt[fractions.find(tokens[at].sign)]));
  } else if (whole && tokens[at + 1].is_one_of(fractions)) {
    tokens.replace(tokens.span(at, at + 2),
                   U"($ + " + std::u32string(spelt[fractions.find(tokens[at + 1].sign)]),
                   {tokens[at].glyphs});
  } else if (whole && is_plainly_operand(tokens[at + 1]) && tokens[at + 2].sign == '/' &&
             is_plainly_operand(tokens[at + 3]) && tokens[at + 1].touches(tokens[at + 2]) &&
             tokens[at + 2].touches(tokens[at + 3]) && !tokens[at + 4].is_single()) {
    const bool may_be_word = tokens[at].is_single() && tokens[at + 1].is_single() &&
                             !(is_number(tokens[at + 1]) && is_number(tokens[at + 3]));
    if (may_be_word ? context.doubts.open(Doubt::mixed_number)
                    : context.doubts.likely(Doubt::mixed_number))
      tokens.replace(tokens.span(at, at + 4), U"($ + $)",
                     {tokens[at].glyphs, tokens.span(at + 1, at + 4)});
  }
}

// 4(ABCD), (A + B)(C + D)
void rewrite_implied_times(Rewriter& tokens, std::size_t at, Context& context) {
  const Token& left = tokens[at - 1];
  if (tokens[at].sign != '(' || !left.touches(tokens[at])) return;
  const bool short_word = is_plainly_operand(left) && left.glyphs.size() <= 2;
  if ((left.sign == ')' || is_number(left) || short_word) &&
      context.doubts.shown(Doubt::implied_times))
    tokens.replace(tokens[at].glyphs, U" * $", {tokens[at].glyphs});
}

bool is_multiple(const Token& token) {
  const std::size_t digits = leading(token.glyphs, is_digit);
  return token.is_word() && digits > 0 && digits + 1 == token.glyphs.size() &&
         is_letter(token.glyphs.back()) && (digits > 1 || token.glyphs[0].code > 1);
}

// "A + 2C = D" is algebra, but only as no word in it has two letters or ends in a digit.
void rewrite_coefficients(Passage& sentence, Context& context) {
  if (!has_sign(sentence, U"=") || !has(sentence, GlyphKind::digit) ||
      context.rules.digits_as_letters)
    return;
  Rewriter tokens(sentence);
  std::vector<std::size_t> multiples;
  bool algebra = true;
  for (std::size_t at = 0; at <= tokens.size(); ++at) {
    const bool operand = tokens[at - 1].is_one_of(U"+-*/=") ||
                         tokens[at + 1].is_one_of(U"+-*/=^") ||
                         tokens[at + 1].kind == TokenKind::superscript;
    if (operand && tokens[at].is_word() && !tokens[at].is_single() && !is_number(tokens[at])) {
      algebra &= is_multiple(tokens[at]);
      multiples.push_back(at);
    }
    if (at < tokens.size() && !tokens[at].is_one_of(U";,&") &&
        (operand || !tokens[at].is_among("and|where|if|then|with|given")))
      continue;
    if (!algebra || multiples.empty() || !context.doubts.open(Doubt::coefficient))
      multiples.clear();
    for (const std::size_t multiple : std::exchange(multiples, {})) {
      const Glyphs word = tokens[multiple].glyphs;
      tokens.replace(word, tokens[multiple - 1].is_one_of(U"/^") ? U"($ * $)" : U"$ * $",
                     {word.first(word.size() - 1), word.last(1)});
    }
    algebra = true;
  }
  tokens.finish();
}

// This splits the statement that lies between two tokens at each of its middle sides.
void split_running(Rewriter& tokens, std::size_t first, std::size_t end, Context& context) {
  std::vector<std::size_t> equals;
  for (std::size_t at = first; at < end; ++at) {
    if (tokens[at].sign == '=') equals.push_back(at);
  }
  if (equals.size() < 2 || equals[0] < first + 3 || equals.back() + 2 != end) return;
  const auto goes_on = [&tokens](std::size_t at) {
    return tokens[at + 1].is_word() &&
           (tokens[at + 2].is_one_of(U"+-*/") || tokens[at + 2].is_among("x"));
  };
  equals.pop_back();
  if (!std::ranges::all_of(equals, goes_on) || !context.doubts.open(Doubt::running_equals)) return;
  for (const std::size_t at : equals) {
    const Glyphs total = tokens[at + 1].glyphs;
    tokens.replace(total, U"$; $", {total, total});
  }
}

}  // namespace

void rewrite_operators(Passage& sentence, Context& context) {
  for (const auto rewrite : {rewrite_colon, rewrite_unparted, rewrite_listed_letters,
                             rewrite_remainder, rewrite_mixed_number, rewrite_implied_times}) {
    Rewriter tokens(sentence);
    for (std::size_t at = 0; at < tokens.size(); ++at) rewrite(tokens, at, context);
    tokens.finish();
  }
  rewrite_coefficients(sentence, context);
}

void rewrite_running_equals(Passage& statement, Context& context) {
  Rewriter tokens(statement);
  for (std::size_t first = 0, at = 0; at <= tokens.size(); ++at) {
    if (tokens[at].kind < TokenKind::line_end && !tokens[at].is_one_of(U";,&")) continue;
    split_running(tokens, first, at, context);
    first = at + 1;
  }
  tokens.finish();
}

}  // namespace sendmore::reading

#include "reading/english/formulas.hpp"

#include <algorithm>

#include "reading/english/vocabulary.hpp"
#include "reading/statements/parser.hpp"

namespace sendmore::reading {
namespace {

bool is_small_word(const Token& token) {
  return token.is_word() && token.glyphs.size() > 1 &&
         letter_case(token.glyphs) > LetterCase::upper;
}

bool is_small_function_word(const Token& token) {
  return is_small_word(token) && is_function_word(lowered(token.glyphs));
}

class FormulaScanner {
 public:
  FormulaScanner(Tokens tokens, std::size_t start) : tokens_(tokens), at_(start), run_{start} {}

  FormulaRun run() && {
    FormulaRun longest = run_;
    while (operand()) {
      run_.end = at_;
      if (depth_ == 0) longest = run_;
      if (!infix()) break;
    }
    return longest;
  }

 private:
  [[nodiscard]] const Token& peek(int ahead = 0) const {
    return tokens_[std::min(at_ + ahead, tokens_.size() - 1)];
  }

  [[nodiscard]] bool is_call() const {
    return peek(1).sign == '(' && names_function(peek()) &&
           (peek().touches(peek(1)) || !peek().is_among("count|length|min|max|reverse|distinct"));
  }

  // The article in "is a 2-digit number" is no letter of a spaced word.
  [[nodiscard]] bool joins_spaced_word() const {
    if (!peek().is_single() || !peek(1).is_single()) return false;
    if (is_x(peek(1).glyphs[0]) && !peek(2).is_single() && multiplies(1)) return false;
    const bool article =
        peek().glyphs[0].typed == 'a' && letter_case(peek(1).glyphs) != LetterCase::lower;
    return !article || run_.operates || run_.compares || peek(2).is_single() ||
           peek(2).is_one_of(U"+=");
  }

  bool operand() {
    for (; peek().is_one_of(U"+-√∛([{") || is_call(); ++at_) {
      run_.compares |= begins(peek().glyphs, "is_");
      run_.operates |= !peek().is_one_of(U"([{");
      calls_ |= is_call();
      depth_ += peek().is_one_of(U"([{") ? 1 : 0;
    }
    if (!peek().is_word() && peek().kind != TokenKind::constant) return false;
    while (joins_spaced_word()) ++at_;
    for (++at_; peek().kind == TokenKind::superscript || peek().sign == '!' ||
                (depth_ > 0 && peek().is_one_of(U")]}"));
         ++at_) {
      run_.operates |= !peek().is_one_of(U")]}");
      depth_ -= peek().is_one_of(U")]}") ? 1 : 0;
    }
    return true;
  }

  // The x in "find x if" is a letter.
  [[nodiscard]] bool multiplies(int ahead) const {
    const Token& next = peek(ahead + 1);
    const auto is_prose = [](const Token& word, const Token& beyond) {
      return is_small_function_word(word) && !beyond.is_one_of(U"=+-*/");
    };
    const bool operand_after =
        next.is_word() || next.kind == TokenKind::constant || next.is_one_of(U"([{√∛");
    const bool condition = next.is_among("is|and|or|then") && peek(ahead + 2).is_word() &&
                           !peek(ahead + 2).is_among("x");
    return operand_after && !condition && !is_prose(next, peek(ahead + 2)) &&
           !is_prose(peek(ahead - 1), peek(ahead - 2));
  }

  // A dash between capitals and prose is punctuation.
  [[nodiscard]] bool is_punctuation() const {
    if (peek().sign != '-' || peek().touches(peek(1))) return false;
    const auto is_label = [](const Token& word) {
      return letter_case(word.glyphs) == LetterCase::mixed &&
             word.is_among(
                 "puzzle|solve|question|problem|example|hint|clue|cryptarithm|alphametic|easy|"
                 "medium|hard");
    };
    const bool prose_after =
        is_small_word(peek(1)) && is_small_word(peek(2)) && !peek(2).is_among("is|and|mod");
    const bool capitals_after =
        peek(1).is_word() && letter_case(peek(1).glyphs) == LetterCase::upper;
    return prose_after || (capitals_after && !run_.operates && is_label(peek(-1)));
  }

  bool infix() {
    const Token& token = peek();
    if (token.is_among("gives") && (peek(1).is_among("root") || peek(2).is_among("root"))) {
      at_ += peek(1).is_among("root") ? 2 : 3;
      run_.compares = true;
      return true;
    }
    const bool times = token.is_single() && is_x(token.glyphs[0]) && multiplies(0);
    const bool operates = token.is_one_of(operator_signs) || times || token.is_among("mod") ||
                          (token.sign == ',' && calls_ && depth_ > 0);
    if ((!operates && !token.is_one_of(comparison_signs)) || is_punctuation()) return false;
    (operates ? run_.operates : run_.compares) = true;
    ++at_;
    return true;
  }

  Tokens tokens_;
  std::size_t at_;
  FormulaRun run_;
  int depth_ = 0;
  bool calls_ = false;
};

// It gives the token after what follows "is", or `at` if the parser would not know it.
std::size_t after_condition(Tokens tokens, std::size_t at) {
  std::size_t end = at + 1;
  for (const std::string_view filler : {"not", "a|an", "perfect"})
    end += tokens[end].is_among(filler) ? 1 : 0;
  if (names_condition(tokens[end])) return end + (tokens[end + 1].is_among("number") ? 2 : 1);
  const bool divisible = (tokens[end].is_among("divisible") && tokens[end + 1].is_among("by")) ||
                         (tokens[end].is_among("multiple") && tokens[end + 1].is_among("of"));
  return divisible ? formula_at(tokens, end + 2).end : at;
}

// "It is even" and "Base = 8" start so, and would otherwise bring in new letters.
bool starts_with_subject(Tokens tokens, std::size_t at) {
  if (!is_small_word(tokens[at])) return false;
  const bool subject = is_subject_word(lowered(tokens[at].glyphs)) ||
                       tokens[at].is_among("each|all|one|what|which|this|that|none");
  return subject &&
         (tokens[at + 1].is_among("is") ||
          (tokens[at + 1].sign == '=' && !has(tokens[at + 2].glyphs, GlyphKind::letter)));
}

bool is_prose_pair(const Token& a, const Token& b) {
  return a.is_word() && b.is_word() && (is_small_word(a) || is_small_word(b)) &&
         !a.is_among("x|and|mod|is|not|a|an|perfect|divisible|by|multiple|of|gives|root") &&
         !b.is_among("x|and|mod|is|number|gives|root");
}

bool any_prose_pair(Tokens tokens) {
  return std::ranges::adjacent_find(tokens, is_prose_pair) != tokens.end();
}

}  // namespace

FormulaRun formula_at(Tokens tokens, std::size_t start) {
  return FormulaScanner(tokens, start).run();
}

bool has_prose(Glyphs sentence) { return any_prose_pair(tokenize(sentence)); }

bool has_prose_beside_logic(Glyphs sentence) {
  const std::vector<Token> tokens = tokenize(sentence);
  return std::ranges::adjacent_find(tokens, [](const Token& a, const Token& b) {
           const auto joins = [](const Token& word, const Token& other) {
             return word.is_among("or|if|then|in|not") &&
                    (!is_small_word(other) || names_condition(other) || names_function(other) ||
                     other.is_among("not"));
           };
           return is_prose_pair(a, b) && !joins(a, b) && !joins(b, a);
         }) != tokens.end();
}

bool is_one_condition(Glyphs sentence) {
  const std::vector<Token> tokens = tokenize(sentence);
  return tokens.size() == 4 && tokens[0].is_word() && !is_small_function_word(tokens[0]) &&
         !starts_with_subject(tokens, 0) && tokens[1].is_among("is") && tokens[2].is_word();
}

// "If A + B = C then A = ?" is a question, and "it is odd or that is even" speaks of no letters.
bool is_logic(const Source& source, Glyphs sentence) {
  const std::vector<Token> tokens = tokenize(sentence);
  bool has_logic = false;
  bool is_unlike_english = false;
  bool may_be_english = false;
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    const Token& token = tokens[at];
    const Token& next = tokens[at + 1];
    const bool is_keyword = token.is_word() && is_keyword_at(tokens, at);
    const bool asks = token.is_single() && is_blank(token.glyphs[0]) && at > 0 &&
                      tokens[at - 1].sign == '=' && !next.is_one_of(operator_signs) &&
                      !next.is_one_of(U")");
    may_be_english |=
        asks || (!is_keyword && (is_small_function_word(token) || starts_with_subject(tokens, at)));
    is_unlike_english |=
        token.sign == or_sign || (is_keyword && next.is_one_of(U"({") &&
                                  token.is_among("or|not|if|in|count|distinct|pandigital"));
    has_logic |= (is_keyword && token.is_among("or|not|if|in")) ||
                 (token.sign == '(' &&
                  (at == 0 || tokens[at - 1].is_one_of(U";,&") || tokens[at - 1].is_among("and")));
  }
  // What cannot be English goes to the parser even with a fault, so that the fault is named.
  if (is_unlike_english)
    return (!may_be_english && !has_prose_beside_logic(sentence)) ||
           are_statements(source, sentence);
  return has_logic && !may_be_english && are_statements(source, sentence);
}

bool is_formula(Glyphs sentence) {
  const std::vector<Token> tokens = tokenize(sentence);
  bool states = false;
  for (std::size_t at = 0;;) {
    while (tokens[at].is_one_of(U";,&")) ++at;
    if (tokens[at].kind == TokenKind::end) return states;
    if (starts_with_subject(tokens, at)) return false;
    const FormulaRun run = formula_at(tokens, at);
    const std::size_t end = tokens[run.end].is_among("is") && run.end > at && !run.compares
                                ? after_condition(tokens, run.end)
                                : run.end;
    const Token& next = tokens[end];
    const bool parted =
        next.kind == TokenKind::end || next.is_one_of(U";,&") || next.is_among("and");
    if (!parted) {
      // A stray sign is a fault in a statement, unless there is prose too.
      const bool aside = next.is_word() || next.is_one_of(U":-") ||
                         (end > at && next.is_one_of(U"([") && !tokens[end - 1].touches(next));
      return !aside && has_sign(sentence, U"=<>≠≤≥") && !any_prose_pair(tokens);
    }
    // The last row of a long form has no sign of its own to compare it.
    const bool stated = run.compares || end > run.end;
    if (!stated && !tokens[at].is_one_of(U"+-")) return false;
    states |= stated;
    at = next.is_among("and") ||
                 (next.sign == ',' && tokens[end + 1].is_among("and") && tokens[end + 2].is_word())
             ? end + (next.is_word() ? 1 : 2)
             : end;
  }
}

}  // namespace sendmore::reading

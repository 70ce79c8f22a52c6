#include "text/long_forms.hpp"

#include "base/integers.hpp"
#include "sendmore/error.hpp"
#include "text/fitting.hpp"

namespace sendmore::text {
namespace {

using model::Form;

struct Match {
  Form form = Form::line;
  std::vector<Written> words;
  char32_t root_sign = 0;
};

class Matcher {
 public:
  explicit Matcher(TokenStream& tokens) : tokens_(tokens) {}

  Match run() && {
    for (const char32_t sign : {U'√', U'∛'}) {
      if (match_.root_sign == 0 && tokens_.take_sign(sign)) match_.root_sign = sign;
    }
    if (!word()) return {};
    bool matched = false;
    if (tokens_.take_keyword("gives")) {
      if (tokens_.take_keyword("cube")) match_.root_sign = U'∛';
      tokens_.take_keyword("square");
      match_.form = Form::root;
      matched = tokens_.take_keyword("root") && word() && working();
    } else if (match_.root_sign != 0) {
      match_.form = Form::root;
      matched = tokens_.take_sign('=') && word() && working();
    } else if (tokens_.take_sign('/') || tokens_.take_sign(':')) {
      match_.form = Form::division;
      matched = word() && tokens_.take_sign('=') && word() && working();
    } else if (tokens_.take_times()) {
      match_.form = Form::multiplication;
      matched = word() && tokens_.take_sign('=') && word() && partial_products();
    }
    return matched && at_end_of_statement(tokens_) ? std::move(match_) : Match();
  }

  static bool at_end_of_statement(const TokenStream& tokens) {
    const Token& next = tokens.peek();
    return next.kind >= TokenKind::line_end || next.sign == ';' || next.sign == ',' ||
           next.sign == '&' || next.sign == '.' || tokens.is_keyword("and");
  }

 private:
  bool word() {
    if (tokens_.peek().kind != TokenKind::word) return false;
    match_.words.push_back(written(tokens_.take_word()));
    return true;
  }

  // The sign that starts the next row, perhaps after a semicolon or a line end.
  bool next_row(char32_t sign) {
    const std::size_t start = tokens_.position();
    if (!tokens_.take_sign(';')) tokens_.take_sign(',');
    tokens_.skip_line_ends();
    if (tokens_.take_sign(sign)) return true;
    tokens_.rewind(start);
    return false;
  }

  bool working() {
    const std::size_t before = match_.words.size();
    while (next_row('-')) {
      if (!word()) return false;
      if (!tokens_.take_sign('=')) break;
      if (!word()) return false;
    }
    // A lone "- P" with no difference is just the end of an ordinary equation.
    return match_.words.size() >= before + 2;
  }

  bool partial_products() {
    while (next_row('+')) {
      if (!word()) return false;
    }
    return match_.words.size() > 3 && tokens_.take_sign('=') && word();
  }

  TokenStream& tokens_;
  Match match_;
};

// Three or more words and nothing else. In mixed case they are more likely a title.
Shapes take_bare_words(TokenStream& tokens, const Source& source, const Rules& rules) {
  Shape shape;
  bool any_long = false;
  while (tokens.peek().kind == TokenKind::word) {
    const Glyphs glyphs = tokens.peek().glyphs;
    // These would make it an unfinished statement: "AB x CD", "FIVE is prime".
    const bool times = glyphs.size() == 1 && source.is_x(glyphs[0]);
    if (times || (tokens.is_keyword("is") && tokens.starts_condition(1))) return {};
    any_long |= glyphs.size() > 1;
    shape.rows.push_back({model::Role::addend, written(tokens.take().glyphs)});
  }
  if (shape.rows.size() < 3 || !any_long || !Matcher::at_end_of_statement(tokens)) return {};
  const Glyphs last = shape.rows.back().word.glyphs;
  const Glyphs all(shape.rows[0].word.glyphs.data(), last.data() + last.size());
  if (!rules.case_sensitive && source.letter_case(all) == LetterCase::mixed) return {};
  shape.rows.back().role = model::Role::total;
  return {{std::move(shape)}};
}

std::string name_of(Form form) {
  if (form == Form::root) return "a root with its working";
  return form == Form::division ? "a long division" : "a long multiplication";
}

Shapes fit(const Match& match, const Source& source, const Rules& rules) {
  if (match.form == Form::root) return fit_root(source, rules, match.words, match.root_sign);
  if (match.form == Form::division) return fit_division(source, rules, match.words);
  return fit_multiplication(source, rules, match.words);
}

}  // namespace

LongForm take_long_form(TokenStream& tokens, const Source& source, const Rules& rules) {
  // Most puzzles are sums, and should not wait for the rest of this.
  if (tokens.peek(1).sign == '+') return {};
  const std::size_t start = tokens.position();
  const Match match = rules.plain ? Match() : Matcher(tokens).run();
  if (match.form == Form::line) {
    tokens.rewind(start);
    Shapes sum = take_bare_words(tokens, source, rules);
    if (!sum.all.empty())
      return {std::move(sum), "There are no signs, so the words were read as a sum."};
    tokens.rewind(start);
    return {};
  }

  const bool also_arithmetic = match.form != Form::root || tokens.sign_at(start) != 0;
  const std::string name = name_of(match.form);
  try {
    Shapes shapes = fit(match, source, rules);
    return {
        std::move(shapes),
        also_arithmetic ? "Read as " + name + "; --plain reads it as ordinary arithmetic." : ""};
  } catch (const InputError& misfit) {
    if (!also_arithmetic) throw;
    tokens.rewind(start);
    return {{}, "Read as ordinary arithmetic, not as " + name + ", because " + misfit.what() + "."};
  }
}

}  // namespace sendmore::text

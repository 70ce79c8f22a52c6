#include "reading/layouts/long_forms.hpp"

#include "core/integers.hpp"
#include "reading/layouts/fitting.hpp"
#include "reading/statements/token_stream.hpp"
#include "sendmore/error.hpp"

namespace sendmore::reading {
namespace {

using model::Form;

struct LongForm {
  Form form = Form::line;
  std::vector<WrittenWord> words;
  char32_t root_sign = 0;
};

class LongFormMatcher {
 public:
  explicit LongFormMatcher(TokenStream& tokens) : tokens_(tokens) {}

  LongForm run() && {
    for (const char32_t sign : {U'√', U'∛'}) {
      if (long_form_.root_sign == 0 && tokens_.take_sign(sign)) long_form_.root_sign = sign;
    }
    if (!word()) return {};
    bool matched = false;
    if (tokens_.take_keyword("gives")) {
      if (tokens_.take_keyword("cube")) long_form_.root_sign = U'∛';
      tokens_.take_keyword("square");
      long_form_.form = Form::root;
      matched = tokens_.take_keyword("root") && word() && working();
    } else if (long_form_.root_sign != 0) {
      long_form_.form = Form::root;
      matched = tokens_.take_sign('=') && word() && working();
    } else if (tokens_.take_sign('/')) {
      long_form_.form = Form::division;
      matched = word() && tokens_.take_sign('=') && word() && working();
    } else if (tokens_.take_times()) {
      long_form_.form = Form::multiplication;
      matched = word() && tokens_.take_sign('=') && word() && partial_products();
    }
    return matched && at_end_of_statement() ? std::move(long_form_) : LongForm();
  }

 private:
  [[nodiscard]] bool at_end_of_statement() const {
    const Token& next = tokens_.peek();
    return next.kind >= TokenKind::line_end || next.sign == ';' || next.sign == ',' ||
           next.sign == '&' || next.sign == '.' || tokens_.is_keyword("and");
  }

  bool word() {
    if (tokens_.peek().kind != TokenKind::word) return false;
    const Glyphs glyphs = tokens_.take_word();
    long_form_.words.push_back(written(glyphs));
    return !has_sign(glyphs, U"._");
  }

  // The sign that starts the next row may come after a semicolon or a line end.
  bool next_row(char32_t sign) {
    const std::size_t start = tokens_.position();
    if (!tokens_.take_sign(';')) tokens_.take_sign(',');
    tokens_.skip_line_ends();
    if (tokens_.take_sign(sign)) return true;
    tokens_.rewind(start);
    return false;
  }

  bool working() {
    const std::size_t before = long_form_.words.size();
    while (next_row('-')) {
      if (!word()) return false;
      if (!tokens_.take_sign('=')) break;
      if (!word()) return false;
    }
    // A lone "- P" with no difference is just the end of an ordinary equation.
    return long_form_.words.size() >= before + 2;
  }

  bool partial_products() {
    while (next_row('+')) {
      if (!word()) return false;
    }
    return long_form_.words.size() > 3 && tokens_.take_sign('=') && word();
  }

  TokenStream& tokens_;
  LongForm long_form_;
};

std::string name_of(Form form) {
  if (form == Form::root) return "a root with its working";
  return form == Form::division ? "a long division" : "a long multiplication";
}

Shapes fit(const LongForm& match, const Source& source, const Rules& rules) {
  if (match.form == Form::root) return fit_root(source, rules, match.words, match.root_sign);
  if (match.form == Form::division) return fit_division(source, rules, match.words);
  return fit_multiplication(source, rules, match.words);
}

}  // namespace

Shapes take_long_form(Passage& statements, Context& context) {
  if (context.rules.plain) return {};
  TokenStream tokens(context.source, statements);
  const LongForm match = LongFormMatcher(tokens).run();
  if (match.form == Form::line) return {};

  const bool also_arithmetic = match.form != Form::root || tokens.sign_at(0) != 0;
  const std::string name = name_of(match.form);
  try {
    Shapes shapes = fit(match, context.source, context.rules);
    if (also_arithmetic) {
      context.note(
          "Read as " + name + "; " + Message::option("plain") + " reads it as ordinary arithmetic.",
          model::NoteKind::reading, "plain");
    }
    if (tokens.is_keyword("and")) tokens.take();
    const Glyphs next = tokens.peek().glyphs;
    statements.erase(
        statements.begin(),
        next.empty() ? statements.end() : statements.begin() + (next.data() - statements.data()));
    return shapes;
  } catch (const InputError& misfit) {
    if (!also_arithmetic) throw;
    context.note("Read as ordinary arithmetic, not as " + name + ", because " + misfit.what() +
                 ".");
    return {};
  }
}

}  // namespace sendmore::reading

#include "reading/english/questions.hpp"

#include <algorithm>
#include <array>

#include "reading/english/patterns.hpp"
#include "reading/statements/rewriter.hpp"

namespace sendmore::reading {
namespace {

using Asks = model::Question::Kind;

struct QuestionForm {
  std::string_view pattern;
  Asks kind;
};

// "value of" and the like have gone into the values, and "what is" has become "find".
constexpr auto question_forms = std::to_array<QuestionForm>({
    {"find the sum of all? the? possible $ !", Asks::value_total},
    {"find the sum of all the? $ !", Asks::value_total},
    {"find the? number of different? possible? $ !", Asks::value_count},
    {"how many different? possible? $ is? there? possible? !", Asks::value_count},
    {"how many different? possible? values|digits is? there? possible? may|does|for $ "
     "take|have|is? !",
     Asks::value_count},
    {"how many different? possible? solutions|ways|answers", Asks::solution_count},
    {"find the? total? number of different? possible? solutions", Asks::solution_count},
    {"find the? largest possible? $ !", Asks::maximum},
    {"find the? largest possible? value|digit|number that? $ may is|take|have !", Asks::maximum},
    {"^ the? largest possible? $ is blank? !", Asks::maximum},
    {"how large|big may $ is !", Asks::maximum},
    {"make $ as large|big as possible", Asks::maximum},
    {"$ is as large|big as possible", Asks::maximum},
    {"find the? smallest|least possible? $ !", Asks::minimum},
    {"find the? smallest|least possible? value|digit|number that? $ may is|take|have !",
     Asks::minimum},
    {"^ the? smallest|least possible? $ is blank? !", Asks::minimum},
    {"how small may $ is !", Asks::minimum},
    {"make $ as small as possible", Asks::minimum},
    {"$ is as small as possible", Asks::minimum},
    {"find all? the? only? possible? $$ !", Asks::values},
    {"find $$ from|for|using|that", Asks::values},
    {"what|which digit|digits|number|numbers|value|values? does|do|must|may|will|should|would $$ "
     "is|equal|have|take !",
     Asks::values},
    {"what|which digit|digits|number|numbers|value|values is represented? by? $$ !", Asks::values},
    {"what|which digit|number must|should|will|may? replace|replaces $ !", Asks::values},
    {"what|which digit|number must|should|will|may? go|goes|come|comes in the? place of $ !",
     Asks::values},
    {"which of the following is|may is? $ !", Asks::values},
    {"^ $ is what|which digit|number? !", Asks::values},
    {"what|which digit|number goes|belongs in $ !", Asks::values},
    {"^ $$ is blank? ,? respectively? !", Asks::values},
});

// The space for an answer is an underscore, or up to four marks such as "????".
bool is_answer_space(const Token& token) {
  return token.sign == '_' || (token.is_word() && token.glyphs.size() <= 4 &&
                               std::ranges::all_of(token.glyphs, [](const Glyph& glyph) {
                                 return is_blank(glyph) && (glyph.code == '?' || glyph.code == '_');
                               }));
}

bool ends_statement(const Token& token) {
  return token.kind == TokenKind::end || token.is_one_of(U";,&") || token.is_among("and");
}

// The statement runs from `first` to `end`, with only blanks after the sign at `equals`.
bool is_open_equation(const Rewriter& tokens, std::size_t first, std::size_t equals,
                      std::size_t end) {
  if (equals == first || !ends_statement(tokens[end]) ||
      (tokens[end].is_word() && end == equals + 1))
    return false;
  const Glyphs expression = tokens.span(first, equals);
  // The rows of a long division or root may be blanks: "AB / C = ?; - D = ?".
  const bool working = tokens[first].sign == '-' || tokens[end + 1].sign == '-';
  // Beside words, "= ???" is a number of three digits.
  bool long_words = false;
  for (std::size_t at = first; at < equals; ++at)
    long_words |= tokens[at].glyphs.size() > 1 && has(tokens[at].glyphs, GlyphKind::letter);
  const bool number = long_words && tokens[equals + 1].glyphs.size() > 1 &&
                      tokens[equals + 1].glyphs[0].code == '?';
  return !working && !number && has(expression, GlyphKind::letter) &&
         !has(expression, GlyphKind::blank);
}

}  // namespace

std::vector<AskedQuestion> read_questions(Atoms& atoms) {
  std::vector<AskedQuestion> questions;
  for (std::size_t at = 0; at < atoms.size(); ++at) {
    for (const QuestionForm& form : question_forms) {
      const auto found = match_at(atoms, at, form.pattern);
      if (!found) continue;
      const Atoms values = found->captures.empty() ? Atoms() : found->captures[0];
      // "Find one solution" asks for no value, and "A is: 5" is no question.
      const bool unfinished = form.pattern.starts_with('^') && found->end + 1 < atoms.size();
      if (unfinished || std::ranges::any_of(values, &Atom::is_number)) continue;
      mark_used(atoms, *found);
      if (values.empty()) questions.push_back({form.kind, {}});
      for (const Atom& value : values) questions.push_back({form.kind, value.value});
    }
  }
  return questions;
}

std::vector<OpenEquation> take_open_equations(Passage& statements) {
  std::vector<OpenEquation> equations;
  Rewriter tokens(statements);
  int depth = 0;
  std::size_t taken_and = 0;
  bool compares = false;
  for (std::size_t first = 0, at = 0; at < tokens.size(); ++at) {
    depth += tokens[at].sign == '(' ? 1 : 0;
    depth -= tokens[at].sign == ')' ? 1 : 0;
    if (depth == 0 && at > first && ends_statement(tokens[at]) &&
        !tokens[at - 1].is_one_of(U"+-*/=")) {
      first = at + 1;
      compares = false;
    }
    std::size_t end = at + 1;
    while (tokens[at].sign == '=' && is_answer_space(tokens[end])) ++end;
    if (tokens[at].sign == '=' && !compares && is_open_equation(tokens, first, at, end)) {
      equations.push_back({copy_of(tokens.span(first, at)), copy_of(tokens.span(first, end))});
      // One "and" goes with it, or the statements that remain would have two.
      const bool leads = tokens[end].is_among("and");
      tokens.replace(
          tokens.span(
              first -
                  (!leads && tokens[first - 1].is_among("and") && first - 1 != taken_and ? 1 : 0),
              end + (leads ? 1 : 0)),
          U"");
      taken_and = end;
    }
    compares |= tokens[at].is_one_of(comparison_signs);
  }
  tokens.finish();
  return equations;
}

}  // namespace sendmore::reading

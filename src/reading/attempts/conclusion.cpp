#include "reading/attempts/conclusion.hpp"

#include <set>

#include "core/model/spelling.hpp"
#include "core/text/unicode.hpp"
#include "reading/attempts/answer_items.hpp"
#include "reading/passage.hpp"

namespace sendmore::reading {
namespace {

// It has no spaces. It is empty unless the puzzle asks for one value that is written in numerals.
std::string asked_expression(const model::Puzzle& puzzle) {
  if (puzzle.questions.size() != 1 || puzzle.rules.base > 10) return "";
  const model::Question& question = puzzle.questions[0];
  if (question.kind > model::Question::Kind::minimum || !question.frame.empty()) return "";
  std::string asked = model::spell_expression(puzzle, question.expression.root);
  std::erase(asked, ' ');
  return asked;
}

bool is_word_among(const AnswerItem& item, std::string_view words) {
  return is_among(lowered(item.glyphs), words);
}

// It gives the place of the 17 in "A + B = 8 + 9 = 17", if the expression starts at `at`.
int value_after(const AnswerItems& items, std::string_view asked, int at) {
  if (asked.empty() || items.is_in_working(at - 1, model::none) ||
      is_word_among(items[at - 1], "if|suppose|try"))
    return model::none;
  for (; !asked.empty(); ++at) {
    const std::string spelling = items.key_of(items[at].spelling);
    if (items[at].ends_line() || !asked.starts_with(spelling)) return model::none;
    asked.remove_prefix(spelling.size());
  }
  if (!items[at].is_sign_in(U"=") && items[at].spelling != "is") return model::none;
  int value = model::none;
  for (; items[at + 1].is_number(); at += 2) {
    value = items[at].is_operator() ? model::none : at + 1;
    if (!items[at + 2].is_operator() && !items[at + 2].is_sign_in(U"=")) break;
  }
  if (value == model::none || items[value + 1].is_operator() || items[value + 1].spelling == "or")
    return model::none;
  items.refuse_fraction(value);
  return value;
}

// A label may also be a letter of the puzzle, as in "the tens digit (A) is 8". So it names a choice
// only in brackets or after "option", and only if little follows it.
bool may_be_label(const AnswerItems& items, int at) {
  if (items.size() == 1) return true;
  const bool is_closed = items[at + 1].is_sign_in(U")");
  const bool is_opened = is_closed && items[at - 1].is_sign_in(U"(");
  const int before = at - (is_opened ? 2 : 1);
  const int after = at + (is_closed ? 2 : 1);
  const bool is_set_off =
      is_opened || (is_closed && at == 0) || is_word_among(items[before], "option|choice");
  const bool ends = items[after].ends_line() || items[after].is_sign_in(U".,:!") ||
                    (is_closed && items[after].is_number()) ||
                    is_word_among(items[after + 1], "correct|right");
  return is_set_off && ends && !items.is_in_working(before, after) &&
         !is_word_among(items[before], "digit|letter|place|not");
}

int choice_at(const model::Puzzle& puzzle, const AnswerItems& items, int at) {
  if (items[at].is_number() || !may_be_label(items, at)) return model::none;
  const std::string label = text::in_small_letters(items[at].spelling);
  for (int choice = 0; choice < size_of(puzzle.choices); ++choice) {
    if (text::in_small_letters(puzzle.choices[choice].label) == label) return choice;
  }
  return model::none;
}

}  // namespace

Conclusion conclusion_in(const model::Puzzle& puzzle, std::string_view text) {
  if (puzzle.questions.empty() && puzzle.choices.empty()) return {};
  const AnswerItems items(text, puzzle.rules);
  const std::string asked = items.key_of(asked_expression(puzzle));
  Conclusion found;
  std::set<int> choices;
  int last_label = 0;
  for (int at = 0; at < items.size(); ++at) {
    if (const int choice = choice_at(puzzle, items, at); choice != model::none) {
      choices.insert(choice);
      last_label = at;
    }
    if (const int value = value_after(items, asked, at); value != model::none)
      found.number = items[value].spelling;
  }
  if (choices.size() != 1) return found;
  found.choice = *choices.begin();
  // The choice's value may be copied after its label: "(b) 17".
  const AnswerItem& copied = items[last_label + 2];
  if (!asked.empty() && copied.is_number() && items[last_label + 3].ends_line())
    found.number = copied.spelling;
  return found;
}

}  // namespace sendmore::reading

#include "showing/answers.hpp"

#include "core/key_order.hpp"
#include "core/model/operators/operators.hpp"
#include "core/model/spelling.hpp"
#include "showing/phrases.hpp"

namespace sendmore::showing {
namespace {

using solving::Fit;
using Asked = model::Question::Kind;

// "TEASER = 809205 (the answer is unique)"
std::string values_line(const std::string& expression, Asked kind, const solving::Answer& answer,
                        bool complete, std::size_t most_values) {
  const std::vector<std::string>& values = answer.values;
  if (values.empty()) return expression + (complete ? " has no value" : " has no value so far");
  std::string text = expression + " = ";
  for (std::size_t i = 0; i < std::min(values.size(), most_values); ++i)
    text += (i == 0 ? "" : ", ") + values[i];
  if (values.size() > most_values) text += ", …";
  if (kind != Asked::values) {
    return text + (kind == Asked::maximum ? " (the maximum" : " (the minimum") +
           (complete ? ", in " + describe_count(answer.solutions, true) : " so far") + ")";
  }
  if (!complete) return text + " (so far)";
  return text + (values.size() == 1 ? " (the answer is unique)"
                                    : " (" + with_commas(values.size()) + " different answers)");
}

// It is empty if the question asks for no count or total.
std::string summary_name(const std::string& expression, Asked kind) {
  switch (kind) {
    case Asked::value_count: return "The number of values of " + expression;
    case Asked::value_total: return "The sum of the values of " + expression;
    case Asked::solution_count: return "The number of solutions";
    default: return {};
  }
}

// "(a), (b) and (d)"
std::string listed_labels(const std::vector<std::string>& labels) {
  std::string text;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (i > 0) text += i + 1 == labels.size() ? " and " : ", ";
    text += "(" + labels[i] + ")";
  }
  return text;
}

std::string choice_line(const model::Puzzle& puzzle, const solving::Answers& answers) {
  if (!answers.complete) return "Which choice fits is not known (incomplete).";
  if (answers.fits[0] == Fit::unknown) return "The choices match no question, so none is chosen.";
  const std::vector<std::string> fitting = labels_with(Fit::yes, puzzle, answers);
  if (fitting.size() == 1) return "Choice " + listed_labels(fitting) + " fits.";
  if (!fitting.empty()) return "Several choices fit: " + listed_labels(fitting) + ".";
  const std::vector<std::string> possible = labels_with(Fit::possible, puzzle, answers);
  if (possible.empty()) return "No choice fits.";
  return "No choice is certain, but " + listed_labels(possible) +
         (possible.size() == 1 ? " is possible." : " are possible.");
}

}  // namespace

std::string asked_expression(const model::Puzzle& puzzle, const model::Question& question) {
  if (question.kind == Asked::solution_count) return {};
  if (question.frame.empty()) return spell_expression(puzzle, question.expression.root);
  std::vector<int> items;
  find_operands(puzzle, question.expression.root, model::none, items);
  std::string text = question.frame[0];
  for (std::size_t i = 0; i < items.size(); ++i) {
    const std::string item = spell_expression(puzzle, items[i]);
    text += (question.is_template ? "{" + item + "}" : item) + question.frame[i + 1];
  }
  return text;
}

std::string describe_question(const model::Puzzle& puzzle, const model::Question& question) {
  const std::string expression = asked_expression(puzzle, question);
  switch (question.kind) {
    case Asked::values: return "What is " + expression + "?";
    case Asked::maximum: return "What is the largest possible value of " + expression + "?";
    case Asked::minimum: return "What is the smallest possible value of " + expression + "?";
    case Asked::value_count: return "How many values can " + expression + " take?";
    case Asked::value_total: return "What is the sum of all the values of " + expression + "?";
    case Asked::solution_count: break;
  }
  return "How many solutions are there?";
}

std::vector<std::string> question_lines(const model::Puzzle& puzzle) {
  std::vector<std::string> lines;
  lines.reserve(puzzle.questions.size() + 1);
  for (const model::Question& question : puzzle.questions)
    lines.push_back(describe_question(puzzle, question));
  std::string choices;
  for (const model::Choice& choice : puzzle.choices)
    choices += (choices.empty() ? "(" : "   (") + choice.label + ") " + choice.text;
  if (!choices.empty()) lines.push_back(choices);
  return lines;
}

std::vector<std::string> answer_lines(const model::Puzzle& puzzle, const solving::Answers& answers,
                                      bool solvable, std::size_t most_values) {
  std::vector<std::string> lines;
  for (std::size_t i = 0; i < answers.to_questions.size(); ++i) {
    const solving::Answer& answer = answers.to_questions[i];
    if (!solvable && answer.values.empty()) continue;
    const model::Question& question = puzzle.questions[i];
    const std::string expression = asked_expression(puzzle, question);
    const std::string summary = summary_name(expression, question.kind);
    if (summary.empty()) {
      lines.push_back(
          values_line(expression, question.kind, answer, answers.complete, most_values));
    } else {
      lines.push_back(summary + " is " +
                      (answer.values.empty() ? "not known (incomplete)" : answer.values[0]));
    }
  }
  if (!answers.fits.empty()) lines.push_back(choice_line(puzzle, answers));
  return lines;
}

std::vector<std::string> labels_with(Fit fit, const model::Puzzle& puzzle,
                                     const solving::Answers& answers) {
  std::vector<std::string> labels;
  for (std::size_t i = 0; i < answers.fits.size(); ++i) {
    if (answers.fits[i] == fit) labels.push_back(puzzle.choices[i].label);
  }
  return labels;
}

std::string_view key_order_of(const model::Puzzle& puzzle) {
  if (puzzle.key_order.empty()) return {};
  for (const std::string_view order : key_orders) {
    if (digits_in_key_order(puzzle.rules.base, order) == puzzle.key_order) return order;
  }
  return {};
}

std::string describe_key(const model::Puzzle& puzzle, AssignmentView digits,
                         std::string_view order) {
  return "Key " + std::string(order) + ": " + keyword(puzzle, digits, order);
}

}  // namespace sendmore::showing

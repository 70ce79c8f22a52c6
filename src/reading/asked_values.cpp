#include "reading/asked_values.hpp"

#include "core/limits.hpp"
#include "core/text/source.hpp"
#include "reading/read.hpp"
#include "sendmore/error.hpp"

namespace sendmore::reading {
namespace {

void add_item(model::Puzzle& puzzle, std::string_view typed, model::Question& question) {
  if (size_of(question.frame) > limits::questions)
    throw InputError("it asks for more than the limit of 40 values");
  const model::Expression item = add_expression(puzzle, typed);
  if (question.frame.size() == 1) {
    question.expression = item;
  } else {
    puzzle.nodes.push_back(
        {.op = model::Op::list, .left = question.expression.root, .right = item.root});
    question.expression.root = size_of(puzzle.nodes) - 1;
  }
  question.frame.emplace_back();
}

// This gives the place of the first of the signs that is outside all brackets, or else the end.
std::size_t outside_brackets(std::string_view text, std::string_view signs) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (depth == 0 && signs.find(text[at]) != std::string_view::npos) return at;
    if (std::string_view("([{").find(text[at]) != std::string_view::npos) ++depth;
    if (std::string_view(")]}").find(text[at]) != std::string_view::npos) --depth;
  }
  return text.size();
}

model::Question add_list(model::Puzzle& puzzle, std::string_view typed) {
  model::Question question{.frame = {"("}};
  while (true) {
    const std::size_t comma = outside_brackets(typed, ",");
    add_item(puzzle, typed.substr(0, comma), question);
    question.frame.back() = comma == typed.size() ? ")" : ", ";
    if (comma == typed.size()) break;
    typed.remove_prefix(comma + 1);
  }
  if (question.frame.size() == 2) question.frame.clear();
  return question;
}

model::Question add_template(model::Puzzle& puzzle, std::string_view typed) {
  // This refuses what is not text, since the frame is printed as it was typed.
  const text::Source checked(typed, puzzle.rules);
  model::Question question{.frame = {""}, .is_template = true};
  for (std::size_t open = typed.find('{'); open != std::string_view::npos; open = typed.find('{')) {
    question.frame.back() = typed.substr(0, open);
    typed.remove_prefix(open + 1);
    const std::size_t close = outside_brackets(typed, "}");
    if (close == typed.size()) throw InputError("a '{' has no '}'");
    add_item(puzzle, typed.substr(0, close), question);
    typed.remove_prefix(close + 1);
  }
  question.frame.back() = typed;
  return question;
}

}  // namespace

// Braces are brackets too, so a text is a template only if it is no expression.
model::Question add_asked_values(model::Puzzle& puzzle, std::string_view typed) {
  if (typed.find('{') == std::string_view::npos) return add_list(puzzle, typed);

  try {
    model::Puzzle extended = puzzle;
    const model::Question question{.expression = add_expression(extended, typed)};
    puzzle = std::move(extended);
    return question;
  } catch (const InputError&) {
    return add_template(puzzle, typed);
  }
}

}  // namespace sendmore::reading

#include "engine/puzzles.hpp"

#include "reading/asked_values.hpp"
#include "reading/attempts/attempt.hpp"
#include "reading/message.hpp"
#include "reading/read.hpp"
#include "solving/readings.hpp"

namespace sendmore::engine {

model::Puzzle load_puzzle(std::string_view typed, const Rules& rules, const Budget& budget) {
  return solving::choose_reading(reading::read(typed, rules), budget);
}

Puzzle read_puzzle(std::string_view typed, const Rules& rules, const Budget& budget) {
  return PuzzleAccess::from(load_puzzle(typed, rules, budget));
}

Puzzle asking(const Puzzle& puzzle, const Question& question) {
  using Kind = model::Question::Kind;
  if (question.empty()) return puzzle;
  model::Puzzle asked = model_of(puzzle);
  if (!std::exchange(asked.questions, {}).empty()) {
    asked.notes.push_back({model::NoteKind::skipped,
                           "The question in the text was set aside for the one in the options."});
    asked.choices.clear();
  }
  const auto add = [&](Kind kind, const std::string& typed, const std::string& verb) {
    if (typed.empty()) return;
    if (!asked.questions.empty()) {
      throw InputError("ask for only one of " + Message::option("answer") + ", " +
                       Message::option("maximize") + " and " + Message::option("minimize"));
    }
    try {
      model::Question read = kind == Kind::values
                                 ? reading::add_asked_values(asked, typed)
                                 : model::Question{kind, reading::add_expression(asked, typed)};
      asked.questions.push_back(std::move(read));
    } catch (const InputError& error) {
      throw about("the expression to " + verb, error);
    }
  };
  add(Kind::values, question.answer, "answer");
  add(Kind::maximum, question.maximize, "maximize");
  add(Kind::minimum, question.minimize, "minimize");
  return PuzzleAccess::from(std::move(asked));
}

Puzzle with_message(const Puzzle& puzzle, const std::string& digits) {
  if (digits.empty()) return puzzle;
  model::Puzzle with = model_of(puzzle);
  with.message = reading::message_digits(digits);
  const auto is_past_base = [&](char digit) {
    return digit > digit_character(with.rules.base - 1);
  };
  if (with.message.empty() || std::ranges::any_of(with.message, is_past_base))
    throw InputError(Message::option("phrase") +
                     ": expected a message in digits, such as 9567 1085");
  return PuzzleAccess::from(std::move(with));
}

reading::Answer answer_in(const Puzzle& puzzle, const Attempt& attempt) {
  if (!attempt.entries.empty()) return {entries_of(puzzle, attempt)};
  try {
    return reading::read_answer(model_of(puzzle), attempt.text);
  } catch (const InputError& error) {
    throw about("the attempt", error);
  }
}

std::vector<reading::Entry> entries_of(const Puzzle& puzzle, const Attempt& attempt) try {
  const model::Puzzle& model = model_of(puzzle);
  if (attempt.entries.empty()) return reading::read_attempt(model, attempt.text);
  std::vector<reading::Entry> entries;
  for (const auto [symbol, digit] : attempt.entries) {
    if (symbol >= size_of(model.symbols) || digit >= model.rules.base)
      throw InputError("the digits filled in do not belong to this puzzle");
    entries.push_back({symbol, digit});
  }
  return entries;
} catch (const InputError& error) {
  throw about("the attempt", error);
}

InputError about(const Message& what, const InputError& error) {
  return InputError("in " + what + ": " + error.message(), 0, 0, error.excerpt());
}

}  // namespace sendmore::engine

#include "solving/rule_notes.hpp"

#include "core/model/own_parts.hpp"
#include "core/model/spelling.hpp"
#include "sendmore/error.hpp"
#include "solving/first_solutions.hpp"
#include "solving/solver.hpp"

namespace sendmore::solving {
namespace {

// Each other rule gets this much. Work, unlike time, gives the same notes on every machine.
constexpr std::uint64_t work_for_a_rule = 5'000'000;
// Planning a search is not counted as work, and takes long for a huge puzzle.
constexpr int most_places_for_rule_notes = 1000;

// These two give nothing if that would be the same puzzle.
std::optional<model::Puzzle> with_repeated_digits(const model::Puzzle& puzzle) {
  if (puzzle.rules.repeat_digits || puzzle.letter_count() < 2) return std::nullopt;
  model::Puzzle relaxed = puzzle;
  relaxed.rules.repeat_digits = true;
  return relaxed;
}

std::optional<model::Puzzle> with_leading_zeros(const model::Puzzle& puzzle) {
  const DigitSet allowed = puzzle.allowed_digits();
  if (puzzle.rules.leading_zeros || !allowed.has(0)) return std::nullopt;
  std::vector<bool> leads(puzzle.symbols.size());
  std::vector<bool> alone(puzzle.symbols.size());
  const int words = own_word_count(puzzle);
  for (int word = 0; word < words; ++word) {
    const auto cells = puzzle.cells_of(word);
    if (cells[0].is_symbol()) (cells.size() == 1 ? alone : leads)[cells[0].symbol()] = true;
  }
  model::Puzzle relaxed = puzzle;
  relaxed.rules.leading_zeros = true;
  for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol) {
    if (leads[symbol] && (puzzle.rules.lone_zero || !alone[symbol]) &&
        puzzle.domains[symbol] == allowed - DigitSet::of(0))
      relaxed.domains[symbol] = allowed;
  }
  if (relaxed.domains == puzzle.domains) return std::nullopt;
  return relaxed;
}

// Such a puzzle comes from a schoolbook, where letters often only mark the missing digits.
bool is_mostly_written_digits(const model::Puzzle& puzzle) {
  int surplus_of_digits = 0;
  for (const int word : printed_words(puzzle)) {
    for (const model::Cell cell : puzzle.cells_of(word))
      surplus_of_digits += cell.is_symbol() ? -1 : 1;
  }
  return surplus_of_digits > 0;
}

std::string listed_values(const std::vector<std::string>& values) {
  constexpr std::size_t most_listed = 10;
  if (values.empty()) return "none";
  if (values.size() > most_listed) return "one of " + std::to_string(values.size()) + " values";
  std::string text;
  for (const std::string& value : values) text += (text.empty() ? "" : " or ") + value;
  return text;
}

Message opening_on_repeats() {
  return "With repeated digits (" + Message::option("repeat_digits") + ") there would be ";
}

// The message is empty if repeated digits change nothing, or take too long to count.
Message describe_effect_of_repeats(const model::Puzzle& relaxed, const Count& count,
                                   const Answers& answers, const Budget& budget) {
  const Solver other(relaxed, {.limit = 0,
                               .budget = budget,
                               .answer = !answers.to_questions.empty(),
                               .most_work = work_for_a_rule});
  // Repeats only add solutions, so the same count means the same answers.
  if (!other.complete() || other.count() == count) return {};
  std::string text = other.count().to_string() +
                     (other.count() == 1 ? " solution, not " : " solutions, not ") +
                     count.to_string();
  for (std::size_t i = 0; i < answers.to_questions.size(); ++i) {
    const model::Question& question = relaxed.questions[i];
    const std::vector<std::string>& now = answers.to_questions[i].values;
    const std::vector<std::string>& then = other.answers().to_questions[i].values;
    if (question.kind == model::Question::Kind::solution_count) continue;
    text += ", and the answer";
    if (relaxed.questions.size() > 1)
      text += " for " + spell_expression(relaxed, question.expression.root);
    text += (then == now ? " would still be " : " would be ") + listed_values(then);
    if (then != now && !now.empty()) text += ", not " + listed_values(now);
  }
  return opening_on_repeats() + text + ".";
}

std::vector<model::Note> try_other_rules(const model::Puzzle& puzzle, const Count& count,
                                         const Answers& answers, const Budget& budget) {
  std::vector<model::Note> notes;
  const auto add = [&](std::string_view concerns, Message message) {
    if (!message.parts().empty())
      notes.push_back({model::NoteKind::rule, std::move(message), concerns});
  };
  const auto solvable = [&](const std::optional<model::Puzzle>& relaxed) {
    return relaxed && !first_solutions(*relaxed, 1, budget, 1, work_for_a_rule).found.empty();
  };
  const bool written = is_mostly_written_digits(puzzle);
  if (!written && count != 0) return notes;
  const std::optional<model::Puzzle> repeating = with_repeated_digits(puzzle);
  if (repeating && written)
    add("repeat_digits", describe_effect_of_repeats(*repeating, count, answers, budget));
  if (count != 0) return notes;

  if (notes.empty() && solvable(repeating))
    add("repeat_digits", opening_on_repeats() + "a solution.");
  if (solvable(with_leading_zeros(puzzle)))
    add("leading_zeros",
        "With leading zeros (" + Message::option("leading_zeros") + ") there would be a solution.");
  if (notes.empty() && repeating && solvable(with_leading_zeros(*repeating))) {
    add("repeat_digits", "With both repeated digits and leading zeros (" +
                             Message::option("repeat_digits") + " and " +
                             Message::option("leading_zeros") + ") there would be a solution.");
  }
  return notes;
}

}  // namespace

std::vector<model::Note> find_rule_notes(const model::Puzzle& puzzle, const Count& count,
                                         const Answers& answers, const Budget& budget) {
  if (own_cell_count(puzzle) > most_places_for_rule_notes || budget.spent()) return {};
  try {
    return try_other_rules(puzzle, count, answers, budget);
  } catch (const InputError&) {
    return {};  // Another rule led to a number past the size limit, which is no fault of the text.
  }
}

}  // namespace sendmore::solving

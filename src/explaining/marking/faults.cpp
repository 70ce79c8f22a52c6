#include "explaining/marking/faults.hpp"

#include "core/evaluator/evaluator.hpp"
#include "core/model/own_parts.hpp"
#include "core/model/spelling.hpp"
#include "explaining/marking/column_fault.hpp"
#include "explaining/setup/names.hpp"
#include "sendmore/error.hpp"

namespace sendmore::marking {
namespace {

using explaining::symbol_name;
using model::none;
using model::Puzzle;
using model::Relation;
using reading::Entry;

std::string zero_fault(const Puzzle& puzzle, int symbol) {
  const int words = own_word_count(puzzle);
  for (int word = 0; word < words && !puzzle.rules.leading_zeros; ++word) {
    const auto cells = puzzle.cells_of(word);
    if (cells.size() > 1 && cells[0] == model::Cell::of_symbol(symbol))
      return "A number may not start with 0, but " + model::spell_word(puzzle, word) + " does";
  }
  return "A number of one digit may not be 0";
}

// Empty if the entry is allowed.
std::string digit_fault(const Puzzle& puzzle, Entry entry) {
  if (puzzle.domains[entry.symbol].has(entry.digit)) return {};
  const std::string rule = puzzle.allowed_digits().has(entry.digit)
                               ? zero_fault(puzzle, entry.symbol)
                               : "The digit " + std::to_string(entry.digit) + " is not allowed";
  return rule + ": " + entry_name(puzzle, entry) + ".";
}

// Empty if the two can stand together.
std::string clash(const Puzzle& puzzle, Entry earlier, Entry entry) {
  const auto name = [&](Entry which) { return symbol_name(puzzle, which.symbol); };
  if (earlier.symbol == entry.symbol) {
    if (earlier.digit == entry.digit) return {};
    return "Two digits are given for " + name(entry) + ": " + std::to_string(earlier.digit) +
           " and " + std::to_string(entry.digit) + ".";
  }
  if (earlier.digit != entry.digit || !puzzle.must_differ(earlier.symbol, entry.symbol)) return {};
  const bool mixed = puzzle.symbols[earlier.symbol].blank != puzzle.symbols[entry.symbol].blank;
  return (mixed ? "A blank may not equal a letter, but " : "Two letters share a digit: ") +
         name(earlier) + " and " + name(entry) + " are both " + std::to_string(entry.digit) + ".";
}

std::optional<Judgement> entry_fault(const Puzzle& puzzle, std::span<const Entry> attempt) {
  for (int index = 0; index < size_of(attempt); ++index) {
    std::string reason;
    for (int earlier = 0; earlier < index && reason.empty(); ++earlier)
      reason = clash(puzzle, attempt[earlier], attempt[index]);
    if (reason.empty()) reason = digit_fault(puzzle, attempt[index]);
    if (!reason.empty()) return Judgement{Outcome::wrong, reason, index};
  }
  return std::nullopt;
}

std::string value_name(const Puzzle& puzzle, model::Expression side, AssignmentView digits) {
  try {
    return evaluator::value_of(puzzle, side, digits).value_or("undefined");
  } catch (const InputError&) {
    return "too large to write out";  // Its size alone settled the comparison.
  }
}

std::string false_statement(const Puzzle& puzzle, const Relation& relation, AssignmentView digits) {
  std::string text = model::spell_relation(puzzle, relation) + " becomes " +
                     model::spell_relation(with_digits_shown(puzzle, digits), relation) +
                     ", which is false";
  const auto is_word = [&](int node) {
    return node == none || puzzle.nodes[node].op == model::Op::word;
  };
  if (relation.test == model::Test::holds || (is_word(relation.left) && is_word(relation.right)))
    return text + ".";
  text += ": the left side is " + value_name(puzzle, relation.left_side(), digits);
  if (relation.right == none) return text + ".";
  return text + " and the right side is " + value_name(puzzle, relation.right_side(), digits) + ".";
}

std::optional<Judgement> relation_fault(const Puzzle& puzzle, const Relation& relation,
                                        std::span<const Entry> attempt, const Filling& filling) {
  const std::vector<int> symbols = symbols_of(puzzle, relation);
  const bool filled =
      std::ranges::all_of(symbols, [&](int symbol) -> bool { return filling.given[symbol]; });
  if (filled && evaluator::holds(puzzle, relation, filling.digits)) return std::nullopt;
  std::string reason = column_fault(puzzle, relation, filling);
  if (reason.empty() && filled) reason = false_statement(puzzle, relation, filling.digits);
  if (reason.empty()) return std::nullopt;
  if (relation.row != none)
    reason = "There is a mistake in " + explaining::row_name(puzzle.layout, relation.row) + ". " +
             reason;
  int culprit = none;
  if (filled && symbols.size() == 1) {
    culprit =
        static_cast<int>(std::ranges::find(attempt, symbols[0], &Entry::symbol) - attempt.begin());
  }
  return Judgement{Outcome::wrong, reason, culprit};
}

}  // namespace

std::string entry_name(const Puzzle& puzzle, Entry entry) {
  const std::string name = symbol_name(puzzle, entry.symbol);
  const std::string digit = std::to_string(entry.digit);
  return puzzle.symbols[entry.symbol].blank ? digit + " as " + name : name + " = " + digit;
}

Filling fill_in(const Puzzle& puzzle, std::span<const Entry> attempt) {
  Filling filling{Assignment(puzzle.symbols.size()), std::vector<bool>(puzzle.symbols.size())};
  for (const Entry entry : attempt) {
    filling.digits[entry.symbol] = static_cast<Digit>(entry.digit);
    filling.given[entry.symbol] = true;
  }
  return filling;
}

std::optional<Judgement> find_fault(const Puzzle& puzzle, std::span<const Entry> attempt) {
  if (auto fault = entry_fault(puzzle, attempt)) return fault;
  const Filling filling = fill_in(puzzle, attempt);
  // A row of working places a mistake better than the headline does.
  for (const bool working : {true, false}) {
    for (const Relation& relation : puzzle.relations) {
      if ((relation.row != none) != working) continue;
      if (auto fault = relation_fault(puzzle, relation, attempt, filling)) return fault;
    }
  }
  return std::nullopt;
}

}  // namespace sendmore::marking

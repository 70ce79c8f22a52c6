#include "explaining/marking/names.hpp"

#include "core/model/spelling.hpp"

namespace sendmore::marking {

using model::Role;

std::string digit_name(int digit) { return {digit_character(digit)}; }

std::string row_name(const model::Layout& layout, int row) {
  const Role role = layout.rows[row].role;
  const bool root = layout.form == model::Form::root;
  const std::string number = std::to_string(
      std::ranges::count(std::span(layout.rows).first(row + 1), role, &model::Row::role));
  if (layout.form == model::Form::sum) return "row " + std::to_string(row + 1);
  switch (role) {
    case Role::multiplicand: return "the multiplicand";
    case Role::multiplier: return "the multiplier";
    case Role::partial: return "partial product " + number;
    case Role::dividend: return root ? "the radicand" : "the dividend";
    case Role::divisor: return "the divisor";
    case Role::quotient: return root ? "the root" : "the quotient";
    case Role::subtrahend:
    case Role::difference: return "step " + number;
    default: return "the total";
  }
}

std::string symbol_name(const model::Puzzle& puzzle, int symbol) {
  if (!puzzle.symbols[symbol].blank) return puzzle.symbols[symbol].name;
  for (int word = 0; word < size_of(puzzle.words); ++word) {
    const auto cells = puzzle.cells_of(word);
    const auto cell = std::ranges::find(cells, model::Cell::of_symbol(symbol));
    if (cell == cells.end()) continue;
    const auto& rows = puzzle.layout.rows;
    const auto row =
        static_cast<int>(std::ranges::find(rows, word, &model::Row::word) - rows.begin());
    return "the blank at place " + std::to_string(cell - cells.begin() + 1) + " of " +
           model::spell_word(puzzle, word) +
           (row < size_of(rows) ? " (" + row_name(puzzle.layout, row) + ")" : "");
  }
  return "a blank";
}

std::string entry_name(const model::Puzzle& puzzle, reading::Entry entry) {
  const std::string name = symbol_name(puzzle, entry.symbol);
  return puzzle.symbols[entry.symbol].blank ? digit_name(entry.digit) + " in " + name
                                            : name + " = " + digit_name(entry.digit);
}

}  // namespace sendmore::marking

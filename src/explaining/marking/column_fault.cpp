#include "explaining/marking/column_fault.hpp"

#include <array>

#include "core/model/spelling.hpp"
#include "explaining/marking/names.hpp"
#include "solving/lower/sum.hpp"

namespace sendmore::marking {
namespace {

using model::Cell;
using model::Op;
using model::Puzzle;

// A sum as it is worked on paper: digits that are added or taken away, over a total.
struct Sum {
  std::vector<lower::SumColumn> columns;
  int total = 0;  // A word.
};

std::optional<Sum> as_written_sum(const Puzzle& puzzle, const model::Relation& relation) {
  std::optional<lower::Sum> terms = lower::as_sum(puzzle, relation);
  if (!terms || terms->size() < 3) return std::nullopt;
  const bool on_right = puzzle.nodes[relation.right].op == Op::word;
  if (!on_right && puzzle.nodes[relation.left].op != Op::word) return std::nullopt;
  std::ranges::reverse(*terms);  // Into the order of reading.
  terms->erase(on_right ? terms->end() - 1 : terms->begin());
  for (lower::ScaledWord& term : *terms) term.factor *= on_right ? 1 : -1;

  Sum sum{lower::set_in_columns(puzzle.words, lower::with_shifts(*terms, puzzle.rules.base)),
          puzzle.nodes[on_right ? relation.right : relation.left].word};
  for (const lower::SumColumn& column : sum.columns) {
    if (std::ranges::any_of(column,
                            [](lower::PlacedCell cell) { return std::abs(cell.factor) != 1; }))
      return std::nullopt;
  }
  sum.columns.resize(std::max(size_of(sum.columns), puzzle.words[sum.total].length));
  return sum;
}

std::optional<Cell> cell_at(const Puzzle& puzzle, int word, int place) {
  const auto cells = puzzle.cells_of(word);
  if (place >= size_of(cells)) return std::nullopt;
  return cells[cells.size() - 1 - place];
}

std::string column_name(const Puzzle& puzzle, int place) {
  constexpr std::array names{"units", "tens", "hundreds", "thousands"};
  if (place == 0 || (puzzle.rules.base == 10 && place < size_of(names)))
    return std::string("The ") + names[place] + " column";
  return "Column " + std::to_string(place + 1) + " from the right";
}

struct Column {
  int value = 0;
  std::string working;  // "6 + 8 + 1 carried"

  void add(int amount, bool subtracted, const std::string& written) {
    value += subtracted ? -amount : amount;
    if (subtracted) working += working.empty() ? "0 - " : " - ";
    if (!subtracted && !working.empty()) working += " + ";
    working += written;
  }
};

// Nothing if one of its digits is not given. A borrow is a negative carry.
std::optional<Column> add_up(const Puzzle& puzzle, const lower::SumColumn& cells,
                             const Filling& filling, int carry) {
  Column column;
  for (const auto [index, term, factor] : cells) {
    const Cell cell = puzzle.cells[index];
    if (!filling.knows(cell)) return std::nullopt;
    const int digit = cell.digit_in(filling.digits);
    column.add(digit, factor < 0, digit_name(digit));
  }
  if (carry > 0) column.add(carry, false, spell_number(puzzle, carry) + " carried");
  if (carry < 0) column.add(-carry, true, spell_number(puzzle, -carry) + " lent");
  return column;
}

// "6 + 8 + 1 carried = 15, which ends in 5", "2 - 5 + 10 borrowed = 7"
std::string worked_out(const Puzzle& puzzle, Column column) {
  const int base = puzzle.rules.base;
  if (column.working.empty()) return "there is nothing in it and no carry";
  if (column.value < 0) {
    const int borrowed = -static_cast<int>(floor_div(column.value, base)) * base;
    column.add(borrowed, false, spell_number(puzzle, borrowed) + " borrowed");
  }
  return column.working + " = " + spell_number(puzzle, column.value) +
         (column.value < base ? "" : ", which ends in " + digit_name(column.value % base));
}

}  // namespace

std::string column_fault(const Puzzle& puzzle, const model::Relation& relation,
                         const Filling& filling) {
  const auto sum = as_written_sum(puzzle, relation);
  if (!sum) return {};
  const int width = size_of(sum->columns);
  const auto fault = [&](int place, const std::string& what) {
    const bool alone = puzzle.relations.size() == 1;
    return column_name(puzzle, place) +
           (alone ? "" : " of " + model::spell_relation(puzzle, relation)) +
           " does not add up: " + what + ".";
  };
  const std::string total = model::spell_word(puzzle, sum->total);

  for (int place = 0, carry = 0; place < width; ++place) {
    const auto column = add_up(puzzle, sum->columns[place], filling, carry);
    if (!column) break;
    const auto cell = cell_at(puzzle, sum->total, place);
    // With the total's digit open the carry is still known, but the person has not got this far.
    if (cell && !filling.knows(*cell)) break;
    const int written = cell ? cell->digit_in(filling.digits) : 0;
    const auto but = [&](const std::string& objection) {
      return fault(place, worked_out(puzzle, *column) + ", but " + objection);
    };
    if (floor_mod(column->value, puzzle.rules.base) != written)
      return but(total + " has " + (cell ? digit_name(written) : "no digit") + " there");
    carry = static_cast<int>(floor_div(column->value, puzzle.rules.base));
    if (place + 1 == width && carry > 0) return but(total + " has no place for the carry");
    if (place + 1 == width && carry < 0) return but("there is nothing left to borrow from");
  }
  return {};
}

}  // namespace sendmore::marking

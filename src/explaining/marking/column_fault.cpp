#include "explaining/marking/column_fault.hpp"

#include <array>

#include "core/model/spelling.hpp"
#include "explaining/setup/names.hpp"
#include "solving/lower/sum.hpp"

namespace sendmore::marking {
namespace {

using model::Cell;
using model::Op;
using model::Puzzle;

// This is a sum as it is worked on paper: digits that are added, multiplied or taken away, over a
// total.
struct Sum {
  std::vector<lower::SumColumn> columns;
  int total = 0;  // A word.
};

std::optional<Sum> as_written_sum(const Puzzle& puzzle, const model::Relation& relation,
                                  const Filling& filling) {
  std::optional<lower::Sum> terms = sum_with(puzzle, relation, filling);
  if (!terms || terms->size() < 2 ||
      (terms->size() == 2 && puzzle.nodes[relation.left].op == puzzle.nodes[relation.right].op))
    return std::nullopt;
  const bool on_right = puzzle.nodes[relation.right].op == Op::word;
  if (!on_right && puzzle.nodes[relation.left].op != Op::word) return std::nullopt;
  std::ranges::reverse(*terms);  // Into the order of reading.
  terms->erase(on_right ? terms->end() - 1 : terms->begin());
  for (lower::ScaledWord& term : *terms) term.factor *= on_right ? 1 : -1;

  Sum sum{lower::set_in_columns(puzzle.words, lower::with_shifts(*terms, puzzle.rules.base)),
          puzzle.nodes[on_right ? relation.right : relation.left].word};
  for (const lower::SumColumn& column : sum.columns) {
    if (std::ranges::any_of(column, [&](lower::PlacedCell cell) {
          return cell.factor < -1 || cell.factor >= puzzle.rules.base;
        }))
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
  const std::string name = explaining::place_name(puzzle.rules.base, place);
  return name.starts_with("column") ? explaining::capitalised(name) + " from the right"
                                    : "The " + name + " column";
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
    const auto times = static_cast<int>(std::abs(factor));
    column.add(digit * times, factor < 0,
               std::to_string(digit) + (times == 1 ? "" : " × " + std::to_string(times)));
  }
  if (carry > 0) column.add(carry, false, std::to_string(carry) + " carried");
  if (carry < 0) column.add(-carry, true, std::to_string(-carry) + " lent");
  return column;
}

// "6 + 8 + 1 carried = 15, which ends in 5", "2 - 5 + 10 borrowed = 7"
std::string worked_out(const Puzzle& puzzle, Column column) {
  const int base = puzzle.rules.base;
  if (column.working.empty()) return "there is nothing in it and no carry";
  if (column.value < 0) {
    const int borrowed = -static_cast<int>(floor_div(column.value, base)) * base;
    column.add(borrowed, false, std::to_string(borrowed) + " borrowed");
  }
  return column.working + " = " + std::to_string(column.value) +
         (column.value < base ? ""
                              : ", which ends in " + std::to_string(column.value % base) +
                                    (base == 10 ? "" : " in base " + std::to_string(base)));
}

}  // namespace

std::optional<lower::Sum> sum_with(const Puzzle& puzzle, const model::Relation& relation,
                                   const Filling& filling) {
  if (std::optional<lower::Sum> sum = lower::as_sum(puzzle, relation)) return sum;
  std::optional<Puzzle> written;
  for (int index = relation.first; index <= relation.last(); ++index) {
    const model::Node& node = puzzle.nodes[index];
    if (node.op != Op::word || puzzle.words[node.word].length != 1) continue;
    const int cell = puzzle.words[node.word].first;
    if (!puzzle.cells[cell].is_symbol() || !filling.knows(puzzle.cells[cell])) continue;
    if (!written) written = puzzle;
    written->cells[cell] = Cell::of_digit(puzzle.cells[cell].digit_in(filling.digits));
  }
  return written ? lower::as_sum(*written, relation) : std::nullopt;
}

std::string column_fault(const Puzzle& puzzle, const model::Relation& relation,
                         const Filling& filling) {
  const auto sum = as_written_sum(puzzle, relation, filling);
  if (!sum) return {};
  const int width = size_of(sum->columns);
  const auto fault = [&](int place, const std::string& what) {
    const bool alone = puzzle.relations.size() == 1 || relation.row != model::none;
    return column_name(puzzle, place) +
           (alone ? "" : " of " + model::spell_relation(puzzle, relation)) +
           " does not add up: " + what + ".";
  };
  const std::string total = explaining::run_name(puzzle, puzzle.words[sum->total]);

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
      return but(total + " has " + (cell ? std::to_string(written) : "no digit") + " there");
    carry = static_cast<int>(floor_div(column->value, puzzle.rules.base));
    if (place + 1 == width && carry > 0) return but(total + " has no place for the carry");
    if (place + 1 == width && carry < 0) return but("there is nothing left to borrow from");
  }
  return {};
}

}  // namespace sendmore::marking

#include "explaining/marking/marks.hpp"

#include <utility>

#include "core/evaluator/evaluator.hpp"
#include "core/model/equation_grid.hpp"
#include "explaining/marking/column_fault.hpp"

namespace sendmore::marking {
namespace {

void mark_digits(const model::Puzzle& puzzle, const Filling& filling, Marks& marks) {
  std::array<int, max_base> letters{};
  std::array<int, max_base> blanks{};
  for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol) {
    if (filling.given[symbol])
      ++(puzzle.symbols[symbol].blank ? blanks : letters)[filling.digits[symbol]];
  }
  for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol) {
    if (!filling.given[symbol]) continue;
    const int digit = filling.digits[symbol];
    if ((puzzle.distinct(symbol) && letters[digit] > 1) ||
        (puzzle.rules.blanks_differ && letters[digit] > 0 && blanks[digit] > 0))
      marks.shared.push_back(symbol);
    if (!puzzle.domains[symbol].has(digit))
      (puzzle.allowed_digits().has(digit) ? marks.zeros : marks.barred).push_back(symbol);
  }
}

// What one column of a sum adds up to, with any digit for a place that is still empty.
struct ColumnTotal {
  std::int64_t least = 0;
  std::int64_t most = 0;
};

ColumnTotal total_of(const model::Puzzle& puzzle, const lower::SumColumn& column,
                     const Filling& filling) {
  ColumnTotal total;
  for (const auto [index, term, factor] : column) {
    const model::Cell cell = puzzle.cells[index];
    const std::int64_t low = factor * (filling.knows(cell) ? cell.digit_in(filling.digits) : 0);
    const std::int64_t high = filling.knows(cell) ? low : factor * (puzzle.rules.base - 1);
    total.least += std::min(low, high);
    total.most += std::max(low, high);
  }
  return total;
}

// People fill columns in any order, so a full column is wrong only if no carry can mend it.
std::vector<CarryRange> mark_columns(const model::Puzzle& puzzle, const lower::Sum& sum,
                                     const Filling& filling, Marks& marks) {
  const int base = puzzle.rules.base;
  const std::vector<lower::SumColumn> columns =
      lower::set_in_columns(puzzle.words, lower::with_shifts(sum, puzzle.rules.base));
  std::vector<CarryRange> carries;
  CarryRange in;
  CarryRange widest;  // The column before could carry this, whatever its digits.
  bool before_is_full = true;
  const Filling nothing = fill_in(puzzle, {});
  for (const lower::SumColumn& column : columns) {
    const ColumnTotal total = total_of(puzzle, column, filling);
    const std::int64_t least = total.least + in.least;
    const std::int64_t most = total.most + in.most;
    CarryRange out{ceil_div(least, base), floor_div(most, base)};
    const bool last = &column == &columns.back();
    const bool fails = out.least > out.most || (last && (out.least > 0 || out.most < 0));
    if (fails && total.least == total.most) {
      marks.false_arithmetic = true;
      const std::int64_t needed =
          last ? -total.least : (base * ceil_div(total.least + widest.least, base)) - total.least;
      const bool is_right_in_itself =
          !before_is_full && needed >= widest.least && needed <= widest.most;
      marks.lacks_a_carry |= is_right_in_itself;
      for (const lower::PlacedCell cell : column) {
        if (!is_right_in_itself) marks.wrong_cells.push_back(cell.index);
      }
    }
    before_is_full = total.least == total.most;
    const ColumnTotal any = total_of(puzzle, column, nothing);
    widest = {ceil_div(any.least + widest.least, base), floor_div(any.most + widest.most, base)};
    // A wrong column casts no blame on the next.
    if (fails) out = {floor_div(least, base), ceil_div(most, base)};
    in = out;
    const std::int64_t furthest = std::max(std::abs(out.least), std::abs(out.most));
    carries.push_back({std::max({std::int64_t{0}, out.least, -out.most}), furthest});
  }
  return carries;
}

// These are the places in `Puzzle::cells` of a relation's words.
std::vector<int> cells_of(const model::Puzzle& puzzle, const model::Relation& relation) {
  std::vector<int> cells;
  for (int node = relation.first; node <= relation.last(); ++node) {
    if (puzzle.nodes[node].op != model::Op::word) continue;
    const auto [first, length] = puzzle.words[puzzle.nodes[node].word];
    for (int cell = first; cell < first + length; ++cell) cells.push_back(cell);
  }
  return cells;
}

void mark_whole(const model::Puzzle& puzzle, const model::Relation& relation,
                const Filling& filling, Marks& marks) {
  std::vector<int> cells = cells_of(puzzle, relation);
  const auto known = [&](int cell) { return filling.knows(puzzle.cells[cell]); };
  if (!std::ranges::all_of(cells, known) || evaluator::holds(puzzle, relation, filling.digits))
    return;
  marks.false_arithmetic = true;
  if (relation.row != model::none) {
    const model::Word row = puzzle.words[puzzle.layout.rows[relation.row].word];
    std::erase_if(cells,
                  [row](int cell) { return cell < row.first || cell >= row.first + row.length; });
  } else if (puzzle.layout.form != model::Form::line) {
    return;  // If the headline of a long form is false, so is some row of its working.
  }
  marks.wrong_cells.insert(marks.wrong_cells.end(), cells.begin(), cells.end());
}

}  // namespace

Marks mark_attempt(const model::Puzzle& puzzle, const Filling& filling) {
  Marks marks;
  mark_digits(puzzle, filling, marks);
  for (const model::Relation& relation : puzzle.relations) {
    const std::optional<lower::Sum> sum = sum_with(puzzle, relation, filling);
    const bool was_false = std::exchange(marks.false_arithmetic, false);
    if (sum) {
      auto carries = mark_columns(puzzle, *sum, filling, marks);
      if (&relation == puzzle.relations.data()) marks.carries = std::move(carries);
    } else {
      mark_whole(puzzle, relation, filling, marks);
    }
    const bool is_full = std::ranges::all_of(
        cells_of(puzzle, relation), [&](int cell) { return filling.knows(puzzle.cells[cell]); });
    marks.relations.push_back(is_full ? Standing::met : Standing::open);
    if (marks.false_arithmetic) marks.relations.back() = Standing::broken;
    marks.false_arithmetic |= was_false;
  }
  marks.wrong_cells = model::cells_as_drawn(puzzle, std::move(marks.wrong_cells));
  return marks;
}

Marks mark_entries(const model::Puzzle& puzzle, std::span<const reading::Entry> entries) {
  Marks marks = mark_attempt(puzzle, fill_in(puzzle, entries));
  // A place that is wrong in itself may well be the cause of the missing carry.
  marks.lacks_a_carry &= marks.wrong_cells.empty();
  if (!marks.lacks_a_carry || entries.empty()) return marks;
  while (entries.size() > 1 &&
         mark_attempt(puzzle, fill_in(puzzle, entries.first(entries.size() - 1))).lacks_a_carry)
    entries = entries.first(entries.size() - 1);
  for (int cell = 0; cell < size_of(puzzle.cells); ++cell) {
    if (puzzle.cells[cell] == model::Cell::of_symbol(entries.back().symbol))
      marks.wrong_cells.push_back(cell);
  }
  return marks;
}

}  // namespace sendmore::marking

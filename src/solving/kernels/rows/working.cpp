#include "solving/kernels/rows/working.hpp"

namespace sendmore::kernels {
namespace {

using model::Cell;
using model::Role;

constexpr Cell zero_cell = Cell::of_digit(0);

Line line_of(const model::Puzzle& puzzle, const model::Row& row) {
  const auto cells = puzzle.cells_of(row.word);
  return {cells.rbegin(), cells.rend()};
}

bool add_product(Working& working, const model::Row& row, Line line) {
  const int zeros = row.place - row.shift;
  if (zeros < 0 || zeros >= size_of(line) || !working.products[row.place].empty()) return false;
  working.zeros.insert(working.zeros.end(), line.begin(), line.begin() + zeros);
  working.products[row.place].assign(line.begin() + zeros, line.end());
  return true;
}

bool add_rows(Working& working, const model::Puzzle& puzzle) {
  const std::vector<model::Row>& rows = puzzle.layout.rows;
  for (int index = size_of(rows) - 1; index >= 0; --index) {
    const model::Row& row = rows[index];
    Line line = line_of(puzzle, row);
    if (row.role == Role::partial || row.role == Role::subtrahend) {
      if ((row.role == Role::subtrahend && row.shift != row.place) ||
          !add_product(working, row, std::move(line)))
        return false;
    } else if (row.role == Role::difference && index + 1 == size_of(rows)) {
      if (row.shift != 0) return false;
      working.remainder = std::move(line);
    } else if (row.role == Role::difference) {
      if (row.shift != rows[index + 1].place || row.shift >= rows[index - 1].place) return false;
      line.insert(line.begin(), row.shift, zero_cell);
      working.subtotals.push_back({row.shift + 1, row.shift, std::move(line)});
    }
  }
  return true;
}

void pad_lines(Working& working) {
  std::size_t width = working.top.size() + 1;
  for (const Line& product : working.products) width = std::max(width, product.size());
  working.top.resize(width, zero_cell);
  for (std::size_t place = 0; place < working.products.size(); ++place) {
    if (working.products[place].empty()) working.zeros.push_back(working.multiplier[place]);
    working.products[place].resize(width, zero_cell);
  }
  std::size_t columns = std::max(width + working.multiplier.size(), working.remainder.size() + 1);
  for (const Working::Subtotal& each : working.subtotals)
    columns = std::max(columns, each.line.size());
  working.remainder.resize(columns, zero_cell);
  for (Working::Subtotal& each : working.subtotals) each.line.resize(columns, zero_cell);
}

bool has_just_the_open_symbols(const lower::Problem& problem) {
  std::vector<bool> drawn(problem.states.size());
  for (const model::Row& row : problem.puzzle->layout.rows) {
    for (const Cell cell : problem.puzzle->cells_of(row.word)) {
      if (cell.is_symbol()) drawn[cell.symbol()] = true;
    }
  }
  const auto is_drawn = [&](int symbol) -> bool { return drawn[symbol]; };
  return std::ranges::all_of(problem.open, is_drawn) &&
         std::ranges::none_of(problem.spare, is_drawn);
}

}  // namespace

std::optional<Working> working_of(const lower::Problem& problem) {
  constexpr int longest_row = 400;  // The search recurses for each place.
  const model::Puzzle& puzzle = *problem.puzzle;
  const std::vector<model::Row>& rows = puzzle.layout.rows;
  const bool divides = puzzle.layout.form == model::Form::division;
  const auto is_too_long = [&](const model::Row& row) {
    return puzzle.words[row.word].length > longest_row;
  };
  if ((!divides && puzzle.layout.form != model::Form::multiplication) || rows.size() < 4 ||
      std::ranges::any_of(rows, is_too_long) || !has_just_the_open_symbols(problem))
    return std::nullopt;

  Working working;
  working.top = line_of(puzzle, rows[divides ? 1 : 0]);
  working.multiplier = line_of(puzzle, rows[divides ? 2 : 1]);
  working.products.resize(working.multiplier.size());
  if (!add_rows(working, puzzle)) return std::nullopt;
  working.subtotals.push_back(
      {size_of(working.multiplier), 0, line_of(puzzle, divides ? rows[0] : rows.back())});
  pad_lines(working);
  // The first relation is the headline, and the equations of the rows follow from the working.
  for (const int index : problem.relations) {
    const model::Relation& relation = puzzle.relations[index];
    if (index > 0 && (relation.row == model::none || relation.test != model::Test::equal))
      working.other_relations.push_back(index);
  }
  return working;
}

}  // namespace sendmore::kernels

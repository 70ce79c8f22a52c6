#include "core/model/equation_grid.hpp"

namespace sendmore::model {
namespace {

constexpr int longest_grid_equation = 12;

// This adds the words and operators in the order in which they are written.
bool add_terms(const Puzzle& puzzle, int index, GridEquation& equation) {
  const Node& node = puzzle.nodes[index];
  if (node.bracketed || node.pointed || node.repeats || node.label != none) return false;
  if (node.op == Op::word) {
    equation.words.push_back(node.word);
    return true;
  }
  if (node.op < Op::add || node.op > Op::divide || !add_terms(puzzle, node.left, equation))
    return false;
  equation.operators.push_back(node.op);
  return add_terms(puzzle, node.right, equation);
}

std::optional<GridEquation> grid_equation(const Puzzle& puzzle, int index) {
  if (index >= size_of(puzzle.relations)) return std::nullopt;
  const Relation& relation = puzzle.relations[index];
  GridEquation equation;
  const bool fits = relation.test == Test::equal && !relation.chained &&
                    relation.last() - relation.first < 2 * longest_grid_equation &&
                    puzzle.nodes[relation.right].op == Op::word &&
                    add_terms(puzzle, relation.left, equation) &&
                    add_terms(puzzle, relation.right, equation) && equation.words.size() > 2;
  return fits ? std::optional(equation) : std::nullopt;
}

std::optional<EquationGrid> grid_with_rows(const Puzzle& puzzle,
                                           const std::vector<GridEquation>& across) {
  EquationGrid grid{across, {}};
  for (std::size_t column = 0; column < across[0].words.size(); ++column) {
    std::optional<GridEquation> down = grid_equation(puzzle, grid.equations());
    const auto is_the_same = [&](int word, const GridEquation& row) {
      return std::ranges::equal(puzzle.cells_of(word), puzzle.cells_of(row.words[column]));
    };
    if (!down || !std::ranges::equal(down->words, across, is_the_same)) return std::nullopt;
    grid.down.push_back(std::move(*down));
  }
  return grid;
}

}  // namespace

std::optional<EquationGrid> grid_of(const Puzzle& puzzle) {
  constexpr std::size_t fewest_equations = 6;
  if (puzzle.layout.form != Form::line || puzzle.relations.size() < fewest_equations)
    return std::nullopt;
  std::vector<GridEquation> across;
  while (size_of(across) < longest_grid_equation) {
    std::optional<GridEquation> row = grid_equation(puzzle, size_of(across));
    if (!row || (!across.empty() && row->words.size() != across[0].words.size())) break;
    across.push_back(std::move(*row));
    if (std::optional<EquationGrid> grid = grid_with_rows(puzzle, across)) return grid;
  }
  return std::nullopt;
}

std::vector<int> cells_as_drawn(const Puzzle& puzzle, std::vector<int> cells) {
  const EquationGrid grid = grid_of(puzzle).value_or(EquationGrid());
  for (std::size_t column = 0; column < grid.down.size(); ++column) {
    for (std::size_t row = 0; row < grid.across.size(); ++row) {
      const auto [first, length] = puzzle.words[grid.down[column].words[row]];
      for (int& cell : cells) {
        if (cell >= first && cell < first + length)
          cell += puzzle.words[grid.across[row].words[column]].first - first;
      }
    }
  }
  return cells;
}

}  // namespace sendmore::model

#include "core/model/further_relations.hpp"

#include "core/model/equation_grid.hpp"

namespace sendmore::model {

std::vector<int> further_relations(const Puzzle& puzzle) {
  const bool starts_with_equation =
      !puzzle.relations.empty() && puzzle.relations[0].test == Test::equal;
  auto drawn =
      std::max<std::ptrdiff_t>(starts_with_equation ? 1 : 0,
                               std::ranges::count(puzzle.layout.rows, Role::total, &Row::role));
  if (const auto grid = grid_of(puzzle)) drawn = grid->equations();
  std::vector<int> further;
  for (int index = 0; index < size_of(puzzle.relations); ++index) {
    if (puzzle.relations[index].row == none && drawn-- <= 0) further.push_back(index);
  }
  return further;
}

}  // namespace sendmore::model

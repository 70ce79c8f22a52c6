#include "core/model/puzzle.hpp"

namespace sendmore::model {

std::vector<int> symbols_of(const Puzzle& puzzle, const Relation& relation) {
  std::vector<int> symbols;
  for (int i = relation.first; i <= relation.last(); ++i) {
    if (puzzle.nodes[i].op != Op::word) continue;
    for (const Cell cell : puzzle.cells_of(puzzle.nodes[i].word)) {
      if (cell.is_symbol()) symbols.push_back(cell.symbol());
    }
  }
  std::ranges::sort(symbols);
  symbols.erase(std::unique(symbols.begin(), symbols.end()), symbols.end());
  return symbols;
}

}  // namespace sendmore::model

#include "explaining/marking/sum_columns.hpp"

namespace sendmore::marking {

std::vector<SumColumn> set_in_columns(const model::Puzzle& puzzle, const lower::Sum& sum) {
  const int base = puzzle.rules.base;
  std::vector<SumColumn> columns;
  for (const lower::Term& term : sum) {
    std::int64_t factor = term.factor;
    std::size_t place = 0;
    for (; factor != 0 && factor % base == 0; factor /= base) ++place;
    const auto [first, length] = puzzle.words[term.word];
    columns.resize(std::max(columns.size(), place + length));
    for (int index = first + length - 1; index >= first; --index)
      columns[place++].push_back({index, factor});
  }
  return columns;
}

}  // namespace sendmore::marking

#include "solving/lower/extension.hpp"

namespace sendmore::lower {

int Extension::copy(model::Expression expression) {
  const int shift = size_of(puzzle_.nodes) - expression.first;
  for (int index = expression.first; index <= expression.root; ++index) {
    model::Node node = puzzle_.nodes[index];
    if (node.left != model::none) node.left += shift;
    if (node.right != model::none) node.right += shift;
    puzzle_.nodes.push_back(node);
  }
  return size_of(puzzle_.nodes) - 1;
}

int Extension::number(std::int64_t value) {
  const int base = puzzle_.rules.base;
  std::vector<model::Cell> cells;
  for (std::int64_t rest = std::abs(value); rest > 0 || cells.empty(); rest /= base)
    cells.insert(cells.begin(), model::Cell::of_digit(static_cast<int>(rest % base)));
  return value < 0 ? apply(model::Op::negate, word(cells)) : word(cells);
}

int Extension::unknown(int length) {
  std::vector<model::Cell> cells;
  for (int place = 0; place < length; ++place) {
    cells.push_back(model::Cell::of_symbol(size_of(puzzle_.symbols)));
    puzzle_.symbols.push_back({"?", true});
    puzzle_.domains.push_back(DigitSet::below(puzzle_.rules.base));
  }
  return word(cells);
}

int Extension::apply(model::Op op, int left, int right) {
  puzzle_.nodes.push_back({.op = op, .left = left, .right = right});
  return size_of(puzzle_.nodes) - 1;
}

model::Relation Extension::relation(model::Test test, int left, int right) const {
  return {.test = test, .first = first_, .left = left, .right = right};
}

int Extension::word(std::span<const model::Cell> cells) {
  puzzle_.nodes.push_back({.word = size_of(puzzle_.words)});
  puzzle_.words.push_back({size_of(puzzle_.cells), size_of(cells)});
  puzzle_.cells.insert(puzzle_.cells.end(), cells.begin(), cells.end());
  return size_of(puzzle_.nodes) - 1;
}

}  // namespace sendmore::lower

#include "solving/lower/sum.hpp"

#include <cstdlib>

#include "solving/lower/polynomial.hpp"

namespace sendmore::lower {
namespace {

using model::Op;

constexpr std::int64_t largest_factor = std::int64_t{1} << 31;

}  // namespace

std::optional<Sum> as_sum(const model::Puzzle& puzzle, const model::Relation& relation) {
  if (relation.test != model::Test::equal) return std::nullopt;
  // Postfix order backwards meets each operator before its operands, and hands its factor down.
  std::vector<std::int64_t> factors(relation.last() - relation.first + 1);
  const auto factor_of = [&](int node) -> std::int64_t& { return factors[node - relation.first]; };
  factor_of(relation.left) = 1;
  factor_of(relation.right) = -1;
  Sum sum;
  sum.reserve((factors.size() / 2) + 1);
  for (int i = relation.last(); i >= relation.first; --i) {
    const model::Node& node = puzzle.nodes[i];
    const std::int64_t factor = factor_of(i);
    if (node.op == Op::word) {
      if (factor != 0) sum.push_back({node.word, factor});
    } else if (node.op == Op::negate) {
      factor_of(node.left) = -factor;
    } else if (node.op == Op::add || node.op == Op::subtract) {
      factor_of(node.left) = factor;
      factor_of(node.right) = node.op == Op::add ? factor : -factor;
    } else if (node.op == Op::multiply) {
      const auto on_right = small_constant(puzzle, node.right);
      const auto constant = on_right ? on_right : small_constant(puzzle, node.left);
      if (!constant || std::abs(factor * *constant) > largest_factor) return std::nullopt;
      factor_of(on_right ? node.left : node.right) = factor * *constant;
    } else {
      return std::nullopt;
    }
  }
  return sum;
}

Sum with_shifts(Sum sum, int base) {
  for (ScaledWord& term : sum) {
    for (; term.factor != 0 && term.factor % base == 0; term.factor /= base) ++term.shift;
  }
  return sum;
}

std::vector<SumColumn> set_in_columns(std::span<const model::Word> words, const Sum& sum) {
  std::vector<SumColumn> columns;
  for (int term = 0; term < size_of(sum); ++term) {
    const auto [first, length] = words[sum[term].word];
    int place = sum[term].shift;
    columns.resize(std::max(size_of(columns), place + length));
    for (int index = first + length - 1; index >= first; --index)
      columns[place++].push_back({index, term, sum[term].factor});
  }
  return columns;
}

}  // namespace sendmore::lower

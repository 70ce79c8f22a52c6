// Judges a relation by the sizes of its sides while digits are still open.
#include <optional>

#include "core/big_int.hpp"
#include "core/evaluator/evaluator.hpp"
#include "explaining/proof/checker/parts.hpp"

namespace sendmore::proof::checker {
namespace {

using model::Op;
using model::Puzzle;
using model::Test;

// Bounds on a whole number.
struct Bounds {
  BigInt low;
  BigInt high;
  bool endless = false;  // There is no upper bound, and `high` means nothing.
};
using Known = std::optional<Bounds>;

constexpr unsigned most_power_bits = 1 << 13;

Bounds word_bounds(const Puzzle& puzzle, int word, const Domains& domains) {
  Bounds bounds;
  for (const model::Cell cell : puzzle.cells_of(word)) {
    const DigitSet digits = cell.is_symbol() ? domains[cell.symbol()] : DigitSet::of(cell.digit());
    bounds.low *= puzzle.rules.base;
    bounds.low += digits.lowest();
    bounds.high *= puzzle.rules.base;
    bounds.high += digits.highest();
  }
  return bounds;
}

Known product_bounds(const Bounds& a, const Bounds& b) {
  if (a.low >= 0 && b.low >= 0) {
    return Bounds{a.low * b.low, a.high * b.high, a.endless || b.endless};
  }
  if (a.endless || b.endless) return {};
  const auto [low, high] =
      std::minmax({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
  return Bounds{low, high};
}

// The power if it is of a size to compute; if not, a smaller one as its lower bound.
Bounds capped_power(const BigInt& base, const BigInt& exponent) {
  if (exponent == 0) return {1, 1};
  if (base <= 1) return {base, base};
  const BigInt most = 1 + most_power_bits / msb(base);
  const BigInt value = pow(base, std::min(exponent, most).convert_to<unsigned>());
  return {value, value, exponent > most};
}

Known power_bounds(const Bounds& base, const Bounds& exponent) {
  if (exponent.low < 0) return {};
  // At least 1, for the sake of 0^0.
  const Bounds top = capped_power(std::max({BigInt(1), base.high, -base.low}), exponent.high);
  const bool endless = top.endless || base.endless || exponent.endless;
  if (base.low < 0) return endless ? Known() : Bounds{-top.high, top.high};
  return Bounds{base.low == 0 ? BigInt(0) : capped_power(base.low, exponent.low).low, top.high,
                endless};
}

Known combine(Op op, const Bounds& a, const Bounds& b) {
  switch (op) {
    case Op::negate: return a.endless ? Known() : Bounds{-a.high, -a.low};
    case Op::add: return Bounds{a.low + b.low, a.high + b.high, a.endless || b.endless};
    case Op::subtract:
      return b.endless ? Known() : Bounds{a.low - b.high, a.high - b.low, a.endless};
    case Op::multiply: return product_bounds(a, b);
    case Op::power: return power_bounds(a, b);
    default: return {};
  }
}

// Whether a is surely greater than b, by at least the gap.
bool exceeds(const Bounds& a, const Bounds& b, int gap) {
  return !b.endless && a.low - b.high >= gap;
}

bool sizes_allow(Test test, const Bounds& left, const Bounds& right) {
  switch (test) {
    case Test::equal: return !exceeds(left, right, 1) && !exceeds(right, left, 1);
    case Test::less: return !exceeds(left, right, 0);
    case Test::less_equal: return !exceeds(left, right, 1);
    case Test::greater: return !exceeds(right, left, 0);
    case Test::greater_equal: return !exceeds(right, left, 1);
    default: return true;
  }
}

}  // namespace

bool may_hold(const Puzzle& puzzle, const model::Relation& relation, const Domains& domains) {
  std::vector<Known> stack;
  bool settled = true;
  for (int i = relation.first; i <= relation.last(); ++i) {
    const model::Node& node = puzzle.nodes[i];
    if (node.op == Op::word) {
      const Known& word = stack.emplace_back(word_bounds(puzzle, node.word, domains));
      settled = settled && word->low == word->high;
      continue;
    }
    Known right = Bounds{};
    if (node.right != model::none) {
      right = std::move(stack.back());
      stack.pop_back();
    }
    Known& top = stack.back();
    top = top && right ? combine(node.op, *top, *right) : Known();
  }
  const bool comparable = !relation.negated && stack.front() && stack.back();
  if (comparable && !sizes_allow(relation.test, *stack.front(), *stack.back())) return false;
  if (!settled) return true;
  Assignment digits(puzzle.symbols.size());
  for (int symbol = 0; symbol < size_of(digits); ++symbol) {
    digits[symbol] = static_cast<Digit>(domains[symbol].lowest());
  }
  return evaluator::holds(puzzle, relation, digits);
}

}  // namespace sendmore::proof::checker

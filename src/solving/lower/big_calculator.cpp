#include "solving/lower/big_calculator.hpp"

#include "core/exact.hpp"
#include "sendmore/error.hpp"

namespace sendmore::lower {
namespace {

using model::Op;
using model::Test;

Exact apply(Op op, const Exact& a, const Exact& b, double most_bits) {
  switch (op) {
    case Op::word: break;
    case Op::negate: return -a;
    case Op::square_root: return a.root(2);
    case Op::cube_root: return a.root(3);
    case Op::factorial: return a.factorial(most_bits);
    case Op::add: return a + b;
    case Op::subtract: return a - b;
    case Op::multiply: return a * b;
    case Op::divide: return a / b;
    case Op::floor_divide: return floor_quotient(a, b);
    case Op::remainder: return floor_remainder(a, b);
    case Op::power: return a.power(b, most_bits);
    case Op::gcd: return greatest_common_divisor(a, b);
    case Op::lcm: return least_common_multiple(a, b);
  }
  return {};
}

bool has_property(Test test, const Exact& whole, const Exact& divisor) {
  if (test == Test::prime) return whole.is_prime();
  if (test == Test::square || test == Test::cube) {
    return whole.root(test == Test::square ? 2 : 3).defined();
  }
  if (test != Test::divisible) return (whole / Exact(2)).is_integer() == (test == Test::even);
  if (!divisor.is_integer()) return false;
  return whole.sign() == 0 || (divisor.sign() != 0 && (whole / divisor).is_integer());
}

bool is_ordered(Test test, int order) {
  if (order < 0) return test == Test::not_equal || test == Test::less || test == Test::less_equal;
  if (order > 0)
    return test == Test::not_equal || test == Test::greater || test == Test::greater_equal;
  return test == Test::equal || test == Test::less_equal || test == Test::greater_equal;
}

Exact evaluate(const model::Puzzle& puzzle, model::Expression expression, AssignmentView digits,
               double most_bits) {
  std::vector<Exact> values(expression.root - expression.first + 1);
  const auto take = [&](int node) {
    return node == model::none ? Exact() : std::move(values[node - expression.first]);
  };
  std::vector<Digit> written;
  for (int i = expression.first; i <= expression.root; ++i) {
    const model::Node& node = puzzle.nodes[i];
    if (node.op != Op::word) {
      values[i - expression.first] = apply(node.op, take(node.left), take(node.right), most_bits);
      continue;
    }
    written.clear();
    for (const model::Cell cell : puzzle.cells_of(node.word)) {
      written.push_back(static_cast<Digit>(cell.digit_in(digits)));
    }
    values[i - expression.first] = Exact(from_digits(written, puzzle.rules.base));
  }
  return take(expression.root);
}

bool holds(const model::Puzzle& puzzle, const model::Relation& relation, AssignmentView digits,
           double most_bits) {
  const Exact left = evaluate(puzzle, relation.left_side(), digits, most_bits);
  Exact right;
  if (relation.right != model::none)
    right = evaluate(puzzle, relation.right_side(), digits, most_bits);
  if (!left.defined() || !right.defined()) return false;
  if (relation.test < Test::divisible) return is_ordered(relation.test, compare(left, right));
  return (left.is_integer() && has_property(relation.test, left, right)) != relation.negated;
}

}  // namespace

Exact big_value(const model::Puzzle& puzzle, model::Expression expression, AssignmentView digits) {
  return evaluate(puzzle, expression, digits, limits::power_bits);
}

bool big_holds(const model::Puzzle& puzzle, const model::Relation& relation,
               AssignmentView digits) {
  // Sizes alone settle most comparisons of large powers, so the first try computes only small ones.
  constexpr double quick_bits = 2048;
  try {
    return holds(puzzle, relation, digits, quick_bits);
  } catch (const InputError&) {
    return holds(puzzle, relation, digits, limits::power_bits);
  }
}

}  // namespace sendmore::lower

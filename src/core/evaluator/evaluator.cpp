#include "core/evaluator/evaluator.hpp"

#include "core/exact.hpp"

namespace sendmore::evaluator {
namespace {

using model::Op;
using model::Puzzle;
using model::Test;

Exact word_value(const Puzzle& puzzle, int word, AssignmentView digits) {
  std::vector<Digit> written;
  for (const model::Cell cell : puzzle.cells_of(word)) {
    written.push_back(static_cast<Digit>(cell.digit_in(digits)));
  }
  return Exact(from_digits(written, puzzle.rules.base));
}

Exact evaluate(const Puzzle& puzzle, model::Expression expression, AssignmentView digits) {
  std::vector<Exact> stack;
  for (int i = expression.first; i <= expression.root; ++i) {
    const model::Node& node = puzzle.nodes[i];
    Exact right;
    if (node.right != model::none) {
      right = std::move(stack.back());
      stack.pop_back();
    }
    if (node.op == Op::word) stack.emplace_back();
    Exact& top = stack.back();
    switch (node.op) {
      case Op::word: top = word_value(puzzle, node.word, digits); break;
      case Op::negate: top = -top; break;
      case Op::square_root: top = top.root(2); break;
      case Op::cube_root: top = top.root(3); break;
      case Op::factorial: top = top.factorial(); break;
      case Op::add: top = top + right; break;
      case Op::subtract: top = top - right; break;
      case Op::multiply: top = top * right; break;
      case Op::divide: top = top / right; break;
      case Op::floor_divide: top = floor_quotient(top, right); break;
      case Op::remainder: top = floor_remainder(top, right); break;
      case Op::power: top = top.power(right); break;
      case Op::gcd: top = greatest_common_divisor(top, right); break;
      case Op::lcm: top = least_common_multiple(top, right); break;
    }
  }
  return stack.back();
}

// 0 is the only multiple of 0.
bool divisible(const Exact& value, const Exact& divisor) {
  if (!value.is_integer() || !divisor.is_integer()) return false;
  return divisor.sign() == 0 ? value.sign() == 0 : floor_remainder(value, divisor).sign() == 0;
}

bool passes(Test test, const Exact& left, const Exact& right) {
  switch (test) {
    case Test::equal: return compare(left, right) == 0;
    case Test::not_equal: return compare(left, right) != 0;
    case Test::less: return compare(left, right) < 0;
    case Test::less_equal: return compare(left, right) <= 0;
    case Test::greater: return compare(left, right) > 0;
    case Test::greater_equal: return compare(left, right) >= 0;
    case Test::divisible: return divisible(left, right);
    case Test::prime: return left.is_prime();
    case Test::square: return left.is_integer() && left.root(2).defined();
    case Test::cube: return left.is_integer() && left.root(3).defined();
    case Test::odd: return left.is_integer() && !divisible(left, Exact(2));
    case Test::even: return divisible(left, Exact(2));
  }
  return false;
}

bool last_digit_fits(const Puzzle& puzzle, AssignmentView digits) {
  const int last = size_of(digits) - 1;
  for (int other = 0; other < last; ++other) {
    const int blanks = static_cast<int>(puzzle.symbols[last].blank) +
                       static_cast<int>(puzzle.symbols[other].blank);
    const bool must_differ =
        (blanks == 0 && !puzzle.rules.repeat_digits) || (blanks == 1 && puzzle.rules.blanks_differ);
    if (must_differ && digits[other] == digits[last]) return false;
  }
  return puzzle.domains[last].has(digits[last]);
}

bool obeys_rules(const Puzzle& puzzle, AssignmentView digits) {
  for (std::size_t length = 1; length <= digits.size(); ++length) {
    if (!last_digit_fits(puzzle, digits.first(length))) return false;
  }
  return true;
}

bool all_hold(const Puzzle& puzzle, AssignmentView digits) {
  return std::ranges::all_of(puzzle.relations, [&](const model::Relation& relation) {
    return holds(puzzle, relation, digits);
  });
}

void extend(const Puzzle& puzzle, Assignment& digits, std::vector<Assignment>& solutions) {
  if (digits.size() == puzzle.symbols.size()) {
    if (all_hold(puzzle, digits)) solutions.push_back(digits);
    return;
  }
  for (int digit = 0; digit < puzzle.rules.base; ++digit) {
    digits.push_back(static_cast<Digit>(digit));
    if (last_digit_fits(puzzle, digits)) extend(puzzle, digits, solutions);
    digits.pop_back();
  }
}

}  // namespace

bool holds(const Puzzle& puzzle, const model::Relation& relation, AssignmentView digits) {
  const Exact left = evaluate(puzzle, relation.left_side(), digits);
  const Exact right =
      relation.right == model::none ? Exact() : evaluate(puzzle, relation.right_side(), digits);
  return left.defined() && right.defined() &&
         passes(relation.test, left, right) != relation.negated;
}

bool is_solution(const Puzzle& puzzle, AssignmentView digits) {
  return digits.size() == puzzle.symbols.size() && obeys_rules(puzzle, digits) &&
         all_hold(puzzle, digits);
}

std::optional<std::string> value_of(const Puzzle& puzzle, model::Expression expression,
                                    AssignmentView digits) {
  const Exact value = evaluate(puzzle, expression, digits);
  return value.defined() ? std::optional(value.to_string(puzzle.rules.base)) : std::nullopt;
}

std::vector<Assignment> all_solutions(const Puzzle& puzzle) {
  std::vector<Assignment> solutions;
  Assignment digits;
  extend(puzzle, digits, solutions);
  return solutions;
}

}  // namespace sendmore::evaluator

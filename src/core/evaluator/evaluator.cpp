#include "core/evaluator/evaluator.hpp"

#include <ranges>
#include <utility>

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

// The digits are those of the value without its sign, the first one first.
std::vector<Digit> digits_of(const Puzzle& puzzle, const Exact& whole) {
  std::vector<Digit> digits;
  for (const char character : whole.to_string(puzzle.rules.base)) {
    for (int digit = 0; digit < puzzle.rules.base; ++digit) {
      if (digit_character(digit) == character) digits.push_back(static_cast<Digit>(digit));
    }
  }
  return digits;
}

Exact reversed(const Puzzle& puzzle, const Exact& whole) {
  std::vector<Digit> digits = digits_of(puzzle, whole);
  std::ranges::reverse(digits);
  return Exact(whole.sign()) * Exact(from_digits(digits, puzzle.rules.base));
}

bool is_fibonacci(const Exact& value) {
  Exact term(0);
  for (Exact next(1); compare(term, value) < 0;) term = std::exchange(next, term + next);
  return compare(term, value) == 0;
}

// 0 is the only multiple of 0.
bool divisible(const Exact& value, const Exact& divisor) {
  if (!value.is_integer() || !divisor.is_integer()) return false;
  return divisor.sign() == 0 ? value.sign() == 0 : floor_remainder(value, divisor).sign() == 0;
}

bool passes(const Puzzle& puzzle, Test test, const Exact& left, const Exact& right) {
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
    case Test::triangular: {
      const Exact side = ((Exact(8) * left) + Exact(1)).root(2);
      return side.defined() && ((side - Exact(1)) / Exact(2)).is_integer();
    }
    case Test::fibonacci: return is_fibonacci(left);
    case Test::palindrome:
      return left.sign() >= 0 && left.is_integer() &&
             digits_of(puzzle, left) == digits_of(puzzle, reversed(puzzle, left));
    case Test::holds: return left.sign() != 0;
  }
  return false;
}

// A statement inside another has the value 1 or 0, or is undefined.
using Values = std::vector<Exact>;

Exact value_of_truth(bool holds) { return Exact(holds ? 1 : 0); }

bool are_pandigital(const Puzzle& puzzle, const Values& values) {
  std::vector<int> digits;
  for (const Exact& value : values) {
    if (value.sign() < 0 || !value.is_integer()) return false;
    for (const Digit digit : digits_of(puzzle, value)) digits.push_back(digit);
  }
  return size_of(digits) == puzzle.allowed_digits().size() &&
         std::ranges::all_of(std::views::iota(0, puzzle.rules.base), [&](int digit) {
           return (std::ranges::count(digits, digit) == 1) == puzzle.allowed_digits().has(digit);
         });
}

// A true part makes `or` true, even if the other is undefined.
Exact either(const Exact& a, const Exact& b) {
  const auto is_true = [](const Exact& part) { return part.defined() && part.sign() != 0; };
  return is_true(a) || is_true(b) ? Exact(1) : a * b;
}

Exact opposite(const Exact& statement) { return Exact(1) - statement; }

Exact apply_to_digits(const Puzzle& puzzle, Op op, const Exact& value) {
  if (!value.is_integer()) return Exact::undefined();
  if (op == Op::reverse) return reversed(puzzle, value);
  Exact total;
  for (const Digit digit : digits_of(puzzle, value))
    total = total + Exact(op == Op::length ? 1 : digit);
  return total;
}

Exact apply_to_values(const Puzzle& puzzle, const model::Node& node, const Values& values) {
  const Exact& a = values.front();
  const Exact& b = values.back();
  const auto less = [](const Exact& x, const Exact& y) { return compare(x, y) < 0; };
  const auto times_among_them = [&](const Exact& value) {
    return std::ranges::count_if(values,
                                 [&](const Exact& other) { return compare(value, other) == 0; });
  };
  switch (node.op) {
    case Op::negate: return -a;
    case Op::square_root: return a.root(2);
    case Op::cube_root: return a.root(3);
    case Op::factorial: return a.factorial();
    case Op::add: return a + b;
    case Op::subtract: return a - b;
    case Op::multiply: return a * b;
    case Op::divide: return a / b;
    case Op::floor_divide: return floor_quotient(a, b);
    case Op::remainder: return floor_remainder(a, b);
    case Op::power: return a.power(b);
    case Op::gcd: return greatest_common_divisor(a, b);
    case Op::lcm: return least_common_multiple(a, b);
    case Op::absolute: return Exact(a.sign()) * a;
    case Op::minimum: return std::ranges::min(values, less);
    case Op::maximum: return std::ranges::max(values, less);
    case Op::pandigital: return value_of_truth(are_pandigital(puzzle, values));
    case Op::member:
      return value_of_truth(std::ranges::any_of(
          std::span(values).subspan(1), [&](const Exact& item) { return compare(a, item) == 0; }));
    case Op::within: return value_of_truth(!less(a, values[1]) && !less(b, a) && a.is_integer());
    case Op::distinct:
      return value_of_truth(std::ranges::all_of(
          values, [&](const Exact& value) { return times_among_them(value) == 1; }));
    case Op::test: return value_of_truth(passes(puzzle, node.test, a, b) != node.negated);
    default: return apply_to_digits(puzzle, node.op, a);
  }
}

Exact apply(const Puzzle& puzzle, const model::Node& node, const Values& values) {
  switch (node.op) {
    case Op::negation: return opposite(values[0]);
    case Op::either: return either(values[0], values[1]);
    case Op::both: return opposite(either(opposite(values[0]), opposite(values[1])));
    case Op::implies: return either(opposite(values[0]), values[1]);
    case Op::count:
      return Exact(std::ranges::count_if(
          values, [](const Exact& value) { return value.defined() && value.sign() != 0; }));
    default:
      return std::ranges::all_of(values, &Exact::defined) ? apply_to_values(puzzle, node, values)
                                                          : Exact::undefined();
  }
}

// An entry of the stack has one value, or all those of a list.
Exact evaluate(const Puzzle& puzzle, model::Expression expression, AssignmentView digits) {
  std::vector<Values> stack;
  for (int i = expression.first; i <= expression.root; ++i) {
    const model::Node& node = puzzle.nodes[i];
    if (node.op == Op::word) {
      stack.emplace_back().push_back(word_value(puzzle, node.word, digits));
      continue;
    }
    if (node.right != model::none) {
      std::ranges::move(stack.back(), std::back_inserter(stack[stack.size() - 2]));
      stack.pop_back();
    }
    if (is_list(node.op)) continue;
    stack.back()[0] = apply(puzzle, node, stack.back());
    stack.back().resize(1);
  }
  return stack.back()[0];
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
         passes(puzzle, relation.test, left, right) != relation.negated;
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

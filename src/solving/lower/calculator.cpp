#include "solving/lower/calculator.hpp"

#include <array>
#include <cmath>
#include <numeric>

#include "solving/lower/big_calculator.hpp"

namespace sendmore::lower {
namespace {

using model::Op;
using model::Test;
using Fraction = Calculator::Fraction;
__extension__ using Wide = __int128;

// A step that fails sets a flag and gives any value.
struct SmallArithmetic {
  bool undefined = false;
  bool overflow = false;

  std::int64_t narrow(Wide value) {
    // INT64_MIN is left out so that negation cannot overflow.
    if (value <= INT64_MAX && value >= -INT64_MAX) return static_cast<std::int64_t>(value);
    overflow = true;
    return 1;
  }

  Fraction no_value() {
    undefined = true;
    return {};
  }

  Fraction reduce(Wide wide_above, Wide wide_below) {
    if (wide_below == 1) return {narrow(wide_above), 1};
    if (wide_below == 0) return no_value();
    const std::int64_t above = narrow(wide_above);
    const std::int64_t below = narrow(wide_below);
    const std::int64_t common = std::gcd(above, below) * (below < 0 ? -1 : 1);
    return {above / common, below / common};
  }

  Fraction add(Fraction a, Fraction b) {
    return reduce((Wide{a.above} * b.below) + (Wide{b.above} * a.below), Wide{a.below} * b.below);
  }
  Fraction multiply(Fraction a, Fraction b) {
    return reduce(Wide{a.above} * b.above, Wide{a.below} * b.below);
  }
  Fraction divide(Fraction a, Fraction b) { return multiply(a, {b.below, b.above}); }
  Fraction floor_divide(Fraction a, Fraction b) {
    if (b.above == 0) return no_value();
    return {floor_div(narrow(Wide{a.above} * b.below), narrow(Wide{a.below} * b.above)), 1};
  }

  std::int64_t whole_power(std::int64_t base, std::int64_t exponent) {
    if (std::abs(base) <= 1) return base < 0 && exponent % 2 == 0 ? 1 : base;
    std::int64_t value = 1;
    for (; exponent > 0 && !overflow; --exponent) value = narrow(Wide{value} * base);
    return value;
  }

  // The floating-point root is within one of the true one, and whole_power settles it.
  std::int64_t whole_root(std::int64_t value, std::int64_t degree) {
    if (value < 0 && degree % 2 != 0) return -whole_root(-value, degree);
    if (value >= 0) {
      const auto real = static_cast<double>(value);
      const std::int64_t root = std::llround(
          degree == 2 ? std::sqrt(real) : std::pow(real, 1 / static_cast<double>(degree)));
      SmallArithmetic trial;
      if (trial.whole_power(root, degree) == value && !trial.overflow) return root;
    }
    undefined = true;
    return 1;
  }

  Fraction power(Fraction base, Fraction exponent) {
    if (exponent.above == 0) return {1, 1};
    if (exponent.below != 1) {
      base = {whole_root(base.above, exponent.below), whole_root(base.below, exponent.below)};
    }
    if (exponent.above < 0) base = reduce(base.below, base.above);
    if (undefined) return {};
    const std::int64_t times = std::abs(exponent.above);
    return {whole_power(base.above, times), whole_power(base.below, times)};
  }

  Fraction factorial(Fraction a) {
    if (a.below != 1 || a.above < 0) return no_value();
    std::int64_t value = 1;
    for (std::int64_t i = 2; i <= a.above && !overflow; ++i) value = narrow(Wide{value} * i);
    return {value, 1};
  }

  Fraction common(Op op, Fraction a, Fraction b) {
    if (a.below != 1 || b.below != 1) return no_value();
    const std::int64_t divisor = std::gcd(a.above, b.above);
    if (op == Op::gcd || divisor == 0) return {divisor, 1};
    return {narrow(Wide{std::abs(a.above / divisor)} * std::abs(b.above)), 1};
  }

  Fraction apply(Op op, Fraction a, Fraction b) {
    switch (op) {
      case Op::word: break;
      case Op::negate: return {-a.above, a.below};
      case Op::square_root: return power(a, {1, 2});
      case Op::cube_root: return power(a, {1, 3});
      case Op::factorial: return factorial(a);
      case Op::add: return add(a, b);
      case Op::subtract: return add(a, {-b.above, b.below});
      case Op::multiply: return multiply(a, b);
      case Op::divide: return divide(a, b);
      case Op::floor_divide: return floor_divide(a, b);
      case Op::remainder: return add(a, multiply({-b.above, b.below}, floor_divide(a, b)));
      case Op::power: return power(a, b);
      case Op::gcd:
      case Op::lcm: return common(op, a, b);
    }
    return {};
  }
};

// Miller-Rabin with the first twelve primes as witnesses is exact below 2^64.
bool is_prime(std::int64_t n) {
  constexpr std::array<std::int64_t, 12> witnesses{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  if (n < 2) return false;
  for (const std::int64_t prime : witnesses) {
    if (n % prime == 0) return n == prime;
  }
  const auto times = [n](std::int64_t a, std::int64_t b) {
    return static_cast<std::int64_t>(Wide{a} * b % n);
  };
  const int twos = std::countr_zero(static_cast<std::uint64_t>(n - 1));
  // The first five suffice below 2,152,302,898,747.
  const auto needed = std::span(witnesses).first(n < 2'152'302'898'747 ? 5 : witnesses.size());
  return std::ranges::all_of(needed, [&](std::int64_t witness) {
    std::int64_t x = 1;
    for (std::int64_t odd = (n - 1) >> twos; odd > 0; odd /= 2, witness = times(witness, witness)) {
      if (odd % 2 != 0) x = times(x, witness);
    }
    if (x == 1) return true;
    for (int i = 1; i < twos && x != n - 1; ++i) x = times(x, x);
    return x == n - 1;
  });
}

bool has_root(std::int64_t value, int degree) {
  SmallArithmetic arithmetic;
  arithmetic.whole_root(value, degree);
  return !arithmetic.undefined;
}

bool passes(Test test, Fraction a, Fraction b) {
  const Wide difference = (Wide{a.above} * b.below) - (Wide{b.above} * a.below);
  const bool whole = a.below == 1 && b.below == 1;
  switch (test) {
    case Test::equal: return difference == 0;
    case Test::not_equal: return difference != 0;
    case Test::less: return difference < 0;
    case Test::less_equal: return difference <= 0;
    case Test::greater: return difference > 0;
    case Test::greater_equal: return difference >= 0;
    case Test::divisible: return whole && (b.above == 0 ? a.above : a.above % b.above) == 0;
    case Test::prime: return whole && is_prime(a.above);
    case Test::square: return whole && has_root(a.above, 2);
    case Test::cube: return whole && has_root(a.above, 3);
    case Test::odd: return whole && a.above % 2 != 0;
    case Test::even: return whole && a.above % 2 == 0;
  }
  return false;
}

}  // namespace

Calculator::Outcome Calculator::compute(int first, int last, AssignmentView digits) {
  constexpr std::uint64_t work_per_node = 8;
  work_ += work_per_node * (last - first + 1);
  SmallArithmetic arithmetic;
  for (int i = first; i <= last; ++i) {
    const model::Node& node = puzzle_->nodes[i];
    if (node.op == Op::word) {
      std::int64_t value = 0;
      for (const model::Cell cell : puzzle_->cells_of(node.word)) {
        if (value >= INT64_MAX / max_base) return Outcome::overflow;
        value = (value * puzzle_->rules.base) + cell.digit_in(digits);
      }
      values_[i] = {value, 1};
      continue;
    }
    const Fraction right = node.right == model::none ? Fraction() : values_[node.right];
    values_[i] = arithmetic.apply(node.op, values_[node.left], right);
    if (arithmetic.overflow) return Outcome::overflow;
    if (arithmetic.undefined) return Outcome::undefined;
  }
  return Outcome::done;
}

bool Calculator::holds(const model::Relation& relation, AssignmentView digits) {
  const Outcome outcome = compute(relation.first, relation.last(), digits);
  if (outcome == Outcome::undefined) return false;
  if (outcome == Outcome::overflow) {
    constexpr std::uint64_t work_of_big_numbers = 50'000;
    work_ += work_of_big_numbers;
    return big_holds(*puzzle_, relation, digits);
  }
  const Fraction right = relation.right == model::none ? Fraction() : values_[relation.right];
  return passes(relation.test, values_[relation.left], right) != relation.negated;
}

std::optional<Fraction> Calculator::small_value(model::Expression expression,
                                                AssignmentView digits) {
  const Outcome outcome = compute(expression.first, expression.root, digits);
  overflowed_ = outcome == Outcome::overflow;
  if (outcome != Outcome::done) return std::nullopt;
  return values_[expression.root];
}

}  // namespace sendmore::lower

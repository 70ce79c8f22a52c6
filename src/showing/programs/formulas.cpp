#include "showing/programs/formulas.hpp"

#include <cstdlib>
#include <numeric>
#include <optional>

#include "core/model/operators/operators.hpp"
#include "core/numerals.hpp"
#include "showing/programs/listing.hpp"

namespace sendmore::programs {
namespace {

using model::Op;
using model::Test;

// Compilers give up at some size. These are within what all six take.
constexpr int most_characters = 20'000;
constexpr int most_depth = 500;
constexpr int most_brackets = 90;
constexpr int most_digits = 2'000;
constexpr int highest_degree = 1'000;

double magnitude(const Formula& a) { return std::max(-a.range.low, a.range.high); }
Interval up_to(double most, bool may_be_negative) { return {may_be_negative ? -most : 0, most}; }
bool is_one(const Formula& a) { return a.range == Interval{1, 1}; }
bool never_negative(const Formula& a) { return a.range.low >= 0; }
Condition opposite(const Condition& condition) { return {condition.fails, condition.holds}; }

std::optional<Interval> folded_constant(std::int64_t (*operation)(std::int64_t, std::int64_t),
                                        const Formula& a, const Formula& b) {
  if (!a.range.is_point() || !b.range.is_point()) return std::nullopt;
  const auto value = static_cast<double>(
      operation(static_cast<std::int64_t>(a.range.low), static_cast<std::int64_t>(b.range.low)));
  return Interval{value, value};
}

std::string operand(const Formula& a, bool bracketed) {
  return bracketed ? '(' + a.text + ')' : a.text;
}

int deepest_bracket(std::string_view text) {
  int depth = 0;
  int deepest = 0;
  for (const char character : text) {
    if (character == '(') deepest = std::max(deepest, ++depth);
    if (character == ')') --depth;
  }
  return deepest;
}

std::string in_case(std::string name, bool capitals) {
  const char from = capitals ? 'a' : 'A';
  for (char& character : name) {
    if (character >= from && character < from + 26) character ^= 'a' ^ 'A';
  }
  return name;
}

}  // namespace

Formulas::Formulas(Plan& plan)
    : plan_(plan), language_(*plan.language), notation_(language_.notation) {
  for (const Helper& helper : language_.helpers) names_.emplace(helper.name);
}

std::string Formulas::new_name(std::string wish) {
  wish = in_case(wish, false);
  const std::string reserved = ' ' + std::string(language_.reserved) + ' ';
  std::string name = reserved.find(' ' + wish + ' ') == std::string::npos ? wish : wish + '_';
  for (int i = 2; !names_.insert(name).second; ++i) name = wish + '_' + std::to_string(i);
  return in_case(name, language_.capitals);
}

std::string Formulas::numbered_name(const std::string& stem) {
  int i = 1;
  while (names_.contains(stem + std::to_string(i))) ++i;
  return new_name(stem + std::to_string(i));
}

Formula Formulas::let(const std::string& name, const Formula& value, Step::Kind kind) {
  plan_.steps.push_back({.kind = kind, .name = name, .value = value.text});
  return {name, value.range};
}

void Formulas::require(const Condition& condition) {
  const auto same = [&](const Step& step) { return step.condition.holds == condition.holds; };
  if (std::ranges::none_of(plan_.steps, same)) plan_.steps.push_back({.condition = condition});
}

Formula Formulas::checked(Formula formula) {
  formula.range = whole_part(formula.range);
  plan_.largest = std::max(plan_.largest, magnitude(formula));
  if (plan_.largest > language_.largest) {
    language_.refuse("its numbers may be too large for " + std::string(language_.capacity));
  }
  if (size_of(formula.text) > most_characters || formula.depth > most_depth ||
      deepest_bracket(formula.text) > most_brackets) {
    language_.refuse("a formula would be too long or too deeply nested to compile");
  }
  return formula;
}

Formula Formulas::write(std::string_view pattern, Binding binding, Interval range, const Formula& a,
                        const Formula& b) {
  const int depth = std::max(a.depth, b.depth) + 1;
  if (pattern.ends_with(')')) {
    return checked({fill(pattern, {a.text, b.text}), range, Binding::atom, depth});
  }
  // Languages disagree on how powers group, so those always get brackets.
  const bool left = a.binding < binding || (binding == Binding::power && a.binding == binding);
  return checked(
      {fill(pattern, {operand(a, left), operand(b, b.binding <= binding)}), range, binding, depth});
}

// The result gets a name, since in Prolog a helper cannot stand inside an expression.
Formula Formulas::call(const std::string& helper, Interval range, std::string_view pattern,
                       const Formula& a, const Formula& b) {
  const Formula value = write(helper + std::string(pattern), Binding::atom, range, a, b);
  return let(numbered_name(helper), value, Step::Kind::call);
}

Formula Formulas::number(int value) {
  const auto exact = static_cast<double>(value);
  return {std::to_string(value).append(plan_.wide ? language_.wide_suffix : ""), {exact, exact}};
}

Formula Formulas::number(std::span<const Digit> digits) {
  if (size_of(digits) > most_digits) language_.refuse("a number has more than 2,000 digits");
  Formula formula{"", {0, 0}};
  for (const Digit digit : rebase(digits, plan_.puzzle->rules.base, 10)) {
    // Some languages read a leading 0 as octal.
    if (digit != 0 || !formula.text.empty()) formula.text += digit_character(digit);
    formula.range = whole_part(formula.range * number(10).range + number(digit).range);
  }
  if (formula.text.empty()) return number(0);
  if (plan_.wide) formula.text += language_.wide_suffix;
  return checked(formula);
}

Formula Formulas::place_value(int place) {
  std::vector<Digit> digits{1};
  digits.resize(place + 1);
  return number(digits);
}

Formula Formulas::negate(const Formula& a) {
  return checked(
      {'-' + operand(a, a.binding != Binding::atom), -a.range, Binding::sum, a.depth + 1});
}

Formula Formulas::add(const Formula& a, const Formula& b) {
  return write("$1 + $2", Binding::sum, a.range + b.range, a, b);
}

Formula Formulas::subtract(const Formula& a, const Formula& b) {
  return write("$1 - $2", Binding::sum, a.range - b.range, a, b);
}

Formula Formulas::multiply(const Formula& a, const Formula& b) {
  if (is_one(a) || is_one(b)) return is_one(b) ? a : b;
  return write("$1 * $2", Binding::product, a.range * b.range, a, b);
}

// These two round down, and take a divisor that is known not to be 0.
Formula Formulas::quotient(const Formula& a, const Formula& b) {
  if (is_one(b)) return a;
  const bool plain = never_negative(a) && never_negative(b);
  const double most = magnitude(a) / (plain ? std::clamp(b.range.low, 1.0, largest_narrow) : 1);
  return write(plain ? notation_.quotient : notation_.floor_quotient, Binding::product,
               folded_constant(floor_div, a, b).value_or(up_to(most + 1, !plain)), a, b);
}

Formula Formulas::remainder(const Formula& a, const Formula& b) {
  const auto rest = [](std::int64_t x, std::int64_t y) { return x - (y * floor_div(x, y)); };
  return write(
      never_negative(a) && never_negative(b) ? notation_.remainder : notation_.floor_remainder,
      Binding::product,
      folded_constant(rest, a, b).value_or(up_to(magnitude(b), !never_negative(b))), a, b);
}

Formula Formulas::floor(const Fraction& value) { return quotient(value.above, value.below); }

Formula Formulas::digit_at(const Formula& value, int place) {
  return remainder(quotient(value, place_value(place)), place_value(1));
}

Formula Formulas::positive_part(const Formula& a) {
  return write("max($1, $2)", Binding::atom,
               {std::max(a.range.low, 0.0), std::max(a.range.high, 0.0)}, a, number(0));
}

// The exponent must not be negative.
Formula Formulas::power(const Formula& base, const Formula& exponent) {
  if (is_one(base) || is_one(exponent)) return base;
  const Interval range = core::power(base.range, exponent.range);
  return write(notation_.power, Binding::power, range, base, exponent);
}

// The root of the absolute value is rounded down, and takes the sign of `a`.
Formula Formulas::floor_root(const Formula& a, int degree) {
  const double most = core::root({0, magnitude(a)}, number(degree).range).high;
  return call("root", up_to(most, !never_negative(a)), "($1, $2)", a, number(degree));
}

Formula Formulas::factorial(const Formula& a) {
  if (!never_negative(a)) require(compare(Test::greater_equal, a, number(0)));
  Interval range{1, 1};
  for (int n = 2; n <= a.range.high && range.high < infinity; ++n) {
    range = whole_part(range * number(n).range);
  }
  return call("factorial", {1, range.high}, "($1)", a);
}

Formula Formulas::size(const Formula& a) {
  return never_negative(a) ? a : write(notation_.abs, Binding::atom, {0, magnitude(a)}, a);
}

Formula Formulas::larger(const Formula& a, const Formula& b) {
  return write("max($1, $2)", Binding::atom,
               {std::max(a.range.low, b.range.low), std::max(a.range.high, b.range.high)}, a, b);
}

// The digits are read off place by place, as far as the value can reach.
Formula Formulas::on_digits(Op op, const Formula& a) {
  constexpr int most_places = 40;
  const int base = plan_.puzzle->rules.base;
  int places = 1;
  for (double reach = base; reach <= magnitude(a); reach *= base) {
    if (++places > most_places)
      language_.refuse("it takes the digits of a number that may have more than 40");
  }
  const Formula value = let(numbered_name("value"), size(a));
  Formula total = digit_at(value, op == Op::reverse ? places - 1 : 0);
  Formula unused = number(0);  // It counts the places that would be leading zeros.
  for (int place = 1; place < places; ++place) {
    const Formula is_unused =
        positive_part(subtract(number(1), quotient(value, place_value(place))));
    unused = place == 1 ? is_unused : add(unused, is_unused);
    total = add(total, op == Op::reverse
                           ? multiply(place_value(place), digit_at(value, places - 1 - place))
                           : digit_at(value, place));
  }
  if (op == Op::length) return subtract(number(places), unused);
  if (op == Op::digit_sum) return total;
  const Formula reversed = quotient(total, power(place_value(1), unused));
  return never_negative(a)
             ? reversed
             : multiply(write(notation_.sign, Binding::atom, {-1, 1}, a, number(1)), reversed);
}

Formula Formulas::not_zero(Formula a) {
  if (!a.range.has(0)) return a;
  require(compare(Test::not_equal, a, number(0)));
  // What follows is then never reached, but a compiler would reject a division by 0 in it.
  if (a.range.is_point()) return number(1);
  if (never_negative(a)) a.range.low = 1;
  return a;
}

Formula Formulas::integer(const Fraction& a) {
  if (!a.whole()) require(divisible(a.above, a.below));
  return floor(a);
}

Fraction Formulas::divide(const Fraction& a, const Fraction& b) {
  const Formula divisor = not_zero(b.above);
  const Formula above = multiply(a.above, b.below);
  if (never_negative(divisor)) return {above, multiply(a.below, divisor)};
  if (divisor.range.high <= 0) return {negate(above), multiply(a.below, negate(divisor))};
  const Formula sign = write(notation_.sign, Binding::atom, {-1, 1}, divisor, number(1));
  const Formula positive = write(notation_.abs, Binding::atom, {1, magnitude(divisor)}, divisor);
  return {multiply(above, sign), multiply(a.below, positive)};
}

// The k-th root of n / d is that of n * d^(k - 1), over d.
Fraction Formulas::root(const Fraction& a, int degree) {
  const Formula radicand = multiply(a.above, power(a.below, number(degree - 1)));
  const Formula above = floor_root(radicand, degree);
  require(compare(Test::equal, power(above, number(degree)), radicand));
  return {above, a.below};
}

Fraction Formulas::power(Fraction base, const Fraction& exponent) {
  Formula times = exponent.above;
  if (!exponent.whole()) {
    if (!times.range.is_point() || !exponent.below.range.is_point() ||
        std::max(magnitude(times), magnitude(exponent.below)) > highest_degree) {
      language_.refuse("an exponent that may be a fraction must be a simple constant, such as 0.5");
    }
    const auto above = static_cast<int>(times.range.low);
    const auto below = static_cast<int>(exponent.below.range.low);
    const int common = std::gcd(above, below);
    if (below != common) base = root(base, below / common);
    times = number(std::abs(above) / common);
    if (above < 0) times = negate(times);
  }
  const auto raised = [&](const Formula& to) {
    return Fraction{power(base.above, to), power(base.below, to)};
  };
  if (never_negative(times)) return raised(times);
  const Fraction dividend = raised(positive_part(times));
  return divide(dividend, raised(positive_part(negate(times))));
}

Fraction Formulas::apply(Op op, const Fraction& a, const Fraction& b) {
  const auto on_common_denominator =
      [&](Formula (Formulas::*operation)(const Formula&, const Formula&)) {
        return Fraction{(this->*operation)(multiply(a.above, b.below), multiply(b.above, a.below)),
                        multiply(a.below, b.below)};
      };
  switch (op) {
    case Op::absolute: return {size(a.above), a.below};
    case Op::maximum: return on_common_denominator(&Formulas::larger);
    case Op::minimum:
      return apply(Op::negate,
                   apply(Op::maximum, apply(Op::negate, a, {}), apply(Op::negate, b, {})), {});
    case Op::digit_sum:
    case Op::reverse:
    case Op::length: return {on_digits(op, integer(a))};
    default:
      language_.refuse("it has no way to write " + std::string(operator_of(model::Node{op}).name) +
                       "(…)");
    case Op::negate: return {negate(a.above), a.below};
    case Op::square_root: return root(a, 2);
    case Op::cube_root: return root(a, 3);
    case Op::factorial: return {factorial(integer(a))};
    case Op::add: return on_common_denominator(&Formulas::add);
    case Op::subtract: return on_common_denominator(&Formulas::subtract);
    case Op::multiply: return {multiply(a.above, b.above), multiply(a.below, b.below)};
    case Op::divide: return divide(a, b);
    case Op::power: return power(a, b);
    case Op::floor_divide:
    case Op::remainder: {
      const Formula divisor = multiply(not_zero(b.above), a.below);
      const Formula dividend = multiply(a.above, b.below);
      if (op == Op::floor_divide) return {quotient(dividend, divisor)};
      return {remainder(dividend, divisor), multiply(a.below, b.below)};
    }
    case Op::gcd:
    case Op::lcm: {
      const Formula x = integer(a);
      const Formula y = integer(b);
      const Interval either{0, std::max(magnitude(x), magnitude(y))};
      const Interval product = Interval{0, magnitude(x)} * Interval{0, magnitude(y)};
      return {op == Op::gcd ? write("gcd($1, $2)", Binding::atom, either, x, y)
                            : write("lcm($1, $2)", Binding::atom, product, x, y)};
    }
  }
}

Condition Formulas::compare(Test test, const Formula& a, const Formula& b) const {
  const auto written = [&](std::string_view holds, std::string_view fails) {
    return Condition{fill(holds, {a.text, b.text}), fill(fails, {a.text, b.text})};
  };
  switch (test) {
    case Test::equal: return written(notation_.equal, notation_.not_equal);
    case Test::less: return written("$1 < $2", "$1 >= $2");
    case Test::greater: return written("$1 > $2", notation_.less_equal);
    case Test::less_equal: return opposite(compare(Test::greater, a, b));
    case Test::greater_equal: return opposite(compare(Test::less, a, b));
    default: return opposite(compare(Test::equal, a, b));
  }
}

Condition Formulas::both(const Condition& a, const Condition& b) const {
  return {fill(notation_.both, {a.holds, b.holds}), fill(notation_.either, {a.fails, b.fails})};
}

Condition Formulas::join(const Condition& a, const Condition& b, bool needs_both) const {
  const auto bracketed = [](const Condition& part) {
    return Condition{'(' + part.holds + ')', '(' + part.fails + ')'};
  };
  if (size_of(a.holds) + size_of(b.holds) > most_characters ||
      std::max(deepest_bracket(a.holds), deepest_bracket(b.holds)) > most_brackets)
    language_.refuse("a formula would be too long or too deeply nested to compile");
  return needs_both ? both(bracketed(a), bracketed(b))
                    : opposite(both(opposite(bracketed(a)), opposite(bracketed(b))));
}

Condition Formulas::is_square(const Formula& a) {
  return compare(Test::equal, power(floor_root(a, 2), number(2)), a);
}

Condition Formulas::predicate(const std::string& call) const {
  return {call, fill(notation_.negation, {call})};
}

Condition Formulas::differs(const Formula& value, const std::vector<Formula>& others) const {
  Condition all = compare(Test::not_equal, value, others.front());
  std::string list = others.front().text;
  for (const Formula& other : std::span(others).subspan(1)) {
    all = both(all, compare(Test::not_equal, value, other));
    list += ", " + other.text;
  }
  if (others.size() == 1 || notation_.among.empty()) return all;
  return opposite(predicate(fill(notation_.among, {value.text, list})));
}

Condition Formulas::divisible(const Formula& a, const Formula& b) {
  if (b.range.has(0)) return predicate(fill("divisible($1, $2)", {a.text, b.text}));
  // Whether a remainder is 0 does not depend on how the quotient is rounded.
  const Formula rest =
      write(notation_.remainder, Binding::product, up_to(magnitude(b), true), a, b);
  return compare(Test::equal, rest, number(0));
}

Condition Formulas::test_integers(Test test, const Formula& a, const Formula& b) {
  switch (test) {
    case Test::divisible: return divisible(a, b);
    case Test::prime: return predicate("is_prime(" + a.text + ')');
    case Test::even: return divisible(a, number(2));
    case Test::odd: return opposite(divisible(a, number(2)));
    case Test::square: return is_square(a);
    case Test::cube: return compare(Test::equal, power(floor_root(a, 3), number(3)), a);
    case Test::triangular: return is_square(add(multiply(number(8), a), number(1)));
    case Test::fibonacci: {
      const Formula five_squares = multiply(multiply(number(5), a), a);
      const Condition above = is_square(add(five_squares, number(4)));
      return join(compare(Test::greater_equal, a, number(0)),
                  join(above, is_square(subtract(five_squares, number(4))), false), true);
    }
    case Test::palindrome: return compare(Test::equal, a, on_digits(Op::reverse, size(a)));
    default:
      language_.refuse("it has no way to write 'is " + std::string(operator_of(test).name) + "'");
  }
}

Condition Formulas::test(Test test, const Fraction& a, const Fraction& b) {
  if (test <= Test::greater_equal) {
    return compare(test, multiply(a.above, b.below), multiply(b.above, a.below));
  }
  // The other tests are false of a fraction, not undefined: 1/2 is not prime.
  Condition all = test_integers(test, floor(a), floor(b));
  for (const Fraction* side : {&b, &a}) {
    if (!side->whole()) all = both(divisible(side->above, side->below), all);
  }
  return all;
}

}  // namespace sendmore::programs

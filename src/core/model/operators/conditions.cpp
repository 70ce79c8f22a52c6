// These are the comparisons and the conditions. A condition is false of a fraction, not undefined.
#include <bit>
#include <utility>

#include "core/exact.hpp"
#include "core/model/operators/operators.hpp"

namespace sendmore::model {
namespace {

// Miller-Rabin with the first twelve primes as witnesses is exact below 2^64.
bool is_prime(std::int64_t n) {
  constexpr std::array<std::int64_t, 12> witnesses{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  if (n < 2) return false;
  // Unrolled, each division is by a constant, and so is a multiplication.
#pragma GCC unroll 12
  for (const std::int64_t prime : witnesses) {
    if (n % prime == 0) return n == prime;
  }
  if (n < witnesses.back() * witnesses.back()) return true;
  const auto times = [n](std::int64_t a, std::int64_t b) {
    if (n <= INT32_MAX) return a * b % n;
    return static_cast<std::int64_t>(SmallArithmetic::Wide{a} * b % n);
  };
  const int twos = std::countr_zero(static_cast<std::uint64_t>(n - 1));
  // The first few witnesses suffice below these numbers, which are the least that fool them.
  constexpr std::array<std::int64_t, 5> fooled_by{2047, 1'373'653, 25'326'001, 3'215'031'751,
                                                  2'152'302'898'747};
  const std::size_t fooled = std::ranges::upper_bound(fooled_by, n) - fooled_by.begin();
  const auto needed =
      std::span(witnesses).first(fooled < fooled_by.size() ? fooled + 1 : witnesses.size());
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

// A cube is 0, 1 or -1 modulo both 7 and 9, which rules out six numbers in seven.
bool may_be_cube(std::int64_t value) {
  const std::int64_t rest = std::abs(value % 63);
  return (rest + 1) % 7 <= 2 && (rest + 1) % 9 <= 2;
}

// These cut the bounds down to the whole powers, or the multiples, that lie within them.
Interval powers_within(Interval a, double degree) {
  if (a.low < 0) return a;
  const Interval roots = whole_part(root(a, {degree, degree}));
  return roots.empty() ? nothing : power(roots, {degree, degree});
}
Interval multiples_within(Interval a, Interval divisor) {
  const Interval quotients = whole_part(a / divisor);
  return quotients.empty() ? nothing : quotients * divisor;
}

bool is_square(const Exact& value) { return value.root(2).defined(); }

// It takes the outcomes for a left side that is less than the right, equal to it and greater.
template <bool less, bool equal, bool greater>
constexpr Operator comparison(Test test, std::string_view sign) {
  static_assert(less || equal || greater);
  return {.test = test,
          .signs = {"", sign},
          .takes = Operator::Takes::two,
          .gives = Operator::Gives::truth,
          .exact =
              [](Exacts x, const Setting&) {
                return Exact(std::array{less, equal, greater}[compare(x[0], x[1]) + 1] ? 1 : 0);
              },
          .small =
              [](Smalls x, SmallArithmetic&, const Setting&) {
                const auto difference = SmallArithmetic::difference(x[0], x[1]);
                return truth((less && difference < 0) || (equal && difference == 0) ||
                             (greater && difference > 0));
              },
          .bounds =
              [](Boundeds x, const Setting&) {
                if (x[0].possible.high < x[1].possible.low) return less ? is_true : is_false;
                if (x[0].possible.low > x[1].possible.high) return greater ? is_true : is_false;
                return any_truth;
              },
          .demand =
              [](Interval needed, std::span<Bounded> x) {
                const bool holds = needed == is_true;
                const double gap = equal != holds && x[0].whole && x[1].whole ? 1 : 0;
                if (greater != holds) {
                  x[0].need(x[1].possible - Interval{gap, infinity});
                  x[1].need(x[0].possible + Interval{gap, infinity});
                }
                if (less != holds) {
                  x[0].need(x[1].possible + Interval{gap, infinity});
                  x[1].need(x[0].possible - Interval{gap, infinity});
                }
              }};
}

// A property gives its test of a whole number, exactly and in 64 bits, and the values within some
// bounds that may have it.
template <auto exact, auto small, auto within>
constexpr Operator property(Test test, std::string_view name) {
  return {.test = test,
          .name = name,
          .gives = Operator::Gives::truth,
          .exact =
              [](Exacts x, const Setting& setting) {
                return Exact(x[0].is_integer() && exact(x[0], setting.base) ? 1 : 0);
              },
          .small =
              [](Smalls x, SmallArithmetic& with, const Setting& setting) {
                return truth(x[0].whole() && small(x[0].above, with, setting.base));
              },
          .demand =
              [](Interval needed, std::span<Bounded> x) {
                if (needed == is_true) x[0].need(within(x[0].possible));
              }};
}

constexpr auto anywhere = [](Interval values) { return values; };
constexpr auto from_zero = [](Interval) { return not_negative; };

constexpr std::array conditions{
    comparison<false, true, false>(Test::equal, " = "),
    comparison<true, false, true>(Test::not_equal, " != "),
    comparison<true, false, false>(Test::less, " < "),
    comparison<true, true, false>(Test::less_equal, " <= "),
    comparison<false, false, true>(Test::greater, " > "),
    comparison<false, true, true>(Test::greater_equal, " >= "),
    // 0 is the only multiple of 0.
    Operator{.test = Test::divisible,
             .name = "divisible by",
             .takes = Operator::Takes::two,
             .gives = Operator::Gives::truth,
             .exact =
                 [](Exacts x, const Setting&) {
                   const bool whole = x[0].is_integer() && x[1].is_integer();
                   return Exact(whole && (x[0].sign() == 0 ||
                                          (x[1].sign() != 0 && (x[0] / x[1]).is_integer()))
                                    ? 1
                                    : 0);
                 },
             .small =
                 [](Smalls x, SmallArithmetic&, const Setting&) {
                   return truth(x[0].whole() && x[1].whole() &&
                                (x[1].above == 0 ? x[0].above : x[0].above % x[1].above) == 0);
                 },
             .demand =
                 [](Interval needed, std::span<Bounded> x) {
                   if (needed == is_true) x[0].need(multiples_within(x[0].possible, x[1].possible));
                 }},
    property<[](const Exact& n, int) { return n.is_prime(); },
             [](std::int64_t n, SmallArithmetic&, int) { return is_prime(n); },
             [](Interval) { return Interval{2, infinity}; }>(Test::prime, "prime"),
    property<[](const Exact& n, int) { return is_square(n); },
             [](std::int64_t n, SmallArithmetic&, int) { return has_root(n, 2); },
             [](Interval values) { return powers_within(values, 2) & not_negative; }>(Test::square,
                                                                                      "square"),
    property<[](const Exact& n, int) { return n.root(3).defined(); },
             [](std::int64_t n, SmallArithmetic&, int) { return may_be_cube(n) && has_root(n, 3); },
             [](Interval values) { return powers_within(values, 3); }>(Test::cube, "cube"),
    property<[](const Exact& n, int) { return !(n / Exact(2)).is_integer(); },
             [](std::int64_t n, SmallArithmetic&, int) { return n % 2 != 0; }, anywhere>(Test::odd,
                                                                                         "odd"),
    property<[](const Exact& n, int) { return (n / Exact(2)).is_integer(); },
             [](std::int64_t n, SmallArithmetic&, int) { return n % 2 == 0; }, anywhere>(Test::even,
                                                                                         "even"),
    // Eight times k(k + 1) / 2, and one more, is the square of 2k + 1.
    property<[](const Exact& n, int) { return is_square((Exact(8) * n) + Exact(1)); },
             [](std::int64_t n, SmallArithmetic& with, int) {
               return has_root(with.narrow((SmallArithmetic::Wide{n} * 8) + 1), 2);
             },
             from_zero>(Test::triangular, "triangular"),
    // The exact test is Gessel's: one of 5n² + 4 and 5n² - 4 is a square.
    property<[](const Exact& n, int) {
      return n.sign() >= 0 &&
             (is_square((Exact(5) * n * n) + Exact(4)) || is_square((Exact(5) * n * n) - Exact(4)));
    },
             [](std::int64_t n, SmallArithmetic&, int) {
               SmallArithmetic::Wide term = 0;
               for (SmallArithmetic::Wide next = 1; term < n;) next += std::exchange(term, next);
               return term == n;
             },
             from_zero>(Test::fibonacci, "fibonacci"),
    property<[](const Exact& n, int base) {
      const std::string digits = n.sign() < 0 ? "-0" : n.to_string(base);
      return std::ranges::equal(digits, std::string(digits.rbegin(), digits.rend()));
    },
             [](std::int64_t n, SmallArithmetic&, int base) {
               return n >= 0 && backwards(n, base) == n;
             },
             from_zero>(Test::palindrome, "palindrome"),
    // This is the test of a relation whose left side is itself a statement.
    Operator{.test = Test::holds,
             .gives = Operator::Gives::truth,
             .exact = [](Exacts x, const Setting&) { return x[0]; },
             .small = [](Smalls x, SmallArithmetic&, const Setting&) { return x[0]; },
             .demand = [](Interval needed, std::span<Bounded> x) { x[0].need(needed); }},
};

}  // namespace

std::span<const Operator> condition_operators() { return conditions; }

}  // namespace sendmore::model

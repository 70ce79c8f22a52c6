// These work on the digits of a value, in the puzzle's base. A fraction has none, and a minus sign
// is no digit.
#include "core/exact.hpp"
#include "core/model/operators/operators.hpp"

namespace sendmore::model {
namespace {

// The last digit comes first.
std::vector<Digit> digits_in(const Exact& whole, int base) {
  std::vector<Digit> digits;
  for (const char character : whole.to_string(base)) {
    if (character != '-')
      digits.push_back(
          static_cast<Digit>(character <= '9' ? character - '0' : character - 'A' + 10));
  }
  std::ranges::reverse(digits);
  return digits;
}

template <class Visit>
void for_each_digit(std::int64_t whole, int base, const Visit& visit) {
  with_constant_base(base, [&](auto radix) {
    do {
      visit(static_cast<int>(std::abs(whole % radix)));
      whole /= radix;
    } while (whole != 0);
  });
}

// The margin covers the rounding of the logarithm.
Interval length_bounds(Boundeds x, const Setting& setting) {
  constexpr double margin = 1e-9;
  const auto [low, high] = x[0].possible;
  const auto places = [&](double size, double slack) {
    return 1 + std::max(0.0, std::floor((std::log(std::max(size, 1.0)) / std::log(setting.base)) +
                                        slack));
  };
  return {places(std::max(low, -high), -margin), places(std::max(-low, high), margin)};
}

constexpr auto on_digits = std::to_array<Operator>({
    {.op = Op::digit_sum,
     .name = "digitsum",
     .gives = Operator::Gives::whole,
     .exact =
         [](Exacts x, const Setting& setting) {
           if (!x[0].is_integer()) return Exact::undefined();
           const std::vector<Digit> digits = digits_in(x[0], setting.base);
           return Exact(std::accumulate(digits.begin(), digits.end(), std::int64_t{0}));
         },
     .small =
         [](Smalls x, SmallArithmetic& with, const Setting& setting) {
           Small sum;
           for_each_digit(x[0].above, setting.base, [&](int digit) { sum.above += digit; });
           return x[0].whole() ? sum : with.no_value();
         },
     .bounds =
         [](Boundeds x, const Setting& setting) {
           return Interval{0, length_bounds(x, setting).high * (setting.base - 1)};
         }},
    {.op = Op::reverse,
     .name = "reverse",
     .gives = Operator::Gives::whole,
     .exact =
         [](Exacts x, const Setting& setting) {
           return x[0].is_integer() ? Exact(x[0].sign() * from_digits(digits_in(x[0], setting.base),
                                                                      setting.base))
                                    : Exact::undefined();
         },
     .small =
         [](Smalls x, SmallArithmetic& with, const Setting& setting) {
           return x[0].whole() ? Small{with.narrow(backwards(x[0].above, setting.base))}
                               : with.no_value();
         },
     .bounds =
         [](Boundeds x, const Setting& setting) {
           const double most =
               outwards(0, std::pow(setting.base, length_bounds(x, setting).high)).high;
           return Interval{x[0].possible.low < 0 ? -most : 0, most};
         }},
    {.op = Op::length,
     .name = "length",
     .gives = Operator::Gives::whole,
     .exact =
         [](Exacts x, const Setting& setting) {
           return x[0].is_integer() ? Exact(digits_in(x[0], setting.base).size())
                                    : Exact::undefined();
         },
     .small =
         [](Smalls x, SmallArithmetic& with, const Setting& setting) {
           Small length;
           for_each_digit(x[0].above, setting.base, [&](int) { ++length.above; });
           return x[0].whole() ? length : with.no_value();
         },
     .bounds = length_bounds},
    // Like any condition, it is false of a fraction, and also of a negative number.
    {.op = Op::pandigital,
     .name = "pandigital",
     .takes = Operator::Takes::many,
     .gives = Operator::Gives::truth,
     .exact =
         [](Exacts x, const Setting& setting) {
           DigitSet seen;
           int places = 0;
           for (const Exact& value : x) {
             if (value.sign() < 0 || !value.is_integer()) return Exact(0);
             for (const Digit digit : digits_in(value, setting.base)) {
               seen |= DigitSet::of(digit);
               ++places;
             }
           }
           return Exact(seen == setting.allowed && places == seen.size() ? 1 : 0);
         },
     .small =
         [](Smalls x, SmallArithmetic&, const Setting& setting) {
           DigitSet seen;
           int places = 0;
           for (const Small value : x) {
             if (value.above < 0 || !value.whole()) return truth(false);
             for_each_digit(value.above, setting.base, [&](int digit) {
               seen |= DigitSet::of(digit);
               ++places;
             });
           }
           return truth(seen == setting.allowed && places == seen.size());
         },
     .bounds =
         [](Boundeds x, const Setting& setting) {
           Interval places{0, 0};
           for (const Bounded& each : x) places = places + length_bounds({&each, 1}, setting);
           return places.has(setting.allowed.size()) ? any_truth : is_false;
         }},
});

}  // namespace

std::span<const Operator> digit_operators() { return on_digits; }

}  // namespace sendmore::model

#include "core/exact.hpp"
#include "core/model/operators/operators.hpp"

namespace sendmore::model {
namespace {

using Gives = Operator::Gives;
using Takes = Operator::Takes;

Interval factorial_bounds(Interval a) {
  constexpr double overflows = 200;  // This factorial is past the range of a double.
  a = whole_part(a & not_negative);
  if (a.empty()) return nothing;
  Interval product = {1, 1};
  double low = 1;
  for (double factor = 2; factor <= std::min(a.high, overflows); ++factor) {
    product = whole_part(product * Interval{factor, factor});
    if (factor <= a.low) low = product.low;
  }
  return {low, product.high};
}

// A factor that may be 0 tells nothing of the other, unless the product is not.
Interval other_factor(Interval product, const Bounded& factor) {
  const bool skips_zero = product.low > 0 && factor.possible.low == 0 && factor.whole;
  return product / (skips_zero ? Interval{1, factor.possible.high} : factor.possible);
}

// The sign is 1 for the greatest operand, and -1 for the least.
template <int sign>
constexpr Operator extreme(Op op, std::string_view name) {
  return {.op = op,
          .name = name,
          .takes = Takes::many,
          .gives = Gives::whole_from_whole,
          .exact =
              [](Exacts x, const Setting&) {
                return *std::ranges::max_element(
                    x, [](const Exact& a, const Exact& b) { return sign * compare(a, b) < 0; });
              },
          .small =
              [](Smalls x, SmallArithmetic&, const Setting&) {
                return *std::ranges::max_element(x, [](Small a, Small b) {
                  return sign * SmallArithmetic::difference(a, b) < 0;
                });
              },
          .bounds =
              [](Boundeds x, const Setting&) {
                Interval all{-infinity, -infinity};
                for (const Bounded& each : x) {
                  const Interval own = sign > 0 ? each.possible : -each.possible;
                  all = {std::max(all.low, own.low), std::max(all.high, own.high)};
                }
                return sign > 0 ? all : -all;
              },
          .demand =
              [](Interval needed, std::span<Bounded> x) {
                for (Bounded& each : x)
                  each.need(sign > 0 ? Interval{-infinity, needed.high}
                                     : Interval{needed.low, infinity});
              }};
}

constexpr auto on_numbers = std::to_array<Operator>({
    {.op = Op::negate,
     .signs = {"-"},
     .gives = Gives::whole_from_whole,
     .exact = [](Exacts x, const Setting&) { return -x[0]; },
     .small = [](Smalls x, SmallArithmetic&,
                 const Setting&) { return Small{-x[0].above, x[0].below}; },
     .bounds = [](Boundeds x, const Setting&) { return -x[0].possible; },
     .demand = [](Interval needed, std::span<Bounded> x) { x[0].need(-needed); }},
    {.op = Op::square_root,
     .name = "sqrt",
     .signs = {"√"},
     .gives = Gives::whole_from_whole,
     .exact = [](Exacts x, const Setting&) { return x[0].root(2); },
     .small = [](Smalls x, SmallArithmetic& with,
                 const Setting&) { return with.power(x[0], {1, 2}); },
     .bounds = [](Boundeds x, const Setting&) { return root(x[0].possible, {2, 2}); },
     .demand = [](Interval needed, std::span<Bounded> x) { x[0].need(power(needed, {2, 2})); }},
    {.op = Op::cube_root,
     .signs = {"∛"},
     .gives = Gives::whole_from_whole,
     .exact = [](Exacts x, const Setting&) { return x[0].root(3); },
     .small = [](Smalls x, SmallArithmetic& with,
                 const Setting&) { return with.power(x[0], {1, 3}); },
     .bounds =
         [](Boundeds x, const Setting&) {
           return x[0].possible.low >= 0 ? root(x[0].possible, {3, 3}) : Interval();
         }},
    {.op = Op::factorial,
     .signs = {"", "", "!"},
     .gives = Gives::whole,
     .exact = [](Exacts x, const Setting& setting) { return x[0].factorial(setting.most_bits); },
     .small = [](Smalls x, SmallArithmetic& with, const Setting&) { return with.factorial(x[0]); },
     .bounds = [](Boundeds x, const Setting&) { return factorial_bounds(x[0].possible); }},
    {.op = Op::add,
     .signs = {"", " + "},
     .takes = Takes::two,
     .gives = Gives::whole_from_whole,
     .exact = [](Exacts x, const Setting&) { return x[0] + x[1]; },
     .small = [](Smalls x, SmallArithmetic& with, const Setting&) { return with.add(x[0], x[1]); },
     .bounds = [](Boundeds x, const Setting&) { return x[0].possible + x[1].possible; },
     .demand =
         [](Interval needed, std::span<Bounded> x) {
           x[0].need(needed - x[1].possible);
           x[1].need(needed - x[0].possible);
         }},
    {.op = Op::subtract,
     .signs = {"", " - "},
     .takes = Takes::two,
     .gives = Gives::whole_from_whole,
     .exact = [](Exacts x, const Setting&) { return x[0] - x[1]; },
     .small = [](Smalls x, SmallArithmetic& with,
                 const Setting&) { return with.add(x[0], {-x[1].above, x[1].below}); },
     .bounds = [](Boundeds x, const Setting&) { return x[0].possible - x[1].possible; },
     .demand =
         [](Interval needed, std::span<Bounded> x) {
           x[0].need(needed + x[1].possible);
           x[1].need(x[0].possible - needed);
         }},
    {.op = Op::multiply,
     .signs = {"", " * "},
     .takes = Takes::two,
     .gives = Gives::whole_from_whole,
     .exact = [](Exacts x, const Setting&) { return x[0] * x[1]; },
     .small = [](Smalls x, SmallArithmetic& with,
                 const Setting&) { return with.multiply(x[0], x[1]); },
     .bounds = [](Boundeds x, const Setting&) { return x[0].possible * x[1].possible; },
     .demand =
         [](Interval needed, std::span<Bounded> x) {
           x[0].need(other_factor(needed, x[1]));
           x[1].need(other_factor(needed, x[0]));
         }},
    {.op = Op::divide,
     .signs = {"", " / "},
     .takes = Takes::two,
     .exact = [](Exacts x, const Setting&) { return x[0] / x[1]; },
     .small = [](Smalls x, SmallArithmetic& with,
                 const Setting&) { return with.divide(x[0], x[1]); },
     .bounds =
         [](Boundeds x, const Setting&) {
           return x[1].possible == Interval{0, 0} ? nothing : x[0].possible / x[1].possible;
         },
     .demand =
         [](Interval needed, std::span<Bounded> x) {
           x[0].need(needed * x[1].possible);
           x[1].need(x[0].possible / needed);
         }},
    {.op = Op::floor_divide,
     .signs = {"", " // "},
     .takes = Takes::two,
     .gives = Gives::whole,
     .exact = [](Exacts x, const Setting&) { return floor_quotient(x[0], x[1]); },
     .small = [](Smalls x, SmallArithmetic& with,
                 const Setting&) { return with.floor_divide(x[0], x[1]); },
     .bounds =
         [](Boundeds x, const Setting&) {
           return x[1].possible == Interval{0, 0}
                      ? nothing
                      : (x[0].possible / x[1].possible) - Interval{0, 1};
         },
     .demand = [](Interval needed,
                  std::span<Bounded> x) { x[0].need((needed + Interval{0, 1}) * x[1].possible); }},
    {.op = Op::remainder,
     .signs = {"", " % "},
     .takes = Takes::two,
     .gives = Gives::whole_from_whole,
     .exact = [](Exacts x, const Setting&) { return floor_remainder(x[0], x[1]); },
     .small =
         [](Smalls x, SmallArithmetic& with, const Setting&) {
           return with.add(x[0],
                           with.multiply({-x[1].above, x[1].below}, with.floor_divide(x[0], x[1])));
         },
     .bounds =
         [](Boundeds x, const Setting&) {
           return Interval{std::min(0.0, x[1].possible.low), std::max(0.0, x[1].possible.high)};
         }},
    {.op = Op::power,
     .signs = {"", "^"},
     .takes = Takes::two,
     .exact = [](Exacts x, const Setting& setting) { return x[0].power(x[1], setting.most_bits); },
     .small = [](Smalls x, SmallArithmetic& with,
                 const Setting&) { return with.power(x[0], x[1]); },
     .bounds = [](Boundeds x, const Setting&) { return power(x[0].possible, x[1].possible); },
     .demand =
         [](Interval needed, std::span<Bounded> x) {
           if (x[0].possible.low >= 0 && x[1].possible.low > 0)
             x[0].need(root(needed, x[1].possible));
         }},
    {.op = Op::gcd,
     .name = "gcd",
     .takes = Takes::two,
     .gives = Gives::whole,
     .exact = [](Exacts x, const Setting&) { return greatest_common_divisor(x[0], x[1]); },
     .small =
         [](Smalls x, SmallArithmetic& with, const Setting&) {
           return x[0].whole() && x[1].whole() ? Small{std::gcd(x[0].above, x[1].above)}
                                               : with.no_value();
         },
     .bounds = [](Boundeds, const Setting&) { return not_negative; }},
    {.op = Op::lcm,
     .name = "lcm",
     .takes = Takes::two,
     .gives = Gives::whole,
     .exact = [](Exacts x, const Setting&) { return least_common_multiple(x[0], x[1]); },
     .small =
         [](Smalls x, SmallArithmetic& with, const Setting&) {
           if (!x[0].whole() || !x[1].whole()) return with.no_value();
           const std::int64_t divisor = std::max<std::int64_t>(1, std::gcd(x[0].above, x[1].above));
           return with.multiply({std::abs(x[0].above / divisor)}, {std::abs(x[1].above)});
         },
     .bounds =
         [](Boundeds x, const Setting&) {
           const Interval product = x[0].possible * x[1].possible;
           return Interval{0, std::max(-product.low, product.high)};
         }},
    {.op = Op::absolute,
     .name = "abs",
     .gives = Gives::whole_from_whole,
     .exact = [](Exacts x, const Setting&) { return x[0].sign() < 0 ? -x[0] : x[0]; },
     .small = [](Smalls x, SmallArithmetic&,
                 const Setting&) { return Small{std::abs(x[0].above), x[0].below}; },
     .bounds =
         [](Boundeds x, const Setting&) {
           const auto [low, high] = x[0].possible;
           return Interval{std::max({0.0, low, -high}), std::max(-low, high)};
         },
     .demand = [](Interval needed,
                  std::span<Bounded> x) { x[0].need({-needed.high, needed.high}); }},
    extreme<-1>(Op::minimum, "min"),
    extreme<1>(Op::maximum, "max"),
});

}  // namespace

std::span<const Operator> arithmetic_operators() { return on_numbers; }

}  // namespace sendmore::model

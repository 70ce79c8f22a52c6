// These join statements, or say something of several values. A part that is undefined spoils the
// whole only if it could change the outcome, so `B = 0 or A / B = 2` holds where B is 0.
#include "core/exact.hpp"
#include "core/model/operators/operators.hpp"

namespace sendmore::model {
namespace {

// The first operand settles the outcome if it has the first truth, and the second likewise.
template <int first, int second, int outcome>
constexpr Operator connective(Op op, Operator::Signs signs) {
  return {
      .op = op,
      .signs = signs,
      .takes = Operator::Takes::statements,
      .gives = Operator::Gives::truth,
      .exact =
          [](Exacts x, const Setting&) {
            if ((x[0].defined() && x[0].sign() == first) ||
                (x[1].defined() && x[1].sign() == second))
              return Exact(outcome);
            return x[0].defined() && x[1].defined() ? Exact(1 - outcome) : Exact::undefined();
          },
      .small =
          [](Smalls x, SmallArithmetic& with, const Setting&) {
            if ((x[0].defined() && x[0].above == first) || (x[1].defined() && x[1].above == second))
              return Small{outcome};
            return x[0].defined() && x[1].defined() ? Small{1 - outcome} : with.no_value();
          },
      .bounds =
          [](Boundeds x, const Setting&) {
            const bool may_settle = x[0].possible.has(first) || x[1].possible.has(second);
            const bool may_not = x[0].possible.has(1 - first) && x[1].possible.has(1 - second);
            if (may_settle == may_not) return may_settle ? any_truth : nothing;
            return may_settle == (outcome == 1) ? is_true : is_false;
          },
      .demand =
          [](Interval needed, std::span<Bounded> x) {
            if (!needed.has(outcome)) {
              x[0].need({1 - first, 1 - first});
              x[1].need({1 - second, 1 - second});
            } else if (!x[0].possible.has(first)) {
              x[1].need({second, second});
            } else if (!x[1].possible.has(second)) {
              x[0].need({first, first});
            }
          }};
}

// A list has no value of its own. The node above it takes its items.
constexpr Operator list(Op op, std::string_view between) {
  return {.op = op, .signs = {"", between}};
}

constexpr auto logic = std::to_array<Operator>({
    {.op = Op::negation,
     .signs = {"not "},
     .takes = Operator::Takes::statements,
     .gives = Operator::Gives::truth,
     .exact = [](Exacts x, const Setting&) { return Exact(1) - x[0]; },
     .small =
         [](Smalls x, SmallArithmetic& with, const Setting&) {
           return x[0].defined() ? truth(x[0].above == 0) : with.no_value();
         },
     .bounds =
         [](Boundeds x, const Setting&) {
           return x[0].possible.empty() ? nothing
                                        : Interval{1 - x[0].possible.high, 1 - x[0].possible.low};
         },
     .demand = [](Interval needed,
                  std::span<Bounded> x) { x[0].need({1 - needed.high, 1 - needed.low}); }},
    connective<0, 0, 0>(Op::both, {"", " and "}),
    connective<1, 1, 1>(Op::either, {"", " or "}),
    connective<0, 1, 1>(Op::implies, {"if ", " then "}),
    {.op = Op::count,
     .name = "count",
     .takes = Operator::Takes::statements,
     .gives = Operator::Gives::whole,
     .exact =
         [](Exacts x, const Setting&) {
           return Exact(std::ranges::count_if(
               x, [](const Exact& each) { return each.defined() && each.sign() > 0; }));
         },
     .small =
         [](Smalls x, SmallArithmetic&, const Setting&) {
           return Small{std::ranges::count_if(
               x, [](Small each) { return each.defined() && each.above > 0; })};
         },
     .bounds =
         [](Boundeds x, const Setting&) {
           return Interval{0, static_cast<double>(std::ranges::count_if(
                                  x, [](const Bounded& each) { return each.possible.has(1); }))};
         },
     .demand =
         [](Interval needed, std::span<Bounded> x) {
           const auto may_hold = [](const Bounded& each) { return each.possible.has(1); };
           if (static_cast<double>(std::ranges::count_if(x, may_hold)) > needed.low) return;
           for (Bounded& each : x) {
             if (may_hold(each)) each.need(is_true);
           }
         }},
    {.op = Op::member,
     .signs = {"", " in {", "}"},
     .takes = Operator::Takes::many,
     .gives = Operator::Gives::truth,
     .exact =
         [](Exacts x, const Setting&) {
           return Exact(
               std::ranges::any_of(x.subspan(1),
                                   [&](const Exact& item) { return compare(x[0], item) == 0; })
                   ? 1
                   : 0);
         },
     .small =
         [](Smalls x, SmallArithmetic&, const Setting&) {
           return truth(std::ranges::any_of(x.subspan(1), [&](Small item) {
             return SmallArithmetic::difference(x[0], item) == 0;
           }));
         },
     .bounds =
         [](Boundeds x, const Setting&) {
           return std::ranges::all_of(
                      x.subspan(1),
                      [&](const Bounded& item) { return (x[0].possible & item.possible).empty(); })
                      ? is_false
                      : any_truth;
         }},
    // A range holds only the whole numbers between its ends.
    {.op = Op::within,
     .signs = {"", " in "},
     .takes = Operator::Takes::many,
     .gives = Operator::Gives::truth,
     .exact =
         [](Exacts x, const Setting&) {
           return Exact(
               compare(x[1], x[0]) <= 0 && compare(x[0], x[2]) <= 0 && x[0].is_integer() ? 1 : 0);
         },
     .small =
         [](Smalls x, SmallArithmetic&, const Setting&) {
           return truth(x[0].whole() && SmallArithmetic::difference(x[1], x[0]) <= 0 &&
                        SmallArithmetic::difference(x[0], x[2]) <= 0);
         },
     .bounds =
         [](Boundeds x, const Setting&) {
           return (x[0].possible & Interval{x[1].possible.low, x[2].possible.high}).empty()
                      ? is_false
                      : any_truth;
         },
     .demand =
         [](Interval needed, std::span<Bounded> x) {
           if (needed == is_true) x[0].need({x[1].possible.low, x[2].possible.high});
         }},
    {.op = Op::distinct,
     .name = "distinct",
     .takes = Operator::Takes::many,
     .gives = Operator::Gives::truth,
     .exact =
         [](Exacts x, const Setting&) {
           for (; !x.empty(); x = x.subspan(1)) {
             if (std::ranges::any_of(x.subspan(1),
                                     [&](const Exact& other) { return compare(x[0], other) == 0; }))
               return Exact(0);
           }
           return Exact(1);
         },
     .small =
         [](Smalls x, SmallArithmetic&, const Setting&) {
           for (; !x.empty(); x = x.subspan(1)) {
             if (std::ranges::any_of(x.subspan(1), [&](Small other) {
                   return SmallArithmetic::difference(x[0], other) == 0;
                 }))
               return truth(false);
           }
           return truth(true);
         },
     .bounds =
         [](Boundeds x, const Setting&) {
           for (; !x.empty(); x = x.subspan(1)) {
             const auto is_same = [&](const Bounded& other) {
               return x[0].possible.low == x[0].possible.high && other.possible == x[0].possible;
             };
             if (std::ranges::any_of(x.subspan(1), is_same)) return is_false;
           }
           return any_truth;
         }},
    list(Op::list, ", "),
    list(Op::range, ".."),
});

}  // namespace

std::span<const Operator> logic_operators() { return logic; }

}  // namespace sendmore::model

#pragma once

#include <string_view>

#include "core/interval.hpp"
#include "core/model/operators/small.hpp"
#include "core/model/puzzle.hpp"

namespace sendmore::inline core {
class Exact;
}

// Each operator and condition is defined by one row of a table in this folder, with its spelling,
// its meaning and its bounds. The plain evaluator has a meaning of its own for each.
//
// A statement inside another is a value too: 1 if it holds, 0 if not, and else undefined.
namespace sendmore::model {

// This is what a meaning may depend on, beside its operands.
struct Setting {
  int base = 10;
  DigitSet allowed{};
  double most_bits = 0;  // A larger power or factorial is known only by its size.
};

// An operand lies within `possible` wherever it is defined, and has to lie within `needed`.
struct Bounded {
  Interval possible{};
  Interval needed{};
  bool whole = false;

  void need(Interval bounds) { needed = needed & (whole ? whole_part(bounds) : bounds); }
};

using Exacts = std::span<const Exact>;
using Smalls = std::span<const Small>;
using Boundeds = std::span<const Bounded>;

struct Operator {
  enum class Gives : std::uint8_t { any, whole_from_whole, whole, truth };
  enum class Takes : std::uint8_t {
    one,
    two,
    many,
    statements,  // It has a value even where some of them are undefined.
  };
  struct Signs {
    std::string_view before{};
    std::string_view between{};
    std::string_view after{};
  };

  Op op = Op::test;
  Test test = Test::equal;
  std::string_view name{};  // It is called by this name, or stands after "is".
  Signs signs{};            // A call needs none.
  Takes takes = Takes::one;
  Gives gives = Gives::any;
  Exact (*exact)(Exacts, const Setting&) = nullptr;
  // This is the same meaning for small numbers, which nearly all are.
  Small (*small)(Smalls, SmallArithmetic&, const Setting&) = nullptr;
  // Without these two, nothing is known of the value and nothing asked of the operands.
  Interval (*bounds)(Boundeds, const Setting&) = nullptr;
  void (*demand)(Interval needed, std::span<Bounded>) = nullptr;
};

std::span<const Operator> arithmetic_operators();
std::span<const Operator> digit_operators();
std::span<const Operator> condition_operators();
std::span<const Operator> logic_operators();

const Operator& operator_of(Test test);
// The node must be no word.
const Operator& operator_of(const Node& node);

// These give null for an unknown name, which is in small letters.
const Operator* function_called(std::string_view name);
const Operator* condition_called(std::string_view name);
std::vector<std::string> function_names();
std::vector<std::string> condition_names();

// A node's operands are its two children, with the items of a list in the place of that list.
void find_operands(const Puzzle& puzzle, int left, int right, std::vector<int>& operands);

inline constexpr Interval is_false{0, 0};
inline constexpr Interval is_true{1, 1};
inline constexpr Interval any_truth{0, 1};
inline Small truth(bool holds) { return {holds ? 1 : 0}; }

}  // namespace sendmore::model

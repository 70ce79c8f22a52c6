#pragma once

#include <optional>

#include "core/model/operators/operators.hpp"
#include "solving/lower/problem.hpp"

namespace sendmore::kernels {

// The symbols of the head are chosen one by one. Those of the tail are tried together, a lane for
// each of their assignments. A value belongs to one of the two, or mixes them.
enum class Stage : std::uint8_t { head, tail, mixed };

// Values are whole numbers below this size, which doubles hold and round exactly. An undefined
// value is NaN, and a statement is 1 or 0. A fraction is two values.
inline constexpr double largest_value = 0x1p50;

struct Instruction {
  enum class Code : std::uint8_t {
    constant,
    digit,
    add_scaled,  // It gives a + factor × b.
    multiply,
    divide,
    remainder,
    gcd,
    sign,  // It is undefined of 0.
    equal,
    less,
    is_square,
    is_whole,
    square_root,
    call,  // The operator's own meaning is applied lane by lane.
    // These compare two values, and drop the lanes that fail.
    require_equal,
    require_unequal,
    require_less,
  };

  [[nodiscard]] bool is_requirement() const { return code >= Code::require_equal; }

  Code code = Code::constant;
  std::vector<int> operands{};  // These are earlier instructions.
  double factor = 0;            // It is also a constant's value, and a digit's position.
  const model::Operator* row = nullptr;
  Interval range{};
  bool is_always_defined = true;
  bool is_needed = false;  // It leads to a requirement or to the key.
  Stage stage = Stage::head;
  int depth = 0;  // In the head, it needs so many symbols.
};

struct SignedNode {
  int node = 0;
  int sign = 1;
};

// The key is a sum of nodes, with some factors taken out of it, or the square root of that.
struct Key {
  std::vector<SignedNode> addends{};
  std::vector<SignedNode> factors{};  // It is divided by those of sign 1, and multiplied by others.
  bool is_squared = false;
  int word = model::none;  // If the key is a word's value, lanes where it cannot be are dropped.
};

struct Program {
  std::vector<Instruction> instructions;  // The first are the digits, in their order.
  int head = 0;
  int tail = 0;
  std::vector<int>
      uncompiled;  // These relations have values that are too large, or of other kinds.
  // The key is held as the double that is nearest to it.
  int key = model::none;
  double key_above = 0;  // These are the most that its numerator and its denominator can be.
  double key_below = 1;
};

// There is no program if a key is asked for that cannot be compiled.
std::optional<Program> compile(const lower::Problem& problem, std::span<const int> order, int head,
                               std::span<const int> relations, const Key& key);

}  // namespace sendmore::kernels

#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/model/puzzle.hpp"

// This is a proof as data. The rules write it, and `check_proof` verifies it.
//
// A proof knows facts of two kinds: the values that a variable can still have, and equations among
// variables. Each step gives new facts, which follow from the givens and the earlier steps that it
// names. That letters differ, where they must, is always understood.
namespace sendmore::proof {

using model::none;

__extension__ using Wide = __int128;

// These are `low`, `low + step` and so on up to `high`, less the digits that are missing.
struct Values {
  std::int64_t low = 0;
  std::int64_t high = -1;
  std::int64_t step = 1;
  DigitSet missing{};

  static Values of(std::int64_t value) { return {value, value}; }
  static Values of(DigitSet digits) {
    if (digits.empty()) return {};
    return {digits.lowest(), digits.highest(), 1,
            DigitSet::between(digits.lowest(), digits.highest()) - digits};
  }

  [[nodiscard]] bool empty() const { return low > high; }
  [[nodiscard]] bool single() const { return low == high; }
  [[nodiscard]] std::int64_t count() const {
    return empty() ? 0 : ((high - low) / step) + 1 - missing.size();
  }
  [[nodiscard]] bool has(std::int64_t value) const {
    return value >= low && value <= high && (step == 1 || (value - low) % step == 0) &&
           (value < 0 || value >= max_base || !missing.has(static_cast<int>(value)));
  }
  // The values of a symbol always have a step of 1, as this needs.
  [[nodiscard]] DigitSet digits() const { return DigitSet::between(low, high) - missing; }

  bool operator==(const Values&) const = default;
};

// The first variables are the puzzle's symbols, in their order.
struct Variable {
  enum class Kind : std::uint8_t {
    symbol,
    carry,
    number,  // It is the value of a run of cells.
    root,    // It is the whole number whose square or cube a relation speaks of.
  };

  Kind kind = Kind::symbol;
  std::string name;
  Values start;
  std::vector<model::Cell> cells{};
};

// A term is a coefficient times up to three variables. These are in falling order, so `none` is
// last.
struct Term {
  Wide coefficient = 1;
  std::array<int, 3> factors{none, none, none};

  bool operator==(const Term&) const = default;
};
using Polynomial = std::vector<Term>;

struct Equation {
  enum class Kind : std::uint8_t { zero, not_negative, multiple };

  Polynomial terms;  // The kind says what their total is.
  Kind kind = Kind::zero;
  std::int64_t modulus = 0;
};

// A given is something that the puzzle says, in the form in which a step can use it.
struct Given {
  enum class Origin : std::uint8_t {
    condition,     // It has no equation, and is the relation itself.
    relation,      // Times `scale`, it is the relation with its fractions cleared.
    subtraction,   // In a division or root, the relation's row starts with the difference above it.
    brought_down,  // The rest of that row comes from the dividend. This is its digit at `place`.
    remainder,     // In a division, that difference is less than the divisor.
    all_digits,    // The letters use up the digits, and so have a known total.
  };

  Origin origin = Origin::condition;
  int relation = none;
  Equation equation{};
  Term scale{};
  int place = 0;
  // A column is followed by the next ones, and together they add up to what the origin says.
  bool is_column = false;
};

// It is an equation, or else the values of a variable.
struct Fact {
  int variable = none;
  Values values{};
  Equation equation{};
};

// Cases run through every value of the variables that are tried, and work out the others.
struct Cases {
  struct Row {
    std::vector<std::int64_t> values;  // They stop where the case fails.
    bool fits = false;
    bool written = true;  // If not, it is left to the reader, and is one of the step's trials.
  };

  std::vector<int> variables{};
  std::vector<bool> tried{};
  std::vector<Row> rows{};
};

// The last column has no heading, and says why a row fails or that it fits.
struct Table {
  static constexpr std::string_view fits = "fits";

  std::vector<std::string> head{};
  std::vector<std::vector<std::string>> rows{};
};

// A search that is larger than this reports only so many trials.
inline constexpr double most_trials = 1e15;

struct Step {
  enum class Role : std::uint8_t {
    deduce,
    suppose,  // It takes its fact as true, one level deeper, until a step there is a contradiction.
    resolve,  // It comes just after that contradiction, and knows that the supposition is false.
    symmetry,  // Its fact holds of a solution or else of its twin, in which two letters are
               // swapped.
    choose,    // It picks one of several ways to go on, for a hint.
  };

  Role role = Role::deduce;
  int depth = 0;
  std::vector<int> givens{};
  std::vector<int> uses{};       // These are earlier steps, counted from 0.
  std::vector<int> equations{};  // It takes the equations of these among them, too.
  std::vector<int> variables{};  // What is known of any other variable plays no part.
  std::vector<Fact> gives{};
  // These follow at once, because letters differ and a number is its digits.
  std::vector<Fact> follows{};
  bool contradiction = false;
  std::array<int, 2> swapped{none, none};
  Cases cases{};
  std::uint64_t trials = 0;  // It leaves so many possibilities for the reader to try.

  // The rest is for readers, and the checker does not look at it.
  std::string_view rule{};
  std::string where{};  // "the tens"
  std::vector<int> cells{};
  std::string text{};
  Table table{};
  std::string after_table{};
  std::vector<std::string> facts{};  // "M = 1", "N = E + 1"
  std::vector<Values> candidates{};  // Each variable can have these after the step.
};

enum class Verdict : std::uint8_t {
  unique,      // The steps leave one digit for each symbol, and that is a solution.
  impossible,  // The last step is a contradiction outside all suppositions.
  several,     // The steps prove what all the solutions have in common.
  unfinished,  // The steps are true, but no short proof of the rest was found.
  answered,    // The steps prove the digits that a question needs, and stop there.
};

struct Proof {
  std::vector<Variable> variables{};
  std::vector<Given> givens{};
  std::vector<Fact> entries{};  // These are true from the start: they are a user's attempt.
  std::vector<Fact> at_once{};  // These follow from them, as a step's `follows` do.
  std::vector<Step> steps{};
  Verdict verdict = Verdict::unfinished;
};

}  // namespace sendmore::proof

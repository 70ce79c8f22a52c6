#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/model/puzzle.hpp"
#include "showing/programs/language.hpp"

namespace sendmore::programs {

// Both forms are kept, because a loop skips what fails and a rule states what holds.
struct Condition {
  std::string holds;
  std::string fails;
};

// A step is one line of the search, and lies inside all the loops before it.
struct Step {
  enum class Kind : std::uint8_t {
    loop,     // `name` runs from `low` to `high`.
    let,      // `name` is `value`.
    call,     // It is a `let` whose `value` is one call of a helper.
    require,  // The search goes on only if `condition` holds.
  };
  Kind kind = Kind::require;
  std::string name{};
  std::string value{};
  Condition condition{};
  int low = 0;
  int high = 0;
};

// A piece is a part of the line that is printed for a solution.
struct Piece {
  enum class Kind : std::uint8_t {
    text,     // It has no double quote, backslash, brace or tilde.
    number,   // A variable is printed in decimal.
    numeral,  // A variable is printed as one of 0-9 and A-Z.
  };
  Kind kind = Kind::text;
  std::string text;
};

// A plan is what a program does, with its formulas already in the notation of its language.
struct Plan {
  const model::Puzzle* puzzle = nullptr;
  const Language* language = nullptr;
  std::vector<std::string> symbols{};  // Each symbol has this variable.
  std::vector<Step> steps{};
  std::vector<Piece> output{};
  double largest = 0;  // No value, final or intermediate, is further from 0.
  bool wide = false;   // It needs integers of 64 bits.
};

Plan make_plan(const model::Puzzle& puzzle, const Language& language);

}  // namespace sendmore::programs

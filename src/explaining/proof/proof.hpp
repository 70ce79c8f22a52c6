#pragma once

#include <string>
#include <vector>

#include "core/model/puzzle.hpp"

// A proof as data. `deduce` writes these, and `check_proof` verifies them.
namespace sendmore::proof {

// The first variables are the puzzle's symbols, in their order. The others are carries.
struct Variable {
  std::string name;
  int low = 0;     // In a set of its values, bit i stands for low + i. It is 0 for a symbol.
  DigitSet start;  // Its values before any step. For a symbol, `Puzzle::domains`.
};

// coefficient × variable × factor, where `none` stands for 1.
struct Term {
  std::int64_t coefficient = 1;
  int variable = model::none;
  int factor = model::none;
};

struct Equation {
  std::vector<Term> left;
  std::vector<Term> right;
};

// An equation of the puzzle, set out in columns from the units up. Each column but the first has
// the carry in as the last term on its left, and each but the last has base × the carry out as the
// last term on its right. So Σ base^j × (left - right) is the relation's left - right, or its
// negative.
struct Chain {
  int relation = 0;
  std::vector<Equation> columns;
  // For readers: where each column stands in `Puzzle::cells`.
  std::vector<std::vector<int>> cells{};
};

// Something that the puzzle says. That letters differ, where they must, is always understood.
struct Ground {
  enum class Kind : std::uint8_t {
    column,      // Column `number` of the chain `index`.
    relation,    // The puzzle's relation `index`.
    remainders,  // The two sides of the equation `index` are alike modulo `number`. They are built
                 // of +, -, × and constant whole powers.
  };
  Kind kind = Kind::column;
  int index = 0;
  std::int64_t number = 0;
};

// The variable has one of these values.
struct Values {
  int variable = 0;
  DigitSet set;
};

// A relation between letters: N = E + 1, or D + E ≥ 12.
struct Link {
  Equation sides;
  bool at_least = false;
};

enum class Rule : std::uint8_t {
  given,
  arithmetic,
  leading_digit,
  carry_bound,
  column_range,
  letters_differ,
  cancelling,
  parity,
  last_digit,
  size,
  last_place,
  pairs,
  few_ways,
  trial,
  substitution,
  two_columns,
  casting_out,
  suppose,
  cases,
};

// The conclusions follow from the grounds and premises alone, with two exceptions:
//
//  - `suppose` opens a case, one level deeper, in which its one `values` entry is taken as true.
//    The case ends with the first step of its own depth that is a contradiction.
//  - `cases` comes after one or more such cases about one variable, at the depth outside them.
//    Its `values` entry keeps at least what they have not refuted. If nothing is left, it is a
//    contradiction.
//
// After each step, a symbol with one value left takes it from all that must differ from it, and so
// on in turn. A step is also a contradiction if that leaves some variable no value.
struct Step {
  Rule rule = Rule::arithmetic;
  int depth = 0;  // The cases in force.
  std::vector<Ground> grounds{};
  // Each is known before the step. A variable that is not named here may have any starting value.
  std::vector<Values> premises{};
  std::vector<Values> values{};
  std::vector<Link> links{};
  bool contradiction = false;

  // For readers; the checker does not look at these.
  std::string where{};  // "column 3"
  std::string text{};
  std::vector<std::string> facts{};  // "M = 1", "N = E + 1"
  Domains candidates{};              // Of each variable, after the step.
};

enum class Verdict : std::uint8_t {
  unique,      // The steps leave one digit for each symbol, and that is a solution.
  impossible,  // The last step is a contradiction outside all cases.
  several,     // The steps prove what all the solutions have in common.
  unfinished,  // The steps are true, but no short proof of the rest was found.
};

struct Proof {
  std::vector<Variable> variables;
  std::vector<Chain> chains;
  std::vector<Values> entries;  // Taken as true from the start: the digits of a user's attempt.
  std::vector<Step> steps;
  Verdict verdict = Verdict::unfinished;
};

}  // namespace sendmore::proof

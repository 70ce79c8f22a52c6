#pragma once

#include "explaining/deduce/notation.hpp"
#include "explaining/deduce/rules.hpp"

// Puts a finding into words. `state` is the state before it.
namespace sendmore::deduce {

struct Argument {
  proof::Rule rule = proof::Rule::arithmetic;
  std::string where;
  std::string text;  // Up to the conclusion.
  std::vector<proof::Link> links{};
  bool has_conclusion = false;  // The text has already come to it.
};

// For the methods before `Method::last_place`.
Argument argue_on_columns(const Board& board, const State& state, const Move& move,
                          const Finding& finding);
// For the others.
Argument argue_otherwise(const Board& board, const State& state, const Move& move,
                         const Finding& finding);

// "D is 2 to 7 and E is 3 or 4", for those of the variables that have been narrowed; else nothing.
std::string recall(const Board& board, const State& state, std::span<const int> variables);

// "With M = 1 and O = 0", for those of the variables that are known; else nothing.
std::string with_known(const Board& board, const State& state, std::span<const int> variables);

}  // namespace sendmore::deduce

#pragma once

#include "core/budget.hpp"
#include "explaining/proof/proof.hpp"

// The way in to `deduce`.
namespace sendmore::deduce {

struct Explanation {
  model::Puzzle puzzle;  // With a name for each blank, as the steps call them.
  proof::Proof proof;
  bool timed_out = false;
  Assignment solution;  // If the verdict is `unique`.
};

// A short proof of all that can be said about the puzzle, taking any entries as true.
Explanation explain(const model::Puzzle& puzzle, const Budget& budget = {},
                    const std::vector<proof::Values>& entries = {});

// The easiest steps from the entries to one more digit, or to a contradiction.
Explanation next_steps(const model::Puzzle& puzzle, const std::vector<proof::Values>& entries,
                       const Budget& budget = {});

struct RuleFacts {
  std::string_view name;
  int weight;             // How hard it is.
  std::string_view idea;  // For a hint.
};
RuleFacts facts_of(proof::Rule rule);

struct Difficulty {
  int level = 1;  // 1 to 5.
  int score = 0;
};
Difficulty difficulty_of(const proof::Proof& proof);

// Whether the puzzle needs far more cases than puzzles of this level are known to. That is no proof
// that it is harder, but takes a fraction of the time of `explain`.
bool looks_harder_than(int level, const model::Puzzle& puzzle, const Budget& budget = {});

}  // namespace sendmore::deduce

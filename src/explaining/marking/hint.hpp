#pragma once

#include "explaining/explain.hpp"
#include "explaining/marking/judge.hpp"

namespace sendmore::marking {

struct Hint {
  Judgement judgement;  // Of the attempt so far.
  // The way to the next digit; or, for a mistake that breaks no rule outright, why it cannot work.
  // There are no steps if the attempt is complete, or if no short way was found.
  explaining::Explanation explanation{};
  int key_step = 0;     // The next two hints are about this step.
  std::string where{};  // The weakest hint,
  std::string idea{};   // and the next.

  // A puzzle with no solution is a dead end, but no mistake of the user's.
  [[nodiscard]] bool is_mistake() const {
    return judgement.outcome == Outcome::wrong || judgement.culprit != model::none;
  }
  [[nodiscard]] bool is_cut_short() const {
    return judgement.outcome == Outcome::undecided || explanation.timed_out;
  }
};

// The carries are pairs of a column, from 0, and what has been written as the carry out of it.
Hint hint(const model::Puzzle& puzzle, std::span<const reading::Entry> attempt,
          const std::vector<std::pair<int, int>>& carries, const Budget& budget, int threads = 1);

}  // namespace sendmore::marking

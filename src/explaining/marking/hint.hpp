#pragma once

#include "explaining/deduce/explain.hpp"
#include "explaining/marking/judge.hpp"

namespace sendmore::marking {

struct Hint {
  Judgement judgement;  // Of the attempt so far.
  // The way to the next digit; or, for a mistake that breaks no rule outright, why it cannot work.
  // There may be no steps: nothing more may be forced, or no short way be found.
  deduce::Explanation explanation{};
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

Hint hint(const model::Puzzle& puzzle, std::span<const reading::Entry> attempt,
          const Budget& budget, int threads = 1);

}  // namespace sendmore::marking

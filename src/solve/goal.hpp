#pragma once

#include <memory>

#include "solve/parallel.hpp"

namespace sendmore::solving {

// A question about the solutions: which values an expression takes, or its greatest or least.
struct Goal {
  enum class Kind : std::uint8_t { answer, maximum, minimum };
  Kind kind = Kind::answer;
  model::Expression expression{};
};

// Sees every solution, and collects the values that the goal asks for.
class GoalGatherer final : public Gatherer {
 public:
  // It also keeps up to `most_kept` solutions that it `accepts`.
  GoalGatherer(const model::Puzzle& puzzle, Goal goal, std::size_t most_kept);
  ~GoalGatherer() override;

  kernels::Tally::Visitor new_visitor() override;
  void reset() override;
  // Call this after the search, and before any of the following.
  void finish();

  // In ascending order, written in the puzzle's base. "undefined" comes last, and is no optimum.
  [[nodiscard]] std::vector<std::string> values() const;
  // For an optimum, whether a solution attains it; otherwise always true. One thread at a time.
  [[nodiscard]] bool accepts(AssignmentView digits) const;
  [[nodiscard]] std::uint64_t accepted() const;
  std::vector<Assignment> take_kept();

 private:
  class Part;

  const model::Puzzle& puzzle_;
  Goal goal_;
  std::size_t most_kept_;
  std::vector<std::unique_ptr<Part>>
      parts_;  // One for each thread; `finish` merges them into the first.
};

}  // namespace sendmore::solving

#pragma once

#include "solving/questions/choice_gatherer.hpp"
#include "solving/questions/question_gatherer.hpp"

namespace sendmore::solving {

// Whether the puzzle has any question or choice.
bool asks_anything(const model::Puzzle& puzzle);
// Whether its answers take a look at each solution, where a count would not do.
bool needs_each_solution(const model::Puzzle& puzzle);

// Answers all of a puzzle's questions, and judges its choices, in one search.
class Answerer final : public Gatherer {
 public:
  Answerer(const model::Puzzle& puzzle, std::size_t most_kept);

  kernels::Tally::Visitor new_visitor() override;
  void reset() override;
  Answers finish(const Total& total, const Budget& budget);

  // The first question decides which solutions are listed, and keeps the first of them.
  [[nodiscard]] QuestionGatherer& first() const { return *questions_[0]; }

 private:
  const model::Puzzle& puzzle_;
  std::vector<std::unique_ptr<QuestionGatherer>> questions_;
  ChoiceGatherer choices_;
};

// For a puzzle that is known to have just these solutions.
Answers answers_from(const model::Puzzle& puzzle, std::span<const Assignment> solutions);

}  // namespace sendmore::solving

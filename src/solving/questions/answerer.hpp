#pragma once

#include "solving/questions/choice_gatherer.hpp"
#include "solving/questions/question_gatherer.hpp"

namespace sendmore::solving {

bool asks_anything(const model::Puzzle& puzzle);
// This is false if the count of solutions answers everything.
bool needs_each_solution(const model::Puzzle& puzzle);

// One search answers all of a puzzle's questions, and judges its choices.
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

// The puzzle must be known to have just these solutions.
Answers answers_from(const model::Puzzle& puzzle, std::span<const Assignment> solutions);

}  // namespace sendmore::solving

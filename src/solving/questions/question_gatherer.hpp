#pragma once

#include <memory>

#include "solving/parallel.hpp"
#include "solving/questions/answers.hpp"

namespace sendmore::solving {

class QuestionGatherer final : public Gatherer {
 public:
  // It also keeps up to `most_kept` solutions that it `accepts`.
  QuestionGatherer(const model::Puzzle& puzzle, model::Question question, std::size_t most_kept);
  ~QuestionGatherer() override;

  kernels::Tally::Visitor new_visitor() override;
  void reset() override;
  // Call this after the search, and before any of the following. It gives no values for a total if
  // the budget runs out while they are added up.
  Answer finish(const Total& total, const Budget& budget);

  // Only an optimum refuses solutions: those that miss it. One thread may ask at a time.
  [[nodiscard]] bool accepts(AssignmentView digits) const;
  [[nodiscard]] std::uint64_t accepted() const;
  std::vector<Assignment> take_kept();

 private:
  class Part;

  [[nodiscard]] std::vector<std::string> values(const Total& total, const Budget& budget) const;

  const model::Puzzle& puzzle_;
  model::Question question_;
  std::size_t most_kept_;
  // Each thread has one, and `finish` merges them into the first.
  std::vector<std::unique_ptr<Part>> parts_;
};

}  // namespace sendmore::solving

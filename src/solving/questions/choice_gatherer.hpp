#pragma once

#include <memory>

#include "solving/parallel.hpp"
#include "solving/questions/answers.hpp"

namespace sendmore::solving {

// This finds which of a puzzle's choices are true of all solutions, or of some. A choice such as
// "2, 5" is held to one solution at a time, since A may be 2 and B may be 5 and yet never both.
class ChoiceGatherer final : public Gatherer {
 public:
  explicit ChoiceGatherer(const model::Puzzle& puzzle);
  ~ChoiceGatherer() override;

  kernels::Tally::Visitor new_visitor() override;
  void reset() override;
  // Call this once, after a complete search.
  std::vector<Fit> finish(const std::vector<Answer>& answers);

 private:
  class Part;

  const model::Puzzle& puzzle_;
  std::vector<std::unique_ptr<Part>> parts_;  // Each thread has one.
};

}  // namespace sendmore::solving

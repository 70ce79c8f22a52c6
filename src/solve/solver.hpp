#pragma once

#include <functional>

#include "solve/choose.hpp"
#include "solve/goal.hpp"

namespace sendmore::solving {

struct Request {
  std::uint64_t limit = UINT64_MAX;  // How many solutions to list. The count is always of all.
  int threads = 1;                   // 0 for one on each core.
  Budget budget{};
  std::optional<Goal> goal{};
  const kernels::Kernel* kernel = nullptr;  // Forces one, for tests and benchmarks.
};

// Solves one puzzle, which must outlive it. Construction counts the solutions; `list` then hands
// them over one at a time, so that millions of them need no memory.
class Solver {
 public:
  Solver(const model::Puzzle& puzzle, const Request& request);
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  ~Solver() = default;

  [[nodiscard]] const model::Puzzle& puzzle() const { return *problem_.puzzle; }
  // If the count is not complete, it is a lower bound.
  [[nodiscard]] const Count& count() const { return count_; }
  [[nodiscard]] bool complete() const { return complete_; }
  // Why there is no solution, if that was plain without a search.
  [[nodiscard]] const std::string& obstacle() const { return choice_.obstacle; }
  [[nodiscard]] std::uint64_t work() const { return work_; }

  [[nodiscard]] const std::optional<Goal>& goal() const { return request_.goal; }
  // The values that the goal asks for.
  [[nodiscard]] const std::vector<std::string>& answers() const { return answers_; }
  // How many solutions there are to list: all of them, or those that attain the optimum.
  [[nodiscard]] Count listable() const { return gatherer_ ? gatherer_->accepted() : count_; }

  // Visits solutions up to the limit, while `visit` returns true. Up to 1,000 of them come in
  // ascending order; more come in the order of the search. Neither depends on the threads.
  // Returns false if the budget cut the list short.
  bool list(const std::function<bool(AssignmentView)>& visit) const;

 private:
  Count run(const Domains& domains, Gatherer* gatherer);
  void count_solutions();
  void pursue_goal();

  Request request_;
  lower::Problem problem_;
  Choice choice_;
  Count count_;
  bool complete_ = true;
  std::uint64_t work_ = 0;
  std::vector<Assignment> kept_;
  std::unique_ptr<GoalGatherer> gatherer_;
  std::vector<std::string> answers_;
};

}  // namespace sendmore::solving

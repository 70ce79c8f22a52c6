#pragma once

#include <functional>

#include "solve/choose.hpp"

namespace sendmore::solving {

struct Request {
  std::uint64_t limit = UINT64_MAX;  // How many solutions to list. The count is always of all.
  int threads = 1;                   // 0 for one on each core.
  Budget budget{};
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

  // Visits solutions up to the limit, while `visit` returns true. Up to 1,000 of them come in
  // ascending order; more come in the order of the search. Neither depends on the threads.
  // Returns false if the budget cut the list short.
  bool list(const std::function<bool(AssignmentView)>& visit) const;

 private:
  void count_solutions();

  Request request_;
  lower::Problem problem_;
  Choice choice_;
  Count count_;
  bool complete_ = true;
  std::uint64_t work_ = 0;
  std::vector<Assignment> kept_;
};

}  // namespace sendmore::solving

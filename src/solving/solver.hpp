#pragma once

#include <functional>

#include "solving/choose.hpp"
#include "solving/questions/answerer.hpp"

namespace sendmore::solving {

struct Request {
  std::uint64_t limit = UINT64_MAX;  // So many solutions are listed, but all are counted.
  int threads = 1;                   // 0 means one on each core.
  Budget budget{};
  bool answer = true;       // The puzzle's questions are answered, and its choices judged.
  bool rule_notes = false;  // The solver tries whether another rule would change the result.
  std::optional<std::uint64_t> most_work{};  // Past this, the search is incomplete.
  const kernels::Kernel* kernel = nullptr;   // Tests and benchmarks force one.
  // Past so many solutions, an optimum is found by bounds on its value. Tests lower it.
  std::uint64_t most_compared = 50'000;
  const CountListener* listener = nullptr;  // It is used only while the solver is constructed.
};

// The puzzle must outlive its solver. Construction counts the solutions; `list` then hands them
// over one at a time, so that millions of them need no memory.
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
  // It says why there is no solution, if that was plain without a search.
  [[nodiscard]] const std::string& obstacle() const { return choice_.obstacle; }
  [[nodiscard]] std::uint64_t work() const { return work_; }

  [[nodiscard]] const Answers& answers() const { return answers_; }
  [[nodiscard]] const std::vector<model::Note>& rule_notes() const { return rule_notes_; }
  // These are the puzzle's own notes, and then those on the rules.
  [[nodiscard]] std::vector<model::Note> all_notes() const;
  // All solutions can be listed, or else only those that attain the optimum.
  [[nodiscard]] Count listable() const {
    return answerer_ ? answerer_->first().accepted() : count_;
  }

  // It stops at the limit, or when `visit` returns false. Up to 1,000 solutions come in ascending
  // order; more come in the order of the search. Neither depends on the threads. It returns false
  // if the budget cut the list short.
  bool list(const std::function<bool(AssignmentView)>& visit) const;

 private:
  Count run(const Domains& domains, Gatherer* gatherer);
  void count_solutions();
  void answer_from_each_solution();
  void search_near_optimum();

  Request request_;
  lower::Problem problem_;
  Choice choice_;
  Count count_;
  bool complete_ = true;
  std::uint64_t work_ = 0;
  std::vector<Assignment> kept_;
  std::unique_ptr<Answerer> answerer_;  // Only if it has seen each solution.
  Answers answers_;
  std::vector<model::Note> rule_notes_;
};

}  // namespace sendmore::solving

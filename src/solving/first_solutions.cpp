#include "solving/first_solutions.hpp"

#include <mutex>

#include "solving/choose.hpp"
#include "solving/parallel.hpp"
#include "solving/spare.hpp"

namespace sendmore::solving {
namespace {

// A visitor's answer stops only its own thread, whereas an exception ends the whole search.
struct Enough : std::exception {};

class Collector final : public Gatherer {
 public:
  Collector(const lower::Problem& problem, int wanted, std::vector<Assignment>& found)
      : problem_(problem), wanted_(wanted), found_(found) {}

  kernels::Tally::Visitor new_visitor() override {
    // The first visitor has no other threads beside it, and is spared the cost of an exception.
    return [this, is_alone = visitors_++ == 0](AssignmentView digits) {
      const std::lock_guard lock(mutex_);
      fill_spare(problem_, digits, [this](AssignmentView whole) {
        found_.emplace_back(whole.begin(), whole.end());
        return size_of(found_) < wanted_;
      });
      if (size_of(found_) < wanted_) return kernels::Tally::Want::solutions;
      if (is_alone) return kernels::Tally::Want::nothing;
      throw Enough();
    };
  }
  void reset() override { found_.clear(); }

 private:
  const lower::Problem& problem_;
  int wanted_;
  int visitors_ = 0;
  std::vector<Assignment>& found_;
  std::mutex mutex_;
};

}  // namespace

FirstSolutions first_solutions(const model::Puzzle& puzzle, int wanted, const Budget& budget,
                               int threads, std::optional<std::uint64_t> most_work) {
  const lower::Problem problem = lower::make_problem(puzzle);
  const Choice choice =
      choose(problem, nullptr, {budget, most_work, static_cast<std::size_t>(wanted)});
  FirstSolutions first{{}, false, choice.obstacle};
  if (!choice.search) return first;
  Collector collector(problem, wanted, first.found);
  try {
    first.cut_short = !run_search(problem, *choice.search, problem.domains, budget, threads,
                                  &collector, most_work)
                           .complete;
  } catch (const Enough&) {
    first.cut_short = false;
  }
  return first;
}

}  // namespace sendmore::solving

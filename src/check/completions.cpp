#include "check/completions.hpp"

#include <mutex>

#include "solve/choose.hpp"
#include "solve/parallel.hpp"
#include "solve/spare.hpp"

namespace sendmore::checking {
namespace {

// A visitor's answer stops only its own thread, whereas an exception ends the whole search.
struct Enough : std::exception {};

class Collector final : public solving::Gatherer {
 public:
  Collector(const lower::Problem& problem, int wanted, std::vector<Assignment>& found)
      : problem_(problem), wanted_(wanted), found_(found) {}

  kernels::Tally::Visitor new_visitor() override {
    return [this](AssignmentView digits) {
      const std::lock_guard lock(mutex_);
      solving::fill_spare(problem_, digits, [this](AssignmentView whole) {
        found_.emplace_back(whole.begin(), whole.end());
        return size_of(found_) < wanted_;
      });
      if (size_of(found_) >= wanted_) throw Enough();
      return kernels::Tally::Want::solutions;
    };
  }
  void reset() override { found_.clear(); }

 private:
  const lower::Problem& problem_;
  int wanted_;
  std::vector<Assignment>& found_;
  std::mutex mutex_;
};

}  // namespace

Completions complete(const model::Puzzle& puzzle, std::span<const text::Entry> entries, int wanted,
                     const Budget& budget, int threads) {
  model::Puzzle narrowed = puzzle;
  for (const text::Entry entry : entries)
    narrowed.domains[entry.symbol] &= DigitSet::of(entry.digit);
  const lower::Problem problem = lower::make_problem(narrowed);
  const solving::Choice choice = solving::choose(problem);
  Completions completions{{}, false, choice.obstacle};
  if (!choice.search) return completions;
  Collector collector(problem, wanted, completions.found);
  try {
    completions.cut_short =
        !solving::run_search(problem, *choice.search, problem.domains, budget, threads, &collector)
             .complete;
  } catch (const Enough&) {
    completions.cut_short = false;
  }
  return completions;
}

}  // namespace sendmore::checking

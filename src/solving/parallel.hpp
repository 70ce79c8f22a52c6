#pragma once

#include "solving/kernels/kernel.hpp"

namespace sendmore::solving {

struct Total {
  Count count;
  bool complete = true;
  std::uint64_t work = 0;
};

// A gatherer takes the solutions that one search finds. Each thread has its own visitor.
class Gatherer {
 public:
  Gatherer() = default;
  Gatherer(const Gatherer&) = delete;
  Gatherer& operator=(const Gatherer&) = delete;
  virtual ~Gatherer() = default;

  // It is called before the thread starts. An empty function has solutions only counted.
  virtual kernels::Tally::Visitor new_visitor() = 0;
  // The search starts again, so all that was gathered must go.
  virtual void reset() = 0;
};

using CountListener = std::function<void(const Count&)>;

// The search runs to its end, on up to `threads` threads if it turns out to be long. With a limit
// on its work it keeps to one thread, and so stops at the same place on every machine.
// The listener hears only of a search on one thread.
Total run_search(const lower::Problem& problem, const kernels::Search& search,
                 const Domains& domains, const Budget& budget, int threads, Gatherer* gatherer,
                 std::optional<std::uint64_t> most_work = {},
                 const CountListener* listener = nullptr);

}  // namespace sendmore::solving

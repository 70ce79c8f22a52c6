#pragma once

#include "solving/kernels/kernel.hpp"

namespace sendmore::solving {

struct Total {
  Count count;
  bool complete = true;
  std::uint64_t work = 0;
};

// Gathers the solutions that one search finds. With threads, each has its own visitor.
class Gatherer {
 public:
  Gatherer() = default;
  Gatherer(const Gatherer&) = delete;
  Gatherer& operator=(const Gatherer&) = delete;
  virtual ~Gatherer() = default;

  // Called before the thread starts. May return an empty function, to have solutions only counted.
  virtual kernels::Tally::Visitor new_visitor() = 0;
  // Forgets all that was gathered, because the search starts again.
  virtual void reset() = 0;
};

// Runs a search to its end, on up to `threads` threads if it turns out to be long. With a
// limit on its work it keeps to one thread, and so stops at the same place on every machine.
Total run_search(const lower::Problem& problem, const kernels::Search& search,
                 const Domains& domains, const Budget& budget, int threads, Gatherer* gatherer,
                 std::optional<std::uint64_t> most_work = {});

}  // namespace sendmore::solving

#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "core/budget.hpp"

// Does numbered pieces of work on several threads, and hands their results over in order.
namespace sendmore::inline core {

// A point in the work: every place before `place` is done, and so are that many of its own results.
struct Mark {
  std::uint64_t place = 0;
  std::uint64_t results = 0;
};

struct OrderedWork {
  // Takes a result, and the mark just after it. Returns whether to go on.
  using Deliver = std::function<bool(Mark after, std::string result)>;
  // Does one place, leaving out the results before the mark. It belongs to one thread.
  using Worker = std::function<void(Mark from, const Deliver& deliver)>;

  std::uint64_t places = 0;
  std::function<Worker(const Budget&)> new_worker;
  // These two are called on the caller's thread. The second is called often, with the mark up to
  // which all results have been delivered.
  Deliver deliver;
  std::function<void(Mark)> passed;
};

// Runs until the work is done, `deliver` refuses, or the budget is spent. A slow reader holds the
// threads back, so memory stays bounded.
void run_in_order(const OrderedWork& work, Mark from, int threads, const Budget& budget);

}  // namespace sendmore::inline core

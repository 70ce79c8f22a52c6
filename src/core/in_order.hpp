#pragma once

#include <functional>

#include "core/budget.hpp"

// This does pieces of work on several threads, and hands their results over in order. The generator
// and batches both run on it.
namespace sendmore::inline core {

struct OrderedWork {
  struct Result {
    // It runs on the caller's thread when the result's turn has come, and says whether to go on.
    std::function<bool()> hand_over;
    std::size_t bytes = 0;  // This is the memory that it holds while it waits.
    bool awaited = false;   // Someone will give no more work until they have this result.
  };
  // It takes a result, and says whether more are wanted.
  using Emit = std::function<bool(Result)>;

  // A worker belongs to one thread.
  struct Worker {
    // It takes the next piece, or returns false if there is none. One thread at a time calls it.
    std::function<bool()> claim;
    std::function<void(const Emit&)> run;
  };

  // The worker's budget is spent once its results are no longer wanted.
  std::function<Worker(const Budget&)> new_worker;
  // It is called on the caller's thread between pieces, or every few milliseconds.
  std::function<void()> pulse = [] {};
};

// Both of these run until the work is done, a result refuses more, or the budget is spent. This one
// starts no thread, so a long piece holds up the pulse.
void run_alone(const OrderedWork& work, const Budget& budget);
// A slow reader holds the threads back, so memory stays bounded.
void run_on_threads(const OrderedWork& work, int threads, const Budget& budget);

// This is what `threads` means: 0 stands for one on each core.
int thread_count(int threads);

inline void run_in_order(const OrderedWork& work, int threads, const Budget& budget) {
  thread_count(threads) == 1 ? run_alone(work, budget)
                             : run_on_threads(work, thread_count(threads), budget);
}

}  // namespace sendmore::inline core

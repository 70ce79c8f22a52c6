#pragma once

#include <atomic>
#include <chrono>
#include <optional>
#include <stdexcept>

namespace sendmore::inline core {

// When long work has to end: at a deadline, or as soon as someone raises a flag.
class Budget {
 public:
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;

  Budget() = default;
  explicit Budget(std::optional<Seconds> time, const std::atomic<bool>* cancel = nullptr)
      : cancel_(cancel) {
    // A longer time would overflow the clock, and is as good as none.
    constexpr Seconds years{1e9};
    if (time && *time < years) {
      deadline_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(*time);
    }
  }

  // The same, but ending within this much time from now.
  [[nodiscard]] Budget at_most(Seconds time) const {
    Budget shorter(time, cancel_);
    if (deadline_ && deadline_ < shorter.deadline_) shorter.deadline_ = deadline_;
    return shorter;
  }

  // Work that times each of its pieces still ends at the flag.
  [[nodiscard]] const std::atomic<bool>* cancel() const { return cancel_; }

  [[nodiscard]] bool spent() const {
    return (cancel_ != nullptr && cancel_->load(std::memory_order_relaxed)) ||
           (deadline_ && Clock::now() >= *deadline_);
  }

 private:
  std::optional<Clock::time_point> deadline_;
  const std::atomic<bool>* cancel_ = nullptr;
};

// For work that has no part of a result to show when its budget is spent.
struct OutOfTime : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace sendmore::inline core

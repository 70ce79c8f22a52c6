#pragma once

#include <atomic>
#include <chrono>
#include <optional>
#include <stdexcept>

namespace sendmore::inline core {

// Long work ends at the budget's deadline, or as soon as someone raises its flag.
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

// Work throws this if it has no part of a result to show when its budget is spent.
struct OutOfTime : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace sendmore::inline core

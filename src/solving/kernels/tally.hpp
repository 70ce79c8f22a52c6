#pragma once

#include <functional>

#include "core/budget.hpp"
#include "core/numerals.hpp"

namespace sendmore::kernels {

// One thread's search reports its solutions and its work here, and learns when to stop.
class Tally {
 public:
  enum class Want : std::uint8_t { solutions, count, nothing };
  // The visitor sees a solution, and says what is wanted from then on.
  using Visitor = std::function<Want(AssignmentView)>;

  explicit Tally(const Budget& budget, Visitor visitor = {})
      : budget_(&budget),
        visitor_(std::move(visitor)),
        want_(visitor_ ? Want::solutions : Want::count) {}

  void found(AssignmentView digits) {
    ++one_by_one_;
    if (want_ != Want::solutions) return;
    want_ = visitor_(digits.first(std::min(digits.size(), symbols_shown_)));
    constexpr std::uint64_t work_of_a_visit = 200;
    spend(work_of_a_visit);
  }
  // These solutions were counted without being seen, so `wants_solutions()` must be false.
  void found_many(const Count& count) { in_bulk_ = plus(in_bulk_, count); }

  // This records assignments, partial or complete, that were tested. Only reports and tests use it.
  void tested(std::uint64_t states) { states_ += states; }

  // This records work, in units of about a nanosecond, and returns whether to go on.
  bool spend(std::uint64_t work) {
    work_ += work;
    if (work_ >= next_check_) check();
    return !stopped();
  }
  // The search stops, as if out of time, once it has done this much work.
  void limit_work(std::uint64_t work) { work_limit_ = work; }
  // The listener hears the count so far, about ten thousand times a second. It must outlive this.
  void report_to(const std::function<void(const Count&)>* listener) { listener_ = listener; }
  // The visitor does not see the symbols that a search has added after these.
  void show_only(std::size_t symbols) { symbols_shown_ = symbols; }

  [[nodiscard]] bool wants_solutions() const { return want_ == Want::solutions; }
  [[nodiscard]] bool stopped() const { return want_ == Want::nothing; }
  // A search is cut short by the budget or the work limit, not by the visitor.
  [[nodiscard]] bool cut_short() const { return cut_short_; }
  [[nodiscard]] Count count() const { return plus(in_bulk_, one_by_one_); }
  // Work is the same on every machine, so that tests can see a loss of pruning without a clock.
  [[nodiscard]] std::uint64_t work() const { return work_; }

  [[nodiscard]] std::uint64_t states() const { return states_; }

 private:
  static constexpr std::uint64_t work_between_checks = 100'000;

  void check() {
    next_check_ = work_ + work_between_checks;
    if (listener_ != nullptr) (*listener_)(count());
    if (stopped() || (work_ < work_limit_ && !budget_->spent())) return;
    want_ = Want::nothing;
    cut_short_ = true;
  }

  const Budget* budget_;
  Visitor visitor_;
  const std::function<void(const Count&)>* listener_ = nullptr;
  Want want_;
  bool cut_short_ = false;
  std::size_t symbols_shown_ = SIZE_MAX;
  std::uint64_t one_by_one_ = 0;
  Count in_bulk_;
  std::uint64_t states_ = 0;
  std::uint64_t work_ = 0;
  std::uint64_t next_check_ = work_between_checks;
  std::uint64_t work_limit_ = UINT64_MAX;
};

}  // namespace sendmore::kernels

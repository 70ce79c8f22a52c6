#pragma once

#include <optional>
#include <utility>

#include "core/model/puzzle.hpp"

namespace sendmore::lower {

// The calculator evaluates exactly for the kernels. Nearly every value in a puzzle is a small
// fraction, so it works in 64 bits, and starts again with big numbers only when something
// overflows. Each thread needs its own.
class Calculator {
 public:
  struct Fraction {
    std::int64_t above = 0;
    std::int64_t below = 1;  // It is positive, and the fraction is in lowest terms.
  };

  explicit Calculator(const model::Puzzle& puzzle)
      : puzzle_(&puzzle), values_(puzzle.nodes.size()) {}

  bool holds(const model::Relation& relation, AssignmentView digits);
  bool all_hold(std::span<const int> relations, AssignmentView digits) {
    return std::ranges::all_of(
        relations, [&](int relation) { return holds(puzzle_->relations[relation], digits); });
  }

  // This gives nothing unless the value is defined and fits in 64 bits.
  std::optional<Fraction> small_value(model::Expression expression, AssignmentView digits);

  // A yes means that the last call to `small_value` failed because of size alone.
  [[nodiscard]] bool overflowed() const { return overflowed_; }

  // This gives the work since the last call, in about nanoseconds. Big numbers can take very long.
  std::uint64_t take_work() { return std::exchange(work_, 0); }

 private:
  enum class Outcome : std::uint8_t { done, undefined, overflow };

  Outcome compute(int first, int last, AssignmentView digits);

  const model::Puzzle* puzzle_;
  std::vector<Fraction> values_;
  std::uint64_t work_ = 0;
  bool overflowed_ = false;
};

}  // namespace sendmore::lower

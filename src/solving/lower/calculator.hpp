#pragma once

#include <optional>
#include <utility>

#include "core/model/operators/operators.hpp"

namespace sendmore::lower {

// The calculator evaluates exactly for the kernels. Nearly every value in a puzzle is a small
// fraction, so it works in 64 bits, and starts again with big numbers only when something
// overflows. Each thread needs its own.
class Calculator {
 public:
  using Fraction = model::Small;

  explicit Calculator(const model::Puzzle& puzzle);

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

  Fraction apply(const model::Operator& row, int left, int right, bool negated,
                 model::SmallArithmetic& arithmetic);
  Outcome compute(int first, int last, AssignmentView digits);

  const model::Puzzle* puzzle_;
  model::Setting setting_;
  std::vector<const model::Operator*> operators_;  // These two are indexed by node.
  std::vector<Fraction> values_;
  bool joins_statements_ = false;  // An undefined value need not then spoil the whole.
  std::vector<int> indices_;
  std::vector<Fraction> operands_;
  std::uint64_t work_ = 0;
  bool overflowed_ = false;
};

}  // namespace sendmore::lower

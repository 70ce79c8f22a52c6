#pragma once

#include "solving/kernels/products/plan.hpp"
#include "solving/kernels/tally.hpp"

namespace sendmore::kernels {

// The table solves slope × digit + residue = 0 modulo the base.
class ColumnTable {
 public:
  explicit ColumnTable(int base)
      : base_(base), reciprocal_((UINT32_MAX / base) + 1), digits_(base_ * base_) {
    for (int slope = 0; slope < base; ++slope) {
      for (int digit = 0; digit < base; ++digit)
        digits_[(slope * base) + reduce(-slope * digit)] |= DigitSet::of(digit);
    }
  }

  // The number must be within 2^13 of 0, so that 2^12 bases more are not negative. The low half of
  // the first product is the fraction that dividing by the base would leave.
  [[nodiscard]] int reduce(int number) const {
    const std::uint32_t fraction = (number + (base_ << 12)) * reciprocal_;
    return static_cast<int>(std::uint64_t{fraction} * base_ >> 32);
  }
  // The row is indexed by reduced residue.
  [[nodiscard]] const DigitSet* digits_for(int slope) const { return &digits_[slope * base_]; }

 private:
  std::uint32_t base_;
  std::uint32_t reciprocal_;
  std::vector<DigitSet> digits_;
};

// The product kernel works all this out before a search. Threads may share it.
struct PreparedProduct {
  const lower::Problem& problem;
  ProductEquation equation;
  ProductPlan plan;
  ColumnTable table;
  std::optional<ProductTail> tail;
};

void walk_products(const PreparedProduct& prepared, const Domains& domains, Tally& tally);

}  // namespace sendmore::kernels

#pragma once

#include <optional>

#include "solving/lower/bounds.hpp"

namespace sendmore::lower {

// Long multiplications and divisions are made of this relation, "word × digit = word".
//
// For each value of the digit it follows the carries that are possible from the units up, and then
// keeps only the digits that lie on a path to a final carry of 0. Unlike bounds and residues, this
// uses a clue in the middle of a row while both ends are still unknown.
class ShortProduct {
 public:
  static std::optional<ShortProduct> of(const model::Puzzle& puzzle,
                                        const model::Relation& relation);

  // This returns false if the relation cannot hold, and otherwise appends what it could narrow.
  bool narrow(const Domains& domains, std::vector<Narrowing>& narrowings);

 private:
  struct Column {
    model::Cell factor;
    model::Cell product;
    DigitSet carries_in{};
    DigitSet factors_kept{};
    DigitSet products_kept{};
  };

  ShortProduct(int base, model::Cell multiplier) : base_(base), multiplier_(multiplier) {}
  bool follow_carries(int multiplier, const Domains& domains);
  void keep_paths(int multiplier, const Domains& domains);

  int base_;
  model::Cell multiplier_;
  std::vector<Column> columns_;  // The units come first.
};

}  // namespace sendmore::lower
